package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.testcode.DiskTestCode;
import dev.scope.internal.selection.testcode.TestCode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Decides which classes of a test execution run. It applies the {@link VerdictTable} to each class, and then widens the
 * selection where classes must run together. Builds, goals and the library all use this class.
 */
public final class Selector {
    private final Impact impact;
    private final Function<List<ReactorModule>, TestCode> testCodeOf;
    private final Estimator estimator;
    private final PathIndex changes;
    private final PathIndex overriding;

    /** Estimates, without a build, which footprints of a module's test classes a change would affect. */
    public interface Estimator {
        Estimator NONE = (impact, module) -> FootprintLookup.NONE;

        FootprintLookup of(Impact impact, String module);

        default CoverageLookup coverageOf(String module) {
            return CoverageLookup.NONE;
        }

        /** Returns whether the estimator can tell which footprints the changed path could be in. */
        default boolean canEstimate(ChangedPath path) {
            return true;
        }
    }

    private Selector(Impact impact, Function<List<ReactorModule>, TestCode> testCodeOf, Estimator estimator) {
        this.estimator = estimator;
        this.impact = impact;
        this.testCodeOf = testCodeOf;
        this.changes = new PathIndex(impact.paths());
        this.overriding = new PathIndex(
                impact.paths().stream().filter(ChangedPath::overridesGroups).toList());
    }

    /** Returns a selector for a build, which decides each execution once its tests are compiled. */
    public static Selector ofCompiled(Impact impact, Path root) {
        return new Selector(impact, modules -> new DiskTestCode(root, modules, true), Estimator.NONE);
    }

    /** Returns a selector that reads only sources, for a checkout that may not be compiled. */
    public static Selector ofSources(Impact impact, Path root) {
        Map<List<String>, TestCode> read = new HashMap<>();
        return new Selector(
                impact,
                modules -> read.computeIfAbsent(
                        modules.stream().map(ReactorModule::id).toList(),
                        ids -> new DiskTestCode(root, modules, false)),
                Estimator.NONE);
    }

    /** Returns a selector for another change to the same checkout. It shares the sources that this one has read. */
    public Selector on(Impact other) {
        return new Selector(other, testCodeOf, estimator);
    }

    /** Returns a selector whose {@link #decideAll} uses the estimator in place of checking footprints in a build. */
    public Selector with(Estimator other) {
        return new Selector(impact, testCodeOf, other);
    }

    /** Decides all test classes that each module's sources declare, as if one execution ran them. */
    public List<ExecutionDecision> decideAll() {
        PathIndex needingABuild = new PathIndex(impact.paths().stream()
                .filter(path -> path.needsABuild() || !estimator.canEstimate(path))
                .toList());
        return impact.reactor().modules().stream()
                .map(module -> {
                    List<String> classes = testCodeOf.apply(List.of(module)).testClasses(Set.of(module.id()));
                    return decideBy(
                            TestExecution.of(module.id(), "sources", classes),
                            upstream -> estimates(upstream, needingABuild),
                            estimator.coverageOf(module.id()),
                            LocalRuns.NONE);
                })
                .toList();
    }

    /**
     * Returns the estimated footprint statuses of a module. If a path that only a build can check reaches the module,
     * every footprint there counts as changed.
     */
    private FootprintLookup estimates(Upstream upstream, PathIndex needingABuild) {
        FootprintLookup estimates = estimator.of(impact, upstream.module());
        return needingABuild
                .firstReaching(upstream)
                .map(changed -> FootprintStatus.changed(
                        changed.path(), "may be affected by " + changed.path() + ", which only a build can tell"))
                .<FootprintLookup>map(
                        unknown -> testClass -> estimates.statusOf(testClass).map(any -> unknown))
                .orElse(estimates);
    }

    public ExecutionDecision decide(TestExecution execution, FootprintLookup footprints) {
        return decide(execution, footprints, CoverageLookup.NONE);
    }

    public ExecutionDecision decide(TestExecution execution, FootprintLookup footprints, CoverageLookup coverage) {
        return decide(execution, footprints, coverage, LocalRuns.NONE);
    }

    public ExecutionDecision decide(
            TestExecution execution, FootprintLookup footprints, CoverageLookup coverage, LocalRuns local) {
        return decideBy(execution, upstream -> footprints, coverage, local);
    }

    /** Returns a function from each class of an execution to the changes under which it runs. */
    public Function<String, ChangeContext> contextsOf(TestExecution execution, ChangeContexts contexts) {
        if (!contexts.dependOnGroups()) {
            return name -> contexts.of(name, List.of());
        }
        Upstream upstream = impact.reactor().upstream(execution.module(), execution.resolvedLinks());
        VerdictTable table = new VerdictTable(
                impact, changes, overriding, upstream, testCodeOf(upstream), FootprintLookup.NONE, LocalRuns.NONE);
        return name -> contexts.of(name, table.groupsOf(name));
    }

    private TestCode testCodeOf(Upstream upstream) {
        return testCodeOf.apply(
                upstream.testCode().stream().map(impact.reactor()::module).toList());
    }

