package dev.scope.internal.selection.plan;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Facts that a test sets. Each module but "top" compiles, tests, packages and checks, and has one test named for it.
 */
final class StubFacts implements ModuleFacts {
    static final Map<String, GoalRole> USUAL = new TreeMap<>(Map.of(
            "compile", GoalRole.MAIN,
            "testCompile", GoalRole.TEST_CODE,
            "test", GoalRole.TESTS,
            "style", GoalRole.SOURCE_CHECK,
            "bugs", GoalRole.OUTPUT_CHECK,
            "javadoc", GoalRole.DOCUMENTATION));

    final Map<String, GoalRole> extraGoals = new HashMap<>();
    final Map<String, Trait> traits = new HashMap<>();
    final Map<String, Globs> checkFiles = new HashMap<>();
    final Map<String, Globs> inspectorFiles = new HashMap<>();
    final Map<String, List<Link>> resolved = new HashMap<>();
    final Map<String, List<String>> coverageSources = new HashMap<>();
    final Map<String, RecordStatus> records = new HashMap<>();
    final Set<String> withFootprints = new HashSet<>();
    final List<ChangedPath> sinceRecord = new ArrayList<>();

    static String testOf(String module) {
        return module.toUpperCase(Locale.ROOT) + "Test";
    }

    /** Records the modules, each with a closed footprint for its test. */
    StubFacts recorded(String... modules) {
        Stream.of(modules).forEach(module -> recorded(module, Optional.of(FootprintStatus.unchanged("holds", ""))));
        return this;
    }

    void recorded(String module, Optional<FootprintStatus> footprint) {
        withFootprints.add(module);
        TestExecution tests = TestExecution.of(module, "surefire-default-test", List.of(testOf(module)));
        records.put(
                module,
                new RecordStatus.Holds(
                        module.equals("top")
                                ? List.of()
                                : List.of(new RecordStatus.RecordedTests(tests, name -> footprint))));
    }

    @Override
    public ModuleGoals goals(String module) {
        Map<Goal, GoalRole> roles = new LinkedHashMap<>();
        if (!module.equals("top")) {
            USUAL.forEach((name, role) -> roles.put(new Goal(name, "default"), role));
        }
        Optional.ofNullable(extraGoals.get(module)).ifPresent(role -> roles.put(new Goal("extra", "default"), role));
        return new ModuleGoals(
                roles,
                Stream.ofNullable(traits.get(module)).collect(toSet()),
                checkFiles.getOrDefault(module, Globs.NONE),
                inspectorFiles.getOrDefault(module, Globs.NONE));
    }

    @Override
    public List<Link> resolvedLinks(String module) {
        return resolved.getOrDefault(module, List.of());
    }

    @Override
    public List<String> coverageSources(String module) {
        return coverageSources.getOrDefault(module, List.of());
    }

    @Override
    public RecordStatus record(String module) {
        return records.getOrDefault(module, new RecordStatus.Absent());
    }

    @Override
    public boolean hasFootprints(String module) {
        return withFootprints.contains(module);
    }

    @Override
    public List<String> testSources(String module) {
        return module.equals("top") ? List.of() : List.of(module + "/src/test/java/" + testOf(module) + ".java");
    }

    @Override
    public List<ChangedPath> changedSinceRecord() {
        return sinceRecord;
    }
}
