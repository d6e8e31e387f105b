package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notes reflection on the project's classes, and look-ups of classes and resources by name. */
final class ClassInterceptors {
    private static final String CLASS = "java.lang.Class";
    private static final String LOOKUP = "java.lang.invoke.MethodHandles$Lookup";
    /** Matches the names that no class of the project can have: the empty one, the JDK's, and those of generated classes. */
    private static final Pattern NEVER_THE_PROJECTS =
            Pattern.compile("|(java|jdk|sun|com\\.sun\\.management)\\..*|.*\\$(ByteBuddy|MockitoMock)\\$.*");

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final ProbeInserter probes;
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
    /** This holds names only, since a test may check that a class can be unloaded. */
    private final Map<String, Map<String, String>> methodNamesByClass = new ConcurrentHashMap<>();

    ClassInterceptors(RecorderConfig config, TraceWriter trace, ProbeInserter probes) {
        this.config = config;
        this.trace = trace;
        this.probes = probes;
    }

    void register(JdkInstrumenter jdk) {
        registerReflection(jdk);
        jdk.before(CLASS, "forName", call -> named(lastText(call), call[1] instanceof String));
        jdk.before("java.lang.ClassLoader", "loadClass findLoadedClass", call -> {
            if (!(call[1] instanceof String)) {
                named(lastText(call), false);
            } else if (config.isProjectClass((String) call[1])) {
                trace.noteOfClass(EventKind.LOAD, (String) call[1]);
            }
        });
        jdk.before("java.lang.ClassNotFoundException", "<init>", call -> missed(lastText(call)));
        jdk.before(
                "java.net.URLClassLoader jdk.internal.loader.BuiltinClassLoader jdk.internal.loader.Loader",
                "findResource findResources findResourceAsStream",
                call -> {
                    if (!call[0].equals(platform)
                            && !call[0].getClass().getName().endsWith("BootClassLoader")) {
                        trace.noteWithCallers(EventKind.RESOURCE, lastText(call));
                    }
                });
        jdk.before(
                "java.lang.Package",
                "getImplementationTitle getImplementationVersion getImplementationVendor getSpecificationTitle"
                        + " getSpecificationVersion getSpecificationVendor isCompatibleWith toString",
                call -> {
                    if (probes.cameFromAJar(((Package) call[0]).getName())) {
                        trace.noteWithCallers(EventKind.RESOURCE, JarFile.MANIFEST_NAME);
                    }
                });
        jdk.before("java.lang.module.ModuleDescriptor", "version rawVersion toNameAndVersion packages", call -> {
                    CallStack stack = trace.callStack();
                    if (!stack.isCalledByJdk()) {
                        trace.note(EventKind.RESOURCE, "module-info.class", stack);
                    }
                })
                .optional();
    }

    private void registerReflection(JdkInstrumenter jdk) {
        jdk.before(
                CLASS,
                "getMethods getDeclaredMethods getDeclaredMethod getConstructors getDeclaredConstructors getClasses"
                        + " getDeclaredClasses getConstructor getDeclaredConstructor newInstance getNestMembers getRecordComponents",
                call -> noteClass(EventKind.REFLECT, call[0]));
        jdk.before(CLASS, "getMethod", call -> {
            // That is how the JDK finds an enum's constants.
            noteClass(
                    "values".equals(call[1]) && ((Class<?>) call[0]).isEnum() ? EventKind.USE : EventKind.REFLECT,
                    call[0]);
        });
        jdk.after(CLASS, "getEnclosingMethod getEnclosingConstructor", call -> {
            Object enclosing = JdkInstrumenter.resultOf(call);
            noteClass(EventKind.REFLECT, enclosing == null ? null : ((Executable) enclosing).getDeclaringClass());
        });
        jdk.before(
                CLASS,
                "getFields getDeclaredFields getField getDeclaredField getAnnotation getAnnotations getAnnotationsByType"
                        + " getDeclaredAnnotation getDeclaredAnnotations getDeclaredAnnotationsByType getInterfaces"
                        + " getGenericInterfaces getGenericSuperclass getEnumConstantsShared enumConstantDirectory"
                        + " getPermittedSubclasses getTypeParameters getAnnotatedSuperclass getAnnotatedInterfaces",
                call -> noteClass(EventKind.USE, call[0]));
        jdk.before(
                LOOKUP,
                "findStatic findVirtual findConstructor findSpecial",
                call -> noteClass(EventKind.REFLECT, call[1]));
        jdk.before(LOOKUP, "bind", call -> noteClass(EventKind.REFLECT, call[1] == null ? null : call[1].getClass()));
        jdk.before("java.io.ObjectStreamClass", "lookup", call -> noteClass(EventKind.REFLECT, call[1]));
        jdk.before("java.beans.Introspector", "getBeanInfo", call -> noteClass(EventKind.REFLECT, call[1]))
                .optional();
        jdk.before("java.lang.reflect.Method", "invoke", call -> invoked((Method) call[0]));
    }

    /** A class that was generated at run time, as a proxy or a mock is, shows the members of its supertypes. */
    private void noteClass(EventKind kind, @Nullable Object target) {
        if (!(target instanceof Class)) {
            return;
        }
        Class<?> type = (Class<?>) target;
        if (config.isProjectClass(type.getName())) {
            trace.noteOfClass(kind, type.getName());
        } else if (kind == EventKind.REFLECT && type.getClassLoader() != null) {
            noteClass(kind, type.getSuperclass());
            for (Class<?> implemented : type.getInterfaces()) {
                noteClass(kind, implemented);
            }
        }
    }

    private void invoked(Method method) {
        String type = method.getDeclaringClass().getName();
        if (config.isProjectClass(type)) {
            Map<String, String> names = methodNamesByClass.get(type);
            if (names == null) {
                names = new ConcurrentHashMap<>();
                methodNamesByClass.put(type, names);
            }
            String name = names.get(method.getName());
            if (name == null) {
                name = type.replace('.', '/') + "." + method.getName();
                names.put(method.getName(), name);
            }
            trace.note(EventKind.INVOKE, name);
        }
    }

    /**
     * Notes the look-up of a class. A missing class is normally noted through its exception, but the methods that take
     * a module throw none, so every call of those is noted here.
     */
    private void named(String name, boolean throwsIfMissing) {
        if (config.isProjectClass(name)) {
            trace.noteOfClass(EventKind.CLASS, name);
        } else if (!throwsIfMissing) {
            missed(name);
        }
    }

    /**
     * Notes a class that was not found, unless the application has it after all. On Java 8, the parent of the
     * application's loader fails to find every class of the application.
     */
    private void missed(String name) {
        if (!NEVER_THE_PROJECTS.matcher(name).matches()
                && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") == null) {
            trace.noteWithCallers(EventKind.CLASS, name);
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
