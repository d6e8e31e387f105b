package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The callers of an intercepted method, from the top of the stack down to the project's code. */
final class CallStack {
    private static final String[] JDK = {"java.", "javax.", "jdk.", "sun.", "com.sun."};

    /** The name prefixes of code that does its work afresh at each call. */
    private static final String[] NOT_CACHING = {
        "java.io.",
        "java.nio.",
        "java.lang.",
        "java.util.",
        "java.net.URL",
        "java.net.Socket",
        "java.security.AccessController",
        "sun.nio.",
        "sun.reflect.",
        "sun.misc.",
        "sun.net.www.protocol.file.",
        "sun.net.www.protocol.jar.",
        "jdk.internal.loader.",
        "jdk.internal.module.",
        "jdk.internal.reflect.",
        "org.junit.",
        "junit.",
        "org.testng.",
        "org.assertj.",
        "org.hamcrest.",
        "org.apache.maven.surefire.",
        "org.apache.commons.io.",
        "kotlin.io."
    };

    private static final String[] CACHING = {
        "java.util.ResourceBundle", "java.util.ServiceLoader", "java.util.logging.", "java.util.prefs."
    };

    /**
     * The code that reads class files only for their declarations, and jars only to find classes and resources in them.
     */
    private static final String[] SCANNERS = {
        "org.springframework.core.type.classreading.",
        "org.springframework.core.io.support.PathMatchingResourcePatternResolver",
        "org.springframework.core.LocalVariableTableParameterNameDiscoverer",
        "org.springframework.boot.web.servlet.server.StaticResourceJars",
        "org.springframework.boot.web.server.servlet.StaticResourceJars",
        "org.hibernate.boot.",
        "org.junit.platform.commons.util.ClasspathScanner",
        "org.junit.platform.commons.util.DefaultClasspathScanner",
        "org.junit.platform.commons.util.ModuleUtils"
    };

    /** Stands for callers that were not looked at. Any of them may have cached what it got. */
    static final CallStack UNKNOWN = new CallStack(false);

    private final List<String> jdkFrames = new ArrayList<>();
    private final List<StackTraceElement> libraryFrames = new ArrayList<>();
    private String nearestNonJdkClass = "";
    private String method = "";
    private boolean direct;
    private boolean scanning;

    private CallStack(boolean direct) {
        this.direct = direct;
    }

    static CallStack current(RecorderConfig config) {
        CallStack stack = new CallStack(true);
        stack.addFrames(config);
        return stack;
    }

    private void addFrames(RecorderConfig config) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String type = frame.getClassName();
            if (config.isProjectClass(type)) {
                method = type.replace('.', '/') + "." + frame.getMethodName();
                nearestNonJdkClass = nearestNonJdkClass.isEmpty() ? type : nearestNonJdkClass;
                break;
            } else if (!type.startsWith("dev.scope.agent.")) {
                libraryFrames.add(frame);
                addFrame(type, frame.getMethodName());
            }
        }
    }

    private void addFrame(String type, String name) {
        if (nearestNonJdkClass.isEmpty() && startsWithAny(type, JDK)) {
            jdkFrames.add(type + "." + name);
        } else if (nearestNonJdkClass.isEmpty()) {
            nearestNonJdkClass = type;
        }
        scanning = scanning || startsWithAny(type, SCANNERS);
        direct =
                direct && startsWithAny(type, NOT_CACHING) && !startsWithAny(type, CACHING) && !name.equals("<clinit>");
    }

    /** Returns whether the JDK reached the intercepted method through one of these methods, classes or packages. */
    boolean cameThrough(String... prefixes) {
        for (String type : jdkFrames) {
            if (startsWithAny(type, prefixes)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the given method of a library is on the stack, with no code of the project above it. */
    boolean isInside(String libraryMethod) {
        for (StackTraceElement frame : libraryFrames) {
            if (libraryMethod.equals(frame.getClassName() + "." + frame.getMethodName())) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the JDK called the intercepted method for its own purposes. */
    boolean isCalledByJdk() {
        return jdkFrames.size() > 1 && !jdkFrames.get(1).matches("java\\.security\\..*|.*\\.reflect\\..*");
    }

    /**
     * Returns the words of an event's trace line: its kind and subject, the nearest method of the project, whether no
     * code in between could cache the result, the nearest class outside the JDK, and whether a known scanner was at work.
     */
    List<String> fields(EventKind kind, String subject) {
        return Arrays.asList(
                TraceEntry.EVENT.name(),
                kind.name(),
                subject,
                method,
                Boolean.toString(direct),
                nearestNonJdkClass,
                Boolean.toString(scanning));
    }

    private static boolean startsWithAny(String type, String... prefixes) {
        for (String prefix : prefixes) {
            if (type.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
