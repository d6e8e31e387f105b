package dev.scope.internal.selection.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plans for seeded reactors with random links, goals, records and changes. */
class BuildPlanPropertyTest {
    private static final int REACTORS = 1_500;
    private static final List<String> IN_A_MODULE = List.of(
            "pom.xml",
            "README.md",
            "rules.xml",
            "src/main/java/X.java",
            "src/main/resources/x",
            "src/test/java/XTest.java");
    private static final List<String> AT_THE_TOP =
            List.of("pom.xml", "README.md", "LICENSE", ".github/ci.yml", "Makefile");

    @TempDir
    private static Path root;

    /** One reactor, with a change and one more path. */
    private static final class Case {
        private final Random random;
        private final List<String> ids = new ArrayList<>();
        private final StubFacts facts = new StubFacts();
        private final Reactor reactor;
        private final List<String> changed;

        Case(int seed) {
            random = new Random(seed);
            List<ReactorModule> modules = new ArrayList<>(List.of(ReactorModule.standard("top", "", List.of())));
            for (int size = 2 + random.nextInt(7); ids.size() < size; ) {
                String id = "m" + ids.size();
                List<Link> links = new ArrayList<>(List.of(new Link("top", Link.Kind.PARENT)));
                ids.stream()
                        .filter(any -> oneIn(4))
                        .forEach(other -> links.add(new Link(other, any(Link.Kind.values()))));
                if (!ids.isEmpty() && oneIn(8)) {
                    facts.resolved.put(id, List.of(new Link(ids.get(random.nextInt(ids.size())), Link.Kind.MAIN)));
                }
                modules.add(ReactorModule.standard(id, id, links));
                ids.add(id);
            }
            reactor = new Reactor("", modules);
            boolean recorded = !oneIn(3);
            modules.forEach(module -> addFacts(module.id(), recorded));
            facts.sinceRecord.addAll(
                    impact(oneIn(4) ? List.of(path()) : List.of()).paths());
            changed = Stream.generate(this::path).limit(1 + random.nextInt(2)).toList();
        }

        private void addFacts(String module, boolean recorded) {
            if (oneIn(4)) {
                facts.extraGoals.put(module, any(GoalRole.values()));
            }
            if (oneIn(6)) {
                facts.traits.put(module, any(Trait.values()));
            }
            if (recorded && !oneIn(10)) {
                facts.recorded(module, Optional.of(FootprintStatus.unchanged("holds", oneIn(8) ? "open" : "")));
            }
            if (recorded && oneIn(12)) {
                facts.records.put(
                        module, oneIn(2) ? new RecordStatus.SetUpChanged("x") : new RecordStatus.Unverified("x"));
            }
        }

        private boolean oneIn(int chances) {
            return random.nextInt(chances) == 0;
        }

        private <T> T any(T[] values) {
            return values[random.nextInt(values.length)];
        }

        String path() {
            return oneIn(4)
                    ? any(AT_THE_TOP.toArray(String[]::new))
                    : any(ids.toArray(String[]::new)) + "/" + any(IN_A_MODULE.toArray(String[]::new));
        }

        Impact impact(List<String> paths) {
            try {
                ChangeSet changes = new ChangeSet(new Base("main", "0"), paths, Set.of());
                return Impact.of(Policy.DEFAULT, reactor, changes, (base, sources) -> Map.of());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        BuildPlan plan(List<String> paths, Set<String> sameOutput) {
            Impact impact = impact(paths);
            BuildPlanner.Options options =
                    new BuildPlanner.Options(Selector.ofSources(impact, root), false, module -> true);
            return BuildPlanner.plan(impact, facts, options, sameOutput);
        }
    }

    private static void assertIncludes(BuildPlan larger, BuildPlan smaller, int seed) {
        smaller.byModule().forEach((module, less) -> {
            assertThat(larger.of(module).action())
                    .as("%s, seed %d", module, seed)
                    .isLessThanOrEqualTo(less.action());
            assertThat(less.dropped())
                    .as("%s, seed %d", module, seed)
                    .containsAll(larger.of(module).dropped());
        });
    }

    @Test
    void thePlanHoldsAllThatAModuleWhichCompilesNeeds() {
        int supplied = 0;
        for (int seed = 0; seed < REACTORS; seed++) {
            Case one = new Case(seed);
            BuildPlan plan = one.plan(one.changed, seed % 2 == 0 ? Set.of() : Set.of("m0"));
            for (ModulePlan user : plan.byModule().values()) {
                List<Link> links =
                        new ArrayList<>(one.reactor.module(user.module()).links());
                links.addAll(one.facts.resolvedLinks(user.module()));
                for (Link link : user.isLeftOut() ? List.<Link>of() : links) {
                    ModulePlan used = plan.of(link.module());
                    Set<GoalRole> needed = EnumSet.of(GoalRole.SET_UP, GoalRole.MAIN, GoalRole.UNKNOWN);
                    if (link.kind() == Link.Kind.TEST_JAR || link.kind() == Link.Kind.BUILT_FROM_TESTS) {
                        needed.add(GoalRole.TEST_CODE);
                    }
                    assertThat(used.isLeftOut()).as("%s, seed %d", link, seed).isFalse();
                    assertThat(used.dropped())
                            .as("%s, seed %d", link, seed)
                            .noneMatch(one.facts.goals(link.module()).withRoles(needed)::contains);
                    supplied += used.action() == Action.SUPPLY ? 1 : 0;
                }
            }
        }
        assertThat(supplied).isGreaterThan(REACTORS);
    }

    @Test
    void addingAChangedPathNeverShrinksThePlan() {
        int grown = 0;
        for (int seed = 0; seed < REACTORS; seed++) {
            Case one = new Case(seed);
            BuildPlan before = one.plan(one.changed, Set.of());
            BuildPlan after = one.plan(
                    Stream.concat(one.changed.stream(), Stream.of(one.path())).toList(), Set.of());

            assertIncludes(after, before, seed);
            grown += one.ids.stream()
                            .anyMatch(
                                    id -> after.of(id).action() != before.of(id).action())
                    ? 1
                    : 0;
        }
        assertThat(grown).isGreaterThan(REACTORS / 5);
    }

    /** A module may have started by the earlier plan, so a later one must never ask more of it. */
    @Test
    void eachModuleWithTheSameOutputOnlyShrinksThePlan() {
        for (int seed = 0; seed < REACTORS; seed++) {
            Case one = new Case(seed);
            List<String> changed = List.of(one.changed.get(0), "m0/src/main/java/X.java", "m1/src/main/java/X.java");

            assertIncludes(one.plan(changed, Set.of()), one.plan(changed, Set.of("m0")), seed);
            assertIncludes(one.plan(changed, Set.of("m0")), one.plan(changed, Set.of("m0", "m1")), seed);
        }
    }

    @Test
    void withoutRecordsEveryModuleWhoseTestsAChangeReachesIsBuilt() {
        for (int seed = 0; seed < REACTORS; seed++) {
            Case one = new Case(seed);
            one.facts.records.clear();
            BuildPlan plan = one.plan(one.changed, Set.of("m0"));
            for (String id : one.ids) {
                Upstream upstream = one.reactor.upstream(id, one.facts.resolvedLinks(id));
                if (one.impact(one.changed).paths().stream().anyMatch(path -> path.reaches(upstream))) {
                    assertThat(plan.of(id).action()).as("%s, seed %d", id, seed).isEqualTo(Action.BUILD);
                }
            }
        }
    }
}
