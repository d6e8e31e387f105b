package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A project's rules for which tests Scope may skip, and for its jobs, contracts and checks.
 *
 * @param file the project path of the policy file; empty for the default policy
 * @param infersModules whether tests that no change reaches through the module graph may be skipped
 * @param prunableGoals the goals that only check files, beyond those that Scope knows
 */
public record Policy(
        Optional<String> file,
        boolean infersModules,
        List<Group> groups,
        Globs baselineInputs,
        Globs baselineTests,
        Globs sharedInputs,
        FootprintPolicy footprints,
        List<Job> jobs,
        List<Contract> contracts,
        List<Check> checks,
        List<String> prunableGoals,
        List<Expectation> expectations) {

    public static final String DEFAULT_FILE = ".mvn/scope.xml";

    /** The policy that applies when there is no policy file. */
    public static final Policy DEFAULT = new Policy(
            Optional.empty(),
            true,
            List.of(),
            documentation(),
            Globs.NONE,
            Globs.NONE,
            FootprintPolicy.DEFAULT,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of());

    public Policy {
        groups = List.copyOf(groups);
    }

    /**
     * Returns whether the policy has a group, a baseline test or a hermetic test, whose patterns are matched against
     * the sources of test classes.
     */
    public boolean namesTests() {
        return !groups.isEmpty()
                || !baselineTests.isEmpty()
                || !footprints.hermeticTests().isEmpty();
    }

    private static Globs documentation() {
        Stream<String> documents = Stream.of("*.md", "*.markdown", "*.adoc", "*.asciidoc", "src/site/", "src/changes/");
        Stream<String> images =
                Stream.of("png", "jpg", "jpeg", "gif", "svg", "webp").map(type -> "docs/**/*." + type);
        Stream<String> notices = Stream.of(
                        "LICENSE", "LICENCE", "COPYING", "NOTICE", "CHANGELOG", "CHANGES", "RELEASE-NOTES")
                .flatMap(name -> Stream.of(name, name + ".txt"));
        return Globs.of(Stream.of(documents, images, notices)
                .flatMap(patterns -> patterns)
                .map(pattern -> "**/" + pattern)
                .toArray(String[]::new));
    }
}
