package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Weaves calls of listeners into chosen methods of the JDK and of libraries. Types and method names are each given as
 * one text, separated by spaces. {@link ListenerCalls} says what a listener gets.
 */
final class JdkInstrumenter implements ClassFileTransformer {
    private final TraceWriter trace;
    private final Map<String, List<Interception>> interceptionsByType = new HashMap<>();
    private final List<String> relocatable = new ArrayList<>();
    private final List<Interception> all = new ArrayList<>();

    /**
     * Advice for all overloads of some methods. Recording fails unless the JDK has one of them, or they are optional.
     */
    static final class Interception {
        private final String description;
        private final List<String> methods;
        private final MethodWeaver.Advice advice;
        private volatile boolean missing = true;

        private Interception(String types, String methods, MethodWeaver.Advice advice) {
            this.description = types + " " + methods;
            this.methods = Arrays.asList(methods.split(" ", -1));
            this.advice = advice;
        }

        /** Says that only some JDKs or libraries have these methods. */
        void optional() {
            missing = false;
        }
    }

    JdkInstrumenter(TraceWriter trace) {
        this.trace = trace;
    }

    /** Returns what the method returned, to a listener that was registered with {@link #after}. */
    static Object resultOf(Object[] call) {
        return call[call.length - 1];
    }

    Interception before(String types, String methods, TraceWriter.Work<Object[]> listener) {
        return add(types, methods, ListenerCalls.before(register(listener)));
    }

    Interception after(String types, String methods, TraceWriter.Work<Object[]> listener) {
        return add(types, methods, ListenerCalls.after(register(listener)));
    }

    Interception around(
            String types, String methods, TraceWriter.Work<Object[]> start, TraceWriter.Work<Object[]> end) {
        return add(types, methods, ListenerCalls.around(register(start), register(end), null));
    }

    Interception onNumberedName(String types, String methods, TraceWriter.Work<Object[]> listener) {
        return add(types, methods, ListenerCalls.onNumberedName(register(listener)));
    }

    Interception onWatchedMap(String types, String methods, TraceWriter.Work<Object[]> listener) {
        return add(types, methods, ListenerCalls.onWatchedMap(register(listener)));
    }

    int register(TraceWriter.Work<Object[]> listener) {
        return Probes.listen(call -> trace.runUnrecorded(listener, call));
    }

    /** A type that starts with an asterisk matches whatever package a library was shaded into. */
    private Interception add(String types, String methods, MethodWeaver.Advice advice) {
        Interception interception = new Interception(types, methods, advice);
        all.add(interception);
        for (String type : types.replace('.', '/').split(" ", -1)) {
            String name = type.replace("*", "");
            interceptionsByType
                    .computeIfAbsent(name, first -> new ArrayList<>())
                    .add(interception);
            if (!name.equals(type)) {
                relocatable.add(name);
            }
        }
        return interception;
    }

    void install(Instrumentation instrumentation) throws UnmodifiableClassException {
        add("java.lang.System", "getSecurityManager", ListenerCalls.nullInRecorder())
                .optional();
        Class<?>[] present = interceptionsByType.keySet().stream()
                .flatMap(JdkInstrumenter::inThisJdk)
                .toArray(Class<?>[]::new);
        instrumentation.addTransformer(this, true);
        instrumentation.retransformClasses(present);
        for (Interception interception : all) {
            if (interception.missing) {
                throw new IllegalStateException("this JDK has no " + interception.description);
            }
        }
    }

    private static Stream<Class<?>> inThisJdk(String type) {
        try {
            return Stream.of(Class.forName(type.replace('/', '.'), false, null));
        } catch (ClassNotFoundException e) {
            return Stream.empty();
        }
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] type) {
        List<Interception> interceptions = name == null ? null : interceptionsByType.get(unshaded(name));
        if (interceptions == null) {
            return null;
        }
        try {
            MethodWeaver.requireProbesVisible(loader);
            return MethodWeaver.weave(type, (code, access, method, descriptor) -> {
                MethodVisitor woven = code;
                for (Interception interception : interceptions) {
                    if (interception.methods.contains(method) && (access & Opcodes.ACC_BRIDGE) == 0) {
                        interception.missing = false;
                        woven = interception.advice.wrap(woven, access, method, descriptor);
                    }
                }
                return woven;
            });
        } catch (ClassNotFoundException | RuntimeException e) {
            trace.markIncomplete(name + " cannot be probed: " + e);
            return null;
        }
    }

    private String unshaded(String name) {
        for (String ending : relocatable) {
            if (name.endsWith(ending)) {
                return ending;
            }
        }
        return name;
    }
}
