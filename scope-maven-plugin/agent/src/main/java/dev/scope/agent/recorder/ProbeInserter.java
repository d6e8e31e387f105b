package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import java.lang.instrument.ClassFileTransformer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Makes each method of the project set its flag in {@link Probes}. This transformer runs after JaCoCo's, so JaCoCo sees
 * the classes unchanged.
 */
final class ProbeInserter implements ClassFileTransformer {
    private static final String MOCKITO =
            "org.mockito.internal.creation.bytebuddy.InlineBytecodeGenerator.triggerRetransformation";
    private static final int CONSTANT_CLASS = 7;
    private static final int MAJOR_VERSION_OFFSET = 7;
    private static final Pattern GENERATED_BY_THE_JDK = Pattern.compile("(jdk|sun)/.*|.*\\$Proxy\\d+|.*\\$\\$Lambda.*");

    private final RecorderConfig config;
    private final MethodRegistry methods;
    private final TraceWriter trace;
    private final TraceWriter.Work<String> loads;
    private final TraceWriter.Work<String> readsWhole = this::noteWhole;
    private final TraceWriter.Work<String> retransforms = this::noteRetransformation;
    private final TraceWriter.Work<byte[]> links = this::noteLinks;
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
        if (name == null) {
            return null;
        } else if (!config.isProjectClass(name.replace('/', '.'))) {
            if (loader != null && !GENERATED_BY_THE_JDK.matcher(name).matches()) {
                trace.runUnrecorded(links, type);
            }
            return null;
        }
        try {
            MethodWeaver.requireProbesVisible(loader);
            trace.runUnrecorded(loads, name);
            if (isForeign(loader)) {
                trace.runUnrecorded(readsWhole, name);
            } else if (redefined != null) {
                trace.runUnrecorded(retransforms, name);
            }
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

    private void noteWhole(String type) {
        trace.note(EventKind.RESOURCE, type + ".class", CallStack.UNKNOWN);
    }

    /** Whoever retransforms a class gets its class file. Mockito only adds a call to each method. */
    private void noteRetransformation(String type) {
        if (!trace.callStack().isInside(MOCKITO)) {
            noteWhole(type);
        }
    }

    /** Returns whether the loader is the test's own. It may hide a library that any method of its classes mentions. */
    private static boolean isForeign(@Nullable ClassLoader loader) {
        return loader != null
                && loader != ClassLoader.getSystemClassLoader()
                && !loader.getClass().getName().startsWith("org.apache.maven.surefire.");
    }

    /**
     * Notes the project's classes that a class from elsewhere names, such as an older plug-in. No compiler checks that
     * one against them, so it depends on all their members.
     */
    private void noteLinks(byte[] type) {
        // ASM refuses a version that it does not know, but the constant pool reads the same.
        byte[] readable = type.clone();
        readable[MAJOR_VERSION_OFFSET] = (byte) Opcodes.V1_8;
        ClassReader reader = new ClassReader(readable);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int i = 1; i < reader.getItemCount(); i++) {
            int offset = reader.getItem(i);
            if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
                String named = reader.readUTF8(offset, buffer).replace('/', '.');
                if (config.isProjectClass(named)) {
                    trace.note(EventKind.REFLECT, named, CallStack.UNKNOWN);
                }
            }
        }
    }
}
