package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import java.lang.instrument.ClassFileTransformer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Makes each method of the project set its flag in {@link Probes}, and each static initialiser open its scope. This
 * transformer runs after JaCoCo's, so JaCoCo sees the classes unchanged.
 */
final class ProbeInserter implements ClassFileTransformer {
    private final RecorderConfig config;
    private final MethodRegistry methods;
    private final TraceWriter trace;
    private final TraceWriter.Work<String> loads;
    private final TraceWriter.Work<String> readsClassFile = this::noteClassFileRead;
    private final TraceWriter.Work<String> retransforms = this::noteRetransformation;
    private final int startsInitialiser;
    private final int endsInitialiser;
    private final Set<String> packagesInJars = ConcurrentHashMap.newKeySet();

    ProbeInserter(
            RecorderConfig config, MethodRegistry methods, TraceWriter trace, JdkInstrumenter jdk, Scopes scopes) {
        this.startsInitialiser = jdk.register(call -> scopes.enter(ScopeKind.INITIALISER.scope((String) call[0])));
        this.endsInitialiser = jdk.register(call -> scopes.exit());
        this.config = config;
        this.methods = methods;
        this.trace = trace;
        this.loads = type -> trace.noteOfClass(EventKind.LOAD, type.replace('/', '.'));
    }

    /** Throws if a class of the project is already loaded, as a custom system class loader would be. */
    void requireNoneLoaded(Class<?>[] loaded) {
        for (Class<?> type : loaded) {
            if (config.isProjectClass(type.getName())) {
                throw new IllegalStateException(type.getName() + " was loaded before the recorder started");
            }
        }
    }

    boolean cameFromAJar(String packageName) {
        return packagesInJars.contains(packageName);
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] type) {
        if (name == null || !config.isProjectClass(name.replace('/', '.'))) {
            return null;
        }
        try {
            MethodWeaver.requireProbesVisible(loader);
            trace.runUnrecorded(loads, name);
            if (isCustomLoader(loader)) {
                trace.runUnrecorded(readsClassFile, name);
            } else if (redefined != null) {
                trace.runUnrecorded(retransforms, name);
            }
            CodeSource source = domain == null ? null : domain.getCodeSource();
            if (source != null && String.valueOf(source.getLocation()).endsWith(".jar")) {
                packagesInJars.add(
                        name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.'));
            }
            return MethodWeaver.weave(type, probesOf(name));
        } catch (ClassNotFoundException | RuntimeException | LinkageError | VirtualMachineError e) {
            trace.markIncomplete(name + " cannot be probed: " + e);
            return null;
        }
    }

    private MethodWeaver.Advice probesOf(String type) {
        MethodWeaver.Advice scope = ListenerCalls.around(startsInitialiser, endsInitialiser, type);
        return (code, access, method, descriptor) -> MethodWeaver.atStart(
                method.equals("<clinit>") ? scope.wrap(code, access, method, descriptor) : code, () -> {
                    code.visitLdcInsn(methods.numberOf(type, method + descriptor));
                    code.visitMethodInsn(Opcodes.INVOKESTATIC, MethodWeaver.PROBES, "hit", "(I)V", false);
                });
    }

    private void noteClassFileRead(String type) {
        trace.note(EventKind.RESOURCE, type + ".class", CallStack.UNKNOWN);
    }

    /**
     * Notes a retransformation as a read of the class file, since every transformer is given that file. Mockito's does
     * not count.
     */
    private void noteRetransformation(String type) {
        if (!MockitoCalls.retransforms(trace.callStack())) {
            noteClassFileRead(type);
        }
    }

    /**
     * Returns whether a test or a framework created the loader. Such a loader may hide a library that any method of its
     * classes refers to.
     */
    private static boolean isCustomLoader(@Nullable ClassLoader loader) {
        return loader != null
                && loader != ClassLoader.getSystemClassLoader()
                && !loader.getClass().getName().startsWith("org.apache.maven.surefire.");
    }
}
