package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import java.lang.instrument.ClassFileTransformer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Makes each method of the project set its flag in {@link Probes}. This transformer runs after JaCoCo's, so JaCoCo sees
 * the classes unchanged.
 */
final class ProbeInserter implements ClassFileTransformer {
    private final RecorderConfig config;
    private final MethodRegistry methods;
    private final TraceWriter trace;
    private final TraceWriter.Work<String> loads;
    private final Set<String> packagesInJars = ConcurrentHashMap.newKeySet();

    ProbeInserter(RecorderConfig config, MethodRegistry methods, TraceWriter trace) {
        this.config = config;
        this.methods = methods;
        this.trace = trace;
        this.loads = type -> trace.noteOfClass(EventKind.LOAD, type.replace('/', '.'));
    }

    /**
     * Throws if a class of the project is already loaded, as the system class loader may be.
     */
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
            CodeSource source = domain == null ? null : domain.getCodeSource();
            if (source != null && String.valueOf(source.getLocation()).endsWith(".jar")) {
                packagesInJars.add(
                        name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.'));
            }
            return MethodWeaver.weave(
                    type,
                    (code, access, method, descriptor) -> MethodWeaver.atStart(code, () -> {
                        code.visitLdcInsn(methods.numberOf(name, method + descriptor));
                        code.visitMethodInsn(Opcodes.INVOKESTATIC, MethodWeaver.PROBES, "hit", "(I)V", false);
                    }));
        } catch (ClassNotFoundException | RuntimeException | LinkageError | VirtualMachineError e) {
            trace.markIncomplete(name + " cannot be probed: " + e);
            return null;
        }
    }
}
