package dev.scope.internal.selection.plan;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.CoverageLookup;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.PathIndex;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import dev.scope.internal.selection.plan.PlanReason.Cause;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.Lazy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds why a module must be built or checked for its own sake, by the tables in {@code pruning.md}. */
final class ModuleAssessor {
    private final Impact impact;
    private final Reactor reactor;
    private final ModuleFacts facts;
    private final Selector selector;
    private final PathIndex forTests;
    private final BuildChanges sinceBase;
    private final Lazy<BuildChanges> sinceRecord;
    private final Map<String, Upstream> upstreams = new HashMap<>();
    private final Map<String, Optional<PlanReason>> setUpReasons = new HashMap<>();
    private final Map<String, Optional<PlanReason>> outputReasons = new HashMap<>();
    private final Map<String, Optional<String>> oldRecords = new HashMap<>();
    private final Map<String, List<ExecutionDecision>> decisions = new HashMap<>();

    ModuleAssessor(Impact impact, ModuleFacts facts, Selector selector, Set<String> sameOutput) {
        this.impact = impact;
        this.reactor = impact.reactor();
        this.facts = facts;
        this.selector = selector;
        this.forTests = new PathIndex(impact.paths());
        Set<String> parents = reactor.modules().stream()
                .flatMap(module -> module.links().stream())
                .filter(link -> link.kind() == Link.Kind.PARENT)
                .map(Link::module)
                .collect(toSet());
        Predicate<String> mayPackageAnyFile =
                module -> !parents.contains(module) && facts.goals(module).has(GoalRole.UNKNOWN);
        this.sinceBase = new BuildChanges(reactor, impact.paths(), sameOutput, mayPackageAnyFile);
        this.sinceRecord =
                new Lazy<>(() -> new BuildChanges(reactor, facts.changedSinceRecord(), sameOutput, mayPackageAnyFile));
    }

    Optional<PlanReason> whyBuilt(String module) {
        return whyOutputMayDiffer(module)
                .or(() -> sinceBase.ownPomOf(module).map(PlanReason::reachedBy))
                .or(() -> whyAGoalMayRead(module))
                .or(() -> whyTestsMayRun(module));
    }

    /**
     * Returns why the module's artifacts may differ. Its declared dependencies are tried first, as they need no
     * resolving.
     */
    private Optional<PlanReason> whyOutputMayDiffer(String module) {
        return outputReasons.computeIfAbsent(
                module,
                first -> sinceBase
                        .inputOf(reactor.upstream(module, List.of()))
                        .or(() -> sinceBase.inputOf(upstream(module)))
                        .map(PlanReason::reachedBy)
                        .or(() -> whySetUpMayDiffer(module))
                        .or(() -> reactor.used(module, links(module)).stream()
                                .flatMap(used -> whySetUpMayDiffer(used).stream()
                                        .map(why ->
                                                new PlanReason(why.cause(), "uses " + used + ", which " + why.text())))
                                .findFirst()));
    }

    /**
     * Returns why the module may be built in another way. With a current record, a changed POM or CI definition counts
     * only if it has an effect on the module. Without one, it counts if it reaches the module.
     */
    private Optional<PlanReason> whySetUpMayDiffer(String module) {
        return setUpReasons.computeIfAbsent(module, first -> {
            if (facts.record(module) instanceof RecordStatus.SetUpChanged changed) {
                return Optional.of(
                        new PlanReason(Cause.SET_UP_CHANGED, "differs from its record in " + changed.what()));
            }
            return !(facts.record(module) instanceof RecordStatus.Absent)
                            && whyRecordIsOld(module).isEmpty()
                    ? Optional.empty()
                    : sinceBase.setUpOf(upstream(module)).map(PlanReason::reachedBy);
        });
    }

    boolean isRecordCurrent(String module) {
        return facts.record(module) instanceof RecordStatus.Holds
                && whyRecordIsOld(module).isEmpty();
    }

    private Optional<String> whyRecordIsOld(String module) {
        return oldRecords.computeIfAbsent(
                module,
                first -> sinceRecord
                        .get()
                        .inputOf(upstream(module))
                        .map(path -> "was recorded before " + path.path() + " changed")
                        .or(() -> reactor.used(module, links(module)).stream()
                                .filter(used -> facts.record(used) instanceof RecordStatus.Absent)
                                .findFirst()
                                .map(used -> "uses " + used + ", which has no record")));
    }

    private Optional<PlanReason> whyAGoalMayRead(String module) {
        ModuleGoals goals = facts.goals(module);
        return sinceBase
                .matching(goals.inspectorFiles())
                .or(() -> sinceBase.any().filter(any -> goals.has(Trait.READS_ANY_MODULE)))
                .or(() -> sinceBase.pomBeneath(module).filter(any -> goals.has(GoalRole.OUTPUT_CHECK)))
                .map(path -> "has a goal that may read " + path.path())
                .or(() -> sinceBase
                        .beneath(module)
                        .flatMap(path -> goals.withRoles(Set.of(GoalRole.UNKNOWN)).stream()
                                .findFirst()
                                .map(goal -> "runs " + goal + ", which Scope does not know, and which may read "
                                        + path.path())))
                .or(() -> goals.has(Trait.AGGREGATES) ? whyAnAggregateMayDiffer(module) : Optional.empty())
                .map(why -> new PlanReason(Cause.GOAL_MAY_READ, why));
    }

    private Optional<String> whyAnAggregateMayDiffer(String module) {
        String folder = reactor.module(module).folder();
        return reactor.modules().stream()
                .filter(other -> (ProjectPaths.within(folder, other.folder())
                                || reactor.upstream(other.id(), List.of())
                                        .main()
                                        .contains(module))
                        && whyOutputMayDiffer(other.id()).isPresent())
                .findFirst()
                .map(other -> "has a goal that aggregates " + other.id());
    }

