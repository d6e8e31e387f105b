package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The callers of an intercepted method, from the top of the stack down to the project's code. */
final class CallStack {
    private static final String[] JDK = {"java.", "javax.", "jdk.", "sun.", "com.sun."};

    /** The parts of the JDK that return what they read without caching it. Any other part may cache it. */
    private static final String[] JDK_PASS_THROUGH = {
        "java.io.",
        "java.nio.",
        "java.lang.",
        "java.util.",
        "java.net.",
        "java.security.AccessController",
        "sun.nio.",
        "sun.reflect.",
        "sun.misc.",
        "sun.net.www.protocol.file.",
        "sun.net.www.protocol.jar.",
        "jdk.internal.loader.",
        "jdk.internal.module.",
        "jdk.internal.reflect."
    };

    private static final String[] JDK_CACHES = {
        "java.util.ResourceBundle", "java.util.logging.", "java.util.prefs.", "java.net.http."
    };
    private static final String SERVICE_LOADER = "java.util.ServiceLoader";
    /**
     * The code through which a caller iterates over services. Any other part of the JDK keeps its services for good.
     */
    private static final String[] ITERATION = {
        SERVICE_LOADER,
        "java.util.stream.",
        "java.util.Spliterator",
        "java.util.Iterator",
        "java.lang.Iterable",
        "java.security.AccessController"
    };

    private static final String[] LOOK_UP = {"java.lang.Class", "jdk.internal.loader.", "sun.misc.Launcher"};

    /**
     * Matches the names of generated proxies. A proxy caches nothing: it only calls its handler, which is on the stack
     * too.
     */
    private static final Pattern PROXY =
            Pattern.compile(".*\\$(\\$\\w*SpringCGLIB\\$|Proxy\\d|MockitoMock\\$|HibernateProxy|\\$Lambda).*");

    /**
     * The code, apart from Spring's, that reads class files only for their declarations and jars only for their names.
     */
    private static final String[] SCANNERS = {
        "sun.reflect.annotation.AnnotationParser",
        "org.hibernate.boot.",
        "org.testng.internal.PackageUtils",
        "org.junit.platform.commons.util.ClasspathScanner",
        "org.junit.platform.commons.util.DefaultClasspathScanner",
        "org.junit.platform.commons.util.ModuleUtils"
    };

    /** Stands for callers that were not looked at. Any of them may have cached what it got. */
    static final CallStack UNKNOWN = new CallStack(TraceEntry.ANY_LIBRARY);

    private final List<String> jdkFrames = new ArrayList<>();
    private final List<StackTraceElement> frames = new ArrayList<>();
    /** The libraries that may have cached the result. */
    private final Set<String> cachingLibraries = new TreeSet<>();

    private String nearestNonJdkClass = "";
    private String method = "";
    private String nearestInitialiser = "";
    private Purpose purpose = Purpose.UNKNOWN;

    private CallStack(String... cachingLibraries) {
        Collections.addAll(this.cachingLibraries, cachingLibraries);
    }

