package dev.scope.internal.footprint.recording;

import dev.scope.internal.support.protocol.TraceEntry;
import java.util.Set;

/** Says which accesses of Quarkus tell nothing about a test. */
public final class QuarkusAccesses {
    /** Matches the variables that configure Quarkus, with or without the prefix of a profile. */
    public static final String OWN_VARIABLES = "(?i)(_\\w+_)?(QUARKUS|SMALLRYE|MP)[_.].*";

    private QuarkusAccesses() {}

    /**
     * Returns whether Quarkus was resolving the class path again, which has facts of its own. For that it copies the
     * environment, reads Maven's command line, and downloads the released jars of its extensions.
     */
    public static boolean repeatsMaven(TraceEvent event) {
        return isBy(event, "quarkus-bootstrap-maven-resolver");
    }

    /**
     * Returns whether Quarkus listed the top of the class path, and nothing but its own index has come or gone there.
     */
    public static boolean listsBesideItsIndex(TraceEvent event, String folder, Set<String> changed) {
        return folder.isEmpty()
                && isBy(event, "quarkus-")
                && changed.stream()
                        .allMatch(name -> name.isEmpty() || name.contains("/") || name.equals("test-classes.idx"));
    }

    /**
     * Quarkus loads its own copy of each jar, so only the named parts of the JDK keep anything from it for other
     * classes.
     */
    static boolean keepsForOtherClasses(String library) {
        return !library.endsWith(".jar") && !library.equals(TraceEntry.ANY_LIBRARY);
    }

    private static boolean isBy(TraceEvent event, String jar) {
        return event.keepers().stream().anyMatch(library -> library.startsWith(jar));
    }
}
