package dev.scope.internal.selection.plan;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The order of the phases in Maven's default lifecycle. */
public final class Phases {
    private static final List<String> ORDER = List.of("""
            validate initialize generate-sources process-sources generate-resources process-resources compile
            process-classes generate-test-sources process-test-sources generate-test-resources process-test-resources
            test-compile process-test-classes test prepare-package package pre-integration-test integration-test
            post-integration-test verify install deploy
            """.strip().split("\\s+"));

    /** Matches the phases that Maven 4 adds. */
    private static final Pattern OF_MAVEN_4 =
            Pattern.compile("all|each|build|sources|resources|ready|test-sources|test-resources|unit-test");

    private static final Pattern PLACE = Pattern.compile("^(before|after):|\\[.*");

    private Phases() {}

    /** Returns a phase without the place within it, which Maven 4 writes as in {@code before:compile[100]}. */
    public static String plain(String phase) {
        return PLACE.matcher(phase).replaceAll("");
    }

    /**
     * Returns whether a build up to the last phase runs the goals of a phase. Those that Maven 4 adds count in every
     * build.
     */
    public static boolean isReached(String phase, String last) {
        String plain = plain(phase);
        return isBetween(plain, "validate", last) || OF_MAVEN_4.matcher(plain).matches();
    }

    /** Returns the position of a phase, or -1 if it is not one of the default lifecycle. */
    public static int rank(String phase) {
        return ORDER.indexOf(phase);
    }

    public static boolean isBetween(String phase, String first, String last) {
        return rank(first) <= rank(phase) && rank(phase) <= rank(last);
    }

    /** Returns the latest phase of the default lifecycle among a command's goals, if there is one. */
    public static Optional<String> lastOf(Collection<String> goals) {
        return goals.stream().filter(ORDER::contains).max(Comparator.comparingInt(Phases::rank));
    }
}
