package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** Notes look-ups of classes and resources by name. */
final class ClassInterceptors {
    private static final String CLASS = "java.lang.Class";
    /**
     * Matches the names that no class of the project can have: the empty one, the JDK's, and those of generated
     * classes.
     */
    private static final Pattern NEVER_THE_PROJECTS =
            Pattern.compile("|(java|jdk|sun|com\\.sun\\.management)[./].*|.*\\$(ByteBuddy|MockitoMock)\\$.*");

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final ProbeInserter probes;
    private final LibraryProbeInserter libraries;
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();

    ClassInterceptors(RecorderConfig config, TraceWriter trace, ProbeInserter probes, LibraryProbeInserter libraries) {
        this.libraries = libraries;
        this.config = config;
        this.trace = trace;
        this.probes = probes;
    }

    void register(JdkInstrumenter jdk) {
        jdk.before(CLASS, "forName", call -> noteLookUp(elementOf(lastText(call)), call[1] instanceof String));
        jdk.before("java.lang.ClassLoader", "loadClass findLoadedClass", call -> {
            if (!(call[1] instanceof String)) {
                noteLookUp(lastText(call), false);
            } else if (config.isProjectClass((String) call[1])) {
                noteLoadRequest((String) call[1]);
            }
        });
        jdk.before("java.lang.ClassNotFoundException", "<init>", call -> noteMissing(elementOf(lastText(call))));
        jdk.before(
                "java.net.URLClassLoader jdk.internal.loader.BuiltinClassLoader jdk.internal.loader.Loader",
                "findResource findResources findResourceAsStream",
                call -> {
                    if (!call[0].equals(platform)
                            && !call[0].getClass().getName().endsWith("BootClassLoader")) {
                        noteResource(lastText(call));
                    }
                });
        jdk.before(
                "java.lang.Package",
                "getImplementationTitle getImplementationVersion getImplementationVendor getSpecificationTitle"
                        + " getSpecificationVersion getSpecificationVendor isCompatibleWith toString",
                call -> {
                    String name = ((Package) call[0]).getName();
                    if (probes.cameFromAJar(name)) {
                        trace.noteWithCallers(EventKind.RESOURCE, JarFile.MANIFEST_NAME);
                    }
                    for (String jar : libraries.jarsOf(name)) {
                        trace.note(EventKind.LIBRARY_ENTRY, jar + "!/" + JarFile.MANIFEST_NAME);
                    }
                });
        jdk.before("java.lang.module.ModuleDescriptor", "version rawVersion toNameAndVersion packages", call -> {
                    CallStack stack = trace.callStack();
                    String module =
                            String.valueOf(call[0].getClass().getMethod("name").invoke(call[0]));
                    if (!stack.isCalledByJdk() && !Names.startsWithAny(module, "java.", "jdk.")) {
                        trace.note(EventKind.RESOURCE, "module-info.class", stack);
                    }
                })
                .optional();
    }

    /**
     * Notes the look-up of a class. A missing class is normally noted through its exception, but the methods that take
     * a module throw none, so every call of those is noted here.
     */
    private void noteLookUp(String name, boolean throwsIfMissing) {
        if (config.isProjectClass(name)) {
            CallStack stack = trace.callersOf(EventKind.CLASS, name);
            if (stack == null) {
                return;
            } else if (stack.isResolvingADeclaration()) {
                trace.noteOfClass(EventKind.LOAD, name);
            } else if (MockitoCalls.looksUp(stack)) {
                trace.noteOfClass(EventKind.USE, name);
            } else {
                trace.note(EventKind.CLASS, name, stack);
            }
        } else if (!throwsIfMissing) {
            noteMissing(name);
        }
    }

    /**
     * Notes a class that was not found, unless the application has it after all. On Java 8, the parent of the
     * application's loader fails to find every class of the application.
     */
    private void noteMissing(String name) {
        if (!NEVER_THE_PROJECTS.matcher(name).matches()
                && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") == null) {
            trace.note(EventKind.CLASS, name, CallStack.UNKNOWN);
        }
    }

    /**
     * Notes that a class loader was asked for a class of the project. The JVM asks as it links code. A library that
     * asks has only the class's name, and may cache the class that it gets.
     */
    private void noteLoadRequest(String name) {
        trace.noteOfClass(EventKind.LOAD, name);
        CallStack stack = trace.callersOf(EventKind.LOAD, "by name " + name);
        if (stack != null && !stack.isResolvingADeclaration()) {
            trace.note(stack.isLoadingForTheJvm() ? EventKind.LOAD : EventKind.CLASS, name, stack);
        }
    }

    /**
     * Notes the look-up of a resource. No stack is taken for a library's class file, as frameworks read those by the
     * thousand.
     */
    private void noteResource(String name) {
        boolean isClassFile = name.endsWith(".class");
        if (isClassFile
                && !config.isProjectClass(
                        name.substring(0, name.lastIndexOf('.')).replace('/', '.'))) {
            trace.note(EventKind.RESOURCE, name, CallStack.UNKNOWN);
        } else {
            trace.noteWithCallers(EventKind.RESOURCE, name);
        }
    }

    /** Returns the class that an array's name stands for, as in {@code [Lshop.Cart;}, and any other name as it is. */
    private static String elementOf(String name) {
        return name.startsWith("[") ? name.replaceAll("^\\[+L?|;$", "") : name;
    }

    private static String lastText(Object[] call) {
        String text = "";
        for (Object argument : call) {
            text = argument instanceof String ? (String) argument : text;
        }
        return text;
    }
}
