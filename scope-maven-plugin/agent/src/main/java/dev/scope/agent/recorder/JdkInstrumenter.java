package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Calls listeners when chosen methods of the JDK start. A listener gets the receiver, or null, and then the arguments.
 * Booleans come as integers, and long, float and double values as null.
 */
final class JdkInstrumenter implements ClassFileTransformer {
    private final TraceWriter trace;
    private final Map<String, Map<String, Integer>> listenersByType = new HashMap<>();
    private final Map<Integer, String> unwoven = new ConcurrentHashMap<>();

    JdkInstrumenter(TraceWriter trace) {
        this.trace = trace;
    }

    /**
     * Registers a listener for methods of which the JDK must have at least one, or else it cannot be recorded. The
     * types and the method names are each separated by spaces.
     */
    void require(String types, String methods, TraceWriter.Work<Object[]> listener) {
        unwoven.put(offer(types, methods, listener), types + " " + methods);
    }

    /** Registers a listener for methods that only some JDKs or libraries have, and returns the listener's number. */
    int offer(String types, String methods, TraceWriter.Work<Object[]> listener) {
        int number = Probes.listen(call -> trace.guard(listener, call));
        for (String type : types.split(" ", -1)) {
            for (String method : methods.split(" ", -1)) {
                listenersByType
                        .computeIfAbsent(type.replace('.', '/'), first -> new HashMap<>())
                        .put(method, number);
            }
        }
        return number;
    }

    void install(Instrumentation instrumentation) throws UnmodifiableClassException {
        Class<?>[] present = listenersByType.keySet().stream()
                .flatMap(JdkInstrumenter::inThisJdk)
                .toArray(Class<?>[]::new);

        instrumentation.addTransformer(this, true);
        instrumentation.retransformClasses(present);
        if (!unwoven.isEmpty()) {
            throw new IllegalStateException("this JDK has no " + unwoven.values());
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
        Map<String, Integer> listeners = listenersByType.get(name);
        try {
            return listeners == null
                    ? null
                    : PrologueWeaver.weave(type, (code, access, method, descriptor) -> {
                        Integer listener = listeners.get(method);
                        if (listener != null) {
                            unwoven.remove(listener);
                            call(
                                    code,
                                    listener,
                                    (access & Opcodes.ACC_STATIC) != 0,
                                    method,
                                    Type.getArgumentTypes(descriptor));
                        }
                    });
        } catch (RuntimeException e) {
            trace.markIncomplete(e);
            return null;
        }
    }

    private static void call(MethodVisitor code, int listener, boolean isStatic, String method, Type[] arguments) {
        code.visitLdcInsn(listener);
        // Room for the second argument, so that a listener can ask an overload that has none.
        code.visitLdcInsn(Math.max(2, arguments.length) + 1);
        code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        if (!isStatic && !method.equals("<init>")) {
            store(code, 0, Type.getType(Object.class), 0);
        }
        int slot = isStatic ? 0 : 1;
        for (int i = 0; i < arguments.length; i++) {
            store(code, i + 1, arguments[i], slot);
            slot += arguments[i].getSize();
        }
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, PrologueWeaver.PROBES, "notifyListener", "(I[Ljava/lang/Object;)V", false);
    }

    private static void store(MethodVisitor code, int index, Type type, int slot) {
        int load = type.getOpcode(Opcodes.ILOAD);
        if (load == Opcodes.ALOAD || load == Opcodes.ILOAD) {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(index);
            code.visitVarInsn(load, slot);
            if (load == Opcodes.ILOAD) {
                code.visitMethodInsn(
                        Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
            }
            code.visitInsn(Opcodes.AASTORE);
        }
    }
}
