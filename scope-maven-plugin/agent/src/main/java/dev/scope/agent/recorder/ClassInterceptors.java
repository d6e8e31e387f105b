package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.lang.reflect.Method;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Notes reflection on the project's classes, and look-ups of classes and resources by name. */
final class ClassInterceptors {
    private static final String CLASS = "java.lang.Class";
    /**
     * Matches the names that no class of the project can have: the empty one, the JDK's, and those of generated
     * classes.
     */
    private static final Pattern NEVER_THE_PROJECTS =
            Pattern.compile("|(java|jdk|sun|com\\.sun\\.management)\\..*|.*\\$(ByteBuddy|MockitoMock)\\$.*");

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final ProbeInserter probes;
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();

    ClassInterceptors(RecorderConfig config, TraceWriter trace, ProbeInserter probes) {
        this.config = config;
        this.trace = trace;
        this.probes = probes;
    }

    void register(JdkInstrumenter jdk) {
        jdk.require(
                CLASS,
                "getMethods getDeclaredMethods getDeclaredMethod getConstructors getDeclaredConstructors getClasses"
                        + " getDeclaredClasses getConstructor getDeclaredConstructor newInstance",
                call -> noteClass(EventKind.REFLECT, call[0]));
        jdk.require(CLASS, "getMethod", call -> {
            // That is how the JDK finds an enum's constants.
            noteClass(
                    "values".equals(call[1]) && ((Class<?>) call[0]).isEnum() ? EventKind.USE : EventKind.REFLECT,
                    call[0]);
        });

        jdk.require(
                CLASS,
                "getFields getDeclaredFields getField getDeclaredField getAnnotation getAnnotations getAnnotationsByType"
                        + " getDeclaredAnnotation getDeclaredAnnotations getDeclaredAnnotationsByType getInterfaces"
                        + " getGenericInterfaces getGenericSuperclass getEnumConstantsShared enumConstantDirectory"
                        + " getRecordComponents getPermittedSubclasses",
                call -> noteClass(EventKind.USE, call[0]));
        jdk.require(
                "java.lang.invoke.MethodHandles$Lookup",
                "findStatic findVirtual findConstructor findSpecial",
                call -> noteClass(EventKind.REFLECT, call[1]));
        jdk.require("java.io.ObjectStreamClass", "lookup", call -> noteClass(EventKind.REFLECT, call[1]));
        jdk.offer("java.beans.Introspector", "getBeanInfo", call -> noteClass(EventKind.REFLECT, call[1]));
        jdk.require("java.lang.reflect.Method", "invoke", call -> invoked((Method) call[0]));
        jdk.require(CLASS, "forName", call -> named(lastText(call), call[1] instanceof String));
        jdk.require("java.lang.ClassNotFoundException", "<init>", call -> missed(lastText(call)));
        jdk.require(
                "java.net.URLClassLoader jdk.internal.loader.BuiltinClassLoader",
                "findResource findResources findResourceAsStream",
                call -> {
                    if (!call[0].equals(platform)
                            && !call[0].getClass().getName().endsWith("BootClassLoader")) {
                        trace.note(EventKind.RESOURCE, lastText(call), trace.callStack());
                    }
                });
        jdk.require(
                "java.lang.Package",
                "getImplementationTitle getImplementationVersion getImplementationVendor getSpecificationTitle"
                        + " getSpecificationVersion getSpecificationVendor",
                call -> {
                    if (probes.cameFromAJar(((Package) call[0]).getName())) {
                        trace.note(EventKind.RESOURCE, JarFile.MANIFEST_NAME, trace.callStack());
                    }
                });
    }

    private void noteClass(EventKind kind, @Nullable Object type) {
        if (type instanceof Class && config.isProjectClass(((Class<?>) type).getName())) {
            trace.note(kind, Type.getInternalName((Class<?>) type));
        }
    }

    private void invoked(Method method) {
        if (config.isProjectClass(method.getDeclaringClass().getName())) {
            trace.note(
                    EventKind.INVOKE,
                    Type.getInternalName(method.getDeclaringClass()) + "." + method.getName()
                            + Type.getMethodDescriptor(method));
        }
    }

    /**
     * Notes a call of {@code Class.forName}. A missing class is normally noted through its exception, but the overload
     * that takes a module throws none, so every call of that one is noted here.
     */
    private void named(String name, boolean throwsIfMissing) {
        if (config.isProjectClass(name) || !throwsIfMissing) {
            trace.note(EventKind.CLASS, name.replace('.', '/'), trace.callStack());
        }
    }

    /**
     * Notes a class that was not found, unless the application has it after all. On Java 8, the parent of the
     * application's loader fails to find every class of the application.
     */
    private void missed(String name) {
        String file = name.replace('.', '/');
        if (!NEVER_THE_PROJECTS.matcher(name).matches() && ClassLoader.getSystemResource(file + ".class") == null) {
            trace.note(EventKind.CLASS, file, trace.callStack());
        }
    }

    private static String lastText(Object[] call) {
        String text = "";
        for (Object argument : call) {
            text = argument instanceof String ? (String) argument : text;
        }
        return text;
    }
}