    private Optional<PlanReason> whyTestsMayRun(String module) {
        if (!facts.goals(module).has(GoalRole.TESTS)) {
            return Optional.empty();
        } else if (isRecordCurrent(module)) {
            return decisionsOf(module).stream()
                    .flatMap(decision -> whyItRuns(decision).stream())
                    .findFirst()
                    .map(why -> new PlanReason(Cause.TEST_RUNS, why));
        } else if (impact.policy().footprints().inferred() && facts.hasFootprints(module)) {
            return Optional.of(new PlanReason(Cause.UNVERIFIED, whyUnverified(module)));
        }
        return whyUnrecordedTestsMayRun(module).map(why -> new PlanReason(Cause.TEST_RUNS, why));
    }

    private String whyUnverified(String module) {
        RecordStatus status = facts.record(module);
        if (status instanceof RecordStatus.Unverified unverified) {
            return unverified.why();
        }
        return (status instanceof RecordStatus.Holds ? whyRecordIsOld(module).orElseThrow() : "has no record")
                + ", so only a build can check its footprints";
    }

    private static Optional<String> whyItRuns(ExecutionDecision decision) {
        return decision.verdicts().stream()
                .filter(Verdict::runs)
                .findFirst()
                .map(verdict -> "runs " + ClassNames.simple(verdict.testClass()) + ", which "
                        + verdict.reason().text())
                .or(() -> decision.execution()
                        .indivisible()
                        .filter(why -> decision.whole())
                        .map(why -> "runs a suite that the change may affect"));
    }

    /** Returns the verdicts for the test classes in a module's record, or none if that record is not current. */
    List<ExecutionDecision> decisionsOf(String module) {
        return decisions.computeIfAbsent(
                module,
                first -> facts.record(module) instanceof RecordStatus.Holds holds && isRecordCurrent(module)
                        ? holds.tests().stream()
                                .map(tests ->
                                        selector.decide(tests.execution(), tests.footprints(), CoverageLookup.LATER))
                                .toList()
                        : List.of());
    }

    /**
     * Returns why a module without a current record may run a test. Its classes are not known, so its test sources
     * stand in for them.
     */
    private Optional<String> whyUnrecordedTestsMayRun(String module) {
        Optional<String> why = forTests.firstReaching(upstream(module))
                .filter(path -> mayHaveTest(module, Globs.of("**")))
                .map(path -> "has tests without a footprint, which " + path.path() + " reaches");
        if (why.isEmpty() && mayHaveTest(module, impact.policy().baselineTests())) {
            return Optional.of("may have a test that the policy always runs");
        }
        return why.or(() -> impact.policy().groups().stream()
                .flatMap(group -> forTests
                        .firstOfGroup(group.name())
                        .filter(path -> mayHaveTest(module, group.tests()))
                        .map(path -> "may have a test of group " + group.name() + ", and " + path + " changed")
                        .stream())
                .findFirst());
    }

    private boolean mayHaveTest(String module, Globs tests) {
        if (tests.isEmpty()) {
            return false;
        } else if (facts.goals(module).has(Trait.TESTS_WITHOUT_SOURCES)
                && tests.mayMatchBeneath(
                        ProjectPaths.join(reactor.module(module).folder(), "src/test/java"))) {
            return true;
        }
        return upstream(module).testCode().stream()
                .flatMap(owner -> facts.testSources(owner).stream())
                .anyMatch(tests::matchLoosely);
    }

    /** Returns why the module's checks of source text could give another result than at the base. */
    Optional<String> whyChecksAreDue(String module) {
        ModuleGoals goals = facts.goals(module);
        if (!goals.checksText()) {
            return sinceBase.heldBy(module).map(path -> "holds " + path.path());
        }
        return sinceBase
                .beneath(module)
                .map(path -> "holds " + path.path())
                .or(() -> sinceBase
                        .matching(goals.checkFiles())
                        .or(sinceBase::possibleRules)
                        .or(() -> sinceBase.inputOf(new Upstream(module, Set.of(module), Set.of(module), Set.of())))
                        .map(path -> "has checks that may read " + path.path()))
                .or(() -> whyPluginsMayDiffer(module));
    }

    /** Returns whether an unchanged file must pass the module's checks of source text, as it did at the base. */
    boolean doChangedFilesSuffice(String module) {
        return facts.goals(module).has(GoalRole.SOURCE_CHECK)
                && sinceBase.areOnlyJavaAndProse()
                && sinceBase.matching(facts.goals(module).possibleRules()).isEmpty()
                && whyPluginsMayDiffer(module).isEmpty();
    }

    private Optional<String> whyPluginsMayDiffer(String module) {
        return whySetUpMayDiffer(module)
                .map(PlanReason::text)
                .or(() -> reactor.module(module).links().stream()
                        .filter(link -> link.kind() == Link.Kind.PLUGIN || link.kind() == Link.Kind.BUILT_FROM_TESTS)
                        .filter(link -> whyOutputMayDiffer(link.module()).isPresent())
                        .findFirst()
                        .map(link -> "has a plugin that uses " + link.module()));
    }

    private Upstream upstream(String module) {
        return upstreams.computeIfAbsent(module, first -> reactor.upstream(module, links(module)));
    }

    /**
     * Returns the modules among a module's resolved dependencies. Resolving is costly, so it is skipped if there is no
     * record and no change can pass from one module to another.
     */
    private List<Link> links(String module) {
        return sinceBase.mayCrossModules() || !(facts.record(module) instanceof RecordStatus.Absent)
                ? facts.resolvedLinks(module)
                : List.of();
    }
}