    static CallStack current(RecorderConfig config, LibraryRegistry libraries, boolean inSpringContext) {
        CallStack stack = new CallStack();
        String callee = "";
        SpringRetention spring = inSpringContext ? SpringRetention.UNDECIDED : SpringRetention.FOR_THE_JVM;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String type = frame.getClassName();
            if (config.isProjectClass(type)) {
                stack.method = type.replace('.', '/') + "." + frame.getMethodName();
                stack.nearestNonJdkClass = stack.nearestNonJdkClass.isEmpty() ? type : stack.nearestNonJdkClass;
                break;
            } else if (!type.startsWith("dev.scope.agent.")) {
                stack.addFrame(frame, callee);
                spring = spring.withCaller(type);
                if (mayCache(type, callee)
                        && (spring == SpringRetention.FOR_THE_JVM || !type.startsWith(SpringInterceptors.PACKAGE))) {
                    stack.addCachingLibrary(type, libraries.libraryOf(type));
                }
                callee = type;
            }
        }
        return stack;
    }

    private void addFrame(StackTraceElement frame, String callee) {
        String type = frame.getClassName();
        frames.add(frame);
        if (nearestNonJdkClass.isEmpty() && isOfTheJdk(type)) {
            jdkFrames.add(type + "." + frame.getMethodName());
        } else if (nearestNonJdkClass.isEmpty()) {
            nearestNonJdkClass = type;
        }
        if (nearestInitialiser.isEmpty() && frame.getMethodName().equals("<clinit>")) {
            nearestInitialiser = type;
        }
        if (type.startsWith(SpringInterceptors.PACKAGE)) {
            purpose = SpringInterceptors.purposeOf(type, callee, purpose);
        } else if (purpose == Purpose.UNKNOWN && Names.startsWithAny(type, SCANNERS)) {
            purpose = Purpose.DECLARATIONS;
        }
    }

    private static boolean mayCache(String type, String callee) {
        if (Names.startsWithAny(type, JDK_PASS_THROUGH)) {
            return Names.startsWithAny(type, JDK_CACHES)
                    || (callee.startsWith(SERVICE_LOADER) && !Names.startsWithAny(type, ITERATION));
        }
        return !LibraryProbeInserter.isOfTheTestRunner(type);
    }

    static boolean isOfTheJdk(String binaryName) {
        return Names.startsWithAny(binaryName, JDK);
    }

    static boolean isAProxy(String binaryName) {
        return binaryName.indexOf('$') >= 0 && PROXY.matcher(binaryName).matches();
    }

    private void addCachingLibrary(String type, String library) {
        if (!library.equals(TraceEntry.ANY_LIBRARY) || !isAProxy(type)) {
            cachingLibraries.add(library);
        }
    }

    /** Returns the nearest class on the stack that is not the JDK's, or the empty string if there is none. */
    String nearestNonJdkClass() {
        return nearestNonJdkClass;
    }

    /** Returns the nearest class whose static initialiser is on the stack, with no code of the project above it. */
    Optional<String> nearestInitialiser() {
        return nearestInitialiser.isEmpty() ? Optional.empty() : Optional.of(nearestInitialiser);
    }

    Purpose purpose() {
        return purpose;
    }

    /** Returns whether the JDK reached the intercepted method through one of these methods, classes or packages. */
    boolean cameThrough(String... prefixes) {
        for (String type : jdkFrames) {
            if (Names.startsWithAny(type, prefixes)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the given method of a library is on the stack, with no code of the project above it. */
    boolean isInside(String libraryMethod) {
        for (StackTraceElement frame : frames) {
            if (libraryMethod.equals(frame.getClassName() + "." + frame.getMethodName())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether a class loader was asked by the JVM, as it runs the project's code or native reflection, or by
     * {@link Class#forName}.
     */
    boolean isLoadingForTheJvm() {
        for (StackTraceElement frame : frames) {
            if (!frame.getMethodName().startsWith("loadClass")
                    && !frame.getMethodName().equals("findLoadedClass")) {
                return frame.isNativeMethod();
            }
        }
        return this != UNKNOWN;
    }

    /** Returns whether a class is looked up as a part of a generic type, or of a method that a proxy stands in for. */
    boolean isResolvingADeclaration() {
        for (StackTraceElement frame : frames) {
            if (!Names.startsWithAny(frame.getClassName(), LOOK_UP)) {
                return isAProxy(frame.getClassName())
                        || frame.getClassName().startsWith("java.lang.reflect.Proxy")
                        || (cameThrough("sun.reflect.generics.") && !cameThrough("sun.reflect.annotation."));
            }
        }
        return false;
    }

    /** Returns whether the JDK called the intercepted method for its own purposes. */
    boolean isCalledByJdk() {
        return jdkFrames.size() > 1 && !jdkFrames.get(1).matches("java\\.security\\..*|.*\\.reflect\\..*");
    }

    /**
     * Returns the words of an event's trace line: its kind and subject, the nearest method of the project, the nearest
     * class outside the JDK, the caller's purpose, and the libraries that may have kept the result.
     */
    List<String> fields(EventKind kind, String subject) {
        List<String> words = new ArrayList<>(Arrays.asList(
                TraceEntry.EVENT.name(), kind.name(), subject, method, nearestNonJdkClass, purpose.name()));
        // Code can read what an initialiser has read from a static field, but needs methods to use a connection.
        boolean isInput = kind != EventKind.CONNECT && kind != EventKind.PROCESS && kind != EventKind.NATIVE;
        words.addAll(!nearestInitialiser.isEmpty() && isInput ? UNKNOWN.cachingLibraries : cachingLibraries);
        return words;
    }
}