    private ExecutionDecision decideBy(
            TestExecution execution,
            Function<Upstream, FootprintLookup> footprints,
            CoverageLookup coverage,
            LocalRuns local) {
        if (impact.fallback().isPresent() && impact.policy().groups().isEmpty() && !local.enabled()) {
            return ExecutionDecision.everything(execution, impact.fallback().get());
        }
        Upstream upstream = impact.reactor().upstream(execution.module(), execution.resolvedLinks());
        TestCode code = testCodeOf(upstream);
        FootprintLookup stored = footprints.apply(upstream);
        // A factory's footprint does not show what the tests that it made have used.
        FootprintLookup usable = execution.indivisible().isPresent()
                ? stored.ofTheSuite()
                : name -> execution.dependencies().isFactory(name) ? Optional.empty() : stored.statusOf(name);
        VerdictTable table = new VerdictTable(
                impact,
                changes,
                overriding,
                upstream,
                code,
                usable,
                execution.indivisible().isPresent() ? local.ofTheSuite(execution.candidates()) : local);
        List<Verdict> verdicts =
                execution.candidates().stream().map(table::verdictFor).toList();
        if (impact.fallback().isPresent() && verdicts.stream().allMatch(Verdict::runs)) {
            return new ExecutionDecision(execution, verdicts, true);
        }
        verdicts = DependencyWidening.apply(
                verdicts, execution.dependencies(), table.changedTestSources(), table::isAffected);
        Optional<List<Verdict>> covering =
                impact.reactor().module(execution.module()).coverage().hasThreshold()
                        ? withoutGapsInCoverage(verdicts, execution, coverage)
                        : Optional.of(verdicts);
        verdicts = covering.orElse(verdicts);
        Optional<Reason> widening = new Widening(execution, upstream, code, table).reason(verdicts, covering.isEmpty());
        if (widening.isEmpty()) {
            return new ExecutionDecision(
                    execution,
                    verdicts,
                    execution.indivisible().isEmpty() && verdicts.stream().allMatch(Verdict::runs));
        }
        return new ExecutionDecision(
                execution,
                verdicts.stream()
                        .map(verdict -> verdict.runs() ? verdict : verdict.because(widening.get()))
                        .toList(),
                true);
    }

    /** Selects each class whose coverage cannot be carried over, or returns empty if the module has none stored. */
    private static Optional<List<Verdict>> withoutGapsInCoverage(
            List<Verdict> verdicts, TestExecution execution, CoverageLookup coverage) {
        return coverage.gaps(verdicts).flatMap(gaps -> {
            if (gaps.isEmpty()) {
                return Optional.of(verdicts);
            }
            List<Verdict> more = verdicts.stream()
                    .map(verdict -> Optional.ofNullable(gaps.get(verdict.testClass()))
                            .map(gap -> verdict.because(Reason.coverageThreshold(gap)))
                            .orElse(verdict))
                    .toList();
            return withoutGapsInCoverage(
                    DependencyWidening.withPrerequisites(more, execution.dependencies(), any -> false),
                    execution,
                    coverage);
        });
    }

    /**
     * Finds whether all classes of an execution must run because they run together or not at all: the execution cannot
     * be narrowed, or its module has a threshold and no stored coverage.
     */
    private final class Widening {
        private final TestExecution execution;
        private final Upstream upstream;
        private final TestCode code;
        private final VerdictTable table;

        Widening(TestExecution execution, Upstream upstream, TestCode code, VerdictTable table) {
            this.execution = execution;
            this.upstream = upstream;
            this.code = code;
            this.table = table;
        }

        Optional<Reason> reason(List<Verdict> verdicts, boolean lacksCoverage) {
            boolean anyRuns = verdicts.stream().anyMatch(Verdict::runs);
            if (execution.indivisible().isPresent() && (anyRuns || suiteIsAffected())) {
                return execution.indivisible().map(Reason::indivisible);
            }
            boolean merged = impact.reactor().module(execution.module()).coverage() == Coverage.MERGED_THRESHOLD;
            return lacksCoverage
                            && (merged || anyRuns || ownSourcesChanged() || anySelected(Set.of(execution.module())))
                    ? Optional.of(Reason.COVERAGE_THRESHOLD)
                    : Optional.empty();
        }

        /**
         * Returns whether the change may affect a suite. A suite can name any class, even one that is not a candidate
         * or that Scope does not know, or one that was deleted.
         */
        private boolean suiteIsAffected() {
            if (anySelected(upstream.testCode()) || !table.changedTestSources().isEmpty()) {
                return true;
            }
            Rule bySuite = table.verdictFor(FootprintLookup.SUITE).reason().rule();
            if (bySuite == Rule.FOOTPRINT_HOLDS || bySuite == Rule.FOOTPRINT_CHANGED || bySuite == Rule.UNRECORDED) {
                return bySuite.runs();
            }
            return (!impact.policy().infersModules() && execution.candidates().isEmpty())
                    || (execution.candidates().isEmpty() ? changes : overriding)
                            .firstReaching(upstream)
                            .isPresent();
        }

        /**
         * Returns whether any test class of the modules would run. It looks beyond this execution, so that all
         * executions of a module come to the same answer.
         */
        private boolean anySelected(Set<String> modules) {
            return code.testClasses(modules).stream()
                    .anyMatch(name -> table.verdictFor(name).runs());
        }

        private boolean ownSourcesChanged() {
            return changes.firstClaimedBy(
                            Set.of(execution.module()), Extent.DEPENDENTS, Extent.TEST_JAR, Extent.REFERRERS)
                    .isPresent();
        }
    }
}
