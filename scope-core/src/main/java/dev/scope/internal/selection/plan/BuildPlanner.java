package dev.scope.internal.selection.plan;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.plan.Demands.Demand;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import dev.scope.internal.selection.plan.PlanReason.Cause;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the plan of a pruned build. It reads nothing but the facts that it is given. */
public final class BuildPlanner {
    private final Impact impact;
    private final ModuleFacts facts;
    private final Options options;
    private final Set<String> sameOutput;
    private final ModuleAssessor byInputs;
    private final ModuleAssessor byOutput;
    private final Map<String, PlanReason> built = new HashMap<>();
    private final Map<String, String> checked = new HashMap<>();
    private final Demands demands;

    /**
     * How the build is run.
     *
     * @param selector decides the recorded test classes, and must not rely on compiled classes
     * @param records whether the build records, and so builds each module that has no current record
     * @param inThisShard whether this build is to do a module's own work, which is always so unless it is a shard
     */
    public record Options(Selector selector, boolean records, Predicate<String> inThisShard) {}

    private BuildPlanner(Impact impact, ModuleFacts facts, Options options, Set<String> sameOutput) {
        this.impact = impact;
        this.facts = facts;
        this.options = options;
        this.sameOutput = sameOutput;
        this.byInputs = new ModuleAssessor(impact, facts, options.selector(), Set.of());
        this.byOutput =
                sameOutput.isEmpty() ? byInputs : new ModuleAssessor(impact, facts, options.selector(), sameOutput);
        this.demands = new Demands(impact.reactor(), facts);
    }

    /**
     * Returns the plan.
     *
     * @param sameOutput the modules that have been built meanwhile, and whose output is what was recorded. Before the
     *     build there are none, and each one can only shrink the plan
     */
    public static BuildPlan plan(Impact impact, ModuleFacts facts, Options options, Set<String> sameOutput) {
        if (impact.fallback().isPresent()) {
            return BuildPlan.everything(impact.reactor(), impact.reason());
        } else if (!impact.policy().infersModules()) {
            return BuildPlan.everything(impact.reactor(), "the policy does not infer modules");
        }
        return new BuildPlanner(impact, facts, options, sameOutput).plan();
    }

    private BuildPlan plan() {
        List<String> modules =
                impact.reactor().modules().stream().map(ReactorModule::id).toList();
        List<ExecutionDecision> skipped = new ArrayList<>();
        for (String module : modules) {
            ModuleAssessor assessor =
                    mayCompareOutputs(module) && byOutput.isRecordCurrent(module) ? byOutput : byInputs;
            assessor.whyChecksAreDue(module).ifPresent(why -> checked.put(module, why));
            assessor.whyBuilt(module)
                    .or(() -> whyCoverageMayDiffer(module))
                    .or(() -> Optional.of(new PlanReason(Cause.UNVERIFIED, "needs a new record"))
                            .filter(any -> options.records() && !assessor.isRecordCurrent(module)))
                    .ifPresentOrElse(why -> built.put(module, why), () -> skipped.addAll(assessor.decisionsOf(module)));
        }
        // Finding what a module needs may resolve its dependencies, which is wasted if all modules are built anyway.
        if (!modules.stream().allMatch(options.inThisShard().and(built::containsKey))) {
            addDemands(modules);
        }
        Map<String, ModulePlan> plans = new LinkedHashMap<>();
        modules.forEach(module -> plans.put(module, planOf(module)));
        return new BuildPlan(plans, skipped);
    }

    private void addDemands(List<String> modules) {
        List<String> own = modules.stream().filter(options.inThisShard()).toList();
        own.stream().filter(built::containsKey).forEach(module -> {
            demands.addForBuild(module);
            demands.addForCoverage(module);
        });
        own.stream().filter(checked::containsKey).forEach(demands::addForChecks);
        modules.forEach(demands::addForLoading);
    }

    private Optional<PlanReason> whyCoverageMayDiffer(String module) {
        return facts.coverageSources(module).stream()
                .filter(built::containsKey)
                .findFirst()
                .map(source -> new PlanReason(Cause.GOAL_MAY_READ, "has a goal that reads the coverage of " + source));
    }

    /**
     * Returns whether a module can be judged by the output of those that it uses. It cannot if one of them, whose
     * output is not known to be the same, takes more than artifacts from other modules.
     */
    private boolean mayCompareOutputs(String module) {
        return !sameOutput.isEmpty()
                && impact.reactor().used(module, List.of()).stream()
                        .filter(used -> !sameOutput.contains(used))
                        .noneMatch(this::takesMoreThanArtifacts);
    }

    private boolean takesMoreThanArtifacts(String module) {
        return Stream.of(Trait.AGGREGATES, Trait.READS_ANY_MODULE, Trait.TAKES_ATTACHMENTS)
                        .anyMatch(facts.goals(module)::has)
                || impact.reactor().module(module).links().stream()
                        .anyMatch(link -> link.kind() == Link.Kind.BUILT_FROM_TESTS);
    }

    private ModulePlan planOf(String module) {
        boolean own = options.inThisShard().test(module);
        boolean checks = own && checked.containsKey(module);
        ModuleGoals goals = facts.goals(module);
        Set<GoalRole> kept =
                checks ? EnumSet.of(GoalRole.SOURCE_CHECK, GoalRole.PRUNABLE) : EnumSet.noneOf(GoalRole.class);
        Optional<PlanReason> elsewhere = Optional.of(new PlanReason(Cause.OTHER_SHARD, "is left to other shards"))
                .filter(any -> !own && (built.containsKey(module) || checked.containsKey(module)));
        Optional<Demand> demand = demands.on(module);
        if (own && built.containsKey(module)) {
            kept.addAll(EnumSet.complementOf(EnumSet.of(GoalRole.SOURCE_CHECK)));
            return keeping(kept, module, Action.BUILD, requireNonNull(built.get(module)));
        } else if (demand.isPresent()) {
            kept.addAll(neededFor(demand.get(), goals));
            PlanReason needed = new PlanReason(
                    checks ? Cause.TEXT_CHANGED : isPrunedBySameOutput(module) ? Cause.SAME_OUTPUT : Cause.NEEDED,
                    "is needed by " + demand.get().by() + (checks ? ", and " + checked.get(module) : ""));
            return keeping(kept, module, Action.SUPPLY, elsewhere.orElse(needed));
        } else if (checks) {
            kept.addAll(goals.checksText() ? Set.of(GoalRole.SET_UP) : Set.of());
            return keeping(
                    kept,
                    module,
                    Action.CHECK,
                    new PlanReason(Cause.TEXT_CHANGED, requireNonNull(checked.get(module))));
        }
        return keeping(kept, module, Action.OMIT, elsewhere.orElseGet(() -> whyOmitted(module)));
    }

    private static Set<GoalRole> neededFor(Demand demand, ModuleGoals goals) {
        Set<GoalRole> needed = EnumSet.of(GoalRole.SET_UP, GoalRole.MAIN, GoalRole.UNKNOWN);
        if (demand.tests() || goals.has(Trait.NEEDS_OWN_TESTS)) {
            needed.add(GoalRole.TEST_CODE);
        }
        if (demand.coverage()) {
            needed.add(GoalRole.TESTS);
        }
        if (demand.attachments() || goals.has(Trait.TAKES_ATTACHMENTS)) {
            needed.add(GoalRole.DOCUMENTATION);
        }
        return needed;
    }

    private boolean isPrunedBySameOutput(String module) {
        return !sameOutput.isEmpty() && byInputs.whyBuilt(module).isPresent();
    }

    private PlanReason whyOmitted(String module) {
        if (!isPrunedBySameOutput(module)) {
            return new PlanReason(Cause.UNREACHED, "is affected by no change");
        }
        return new PlanReason(
                Cause.SAME_OUTPUT,
                "needs nothing, as " + Words.list(new TreeSet<>(sameOutput), 3) + " compiled to what was recorded");
    }

    private ModulePlan keeping(Set<GoalRole> kept, String module, Action action, PlanReason reason) {
        Set<GoalRole> dropped = EnumSet.allOf(GoalRole.class);
        dropped.removeAll(kept);
        return new ModulePlan(
                module,
                action,
                reason,
                facts.goals(module).withRoles(dropped),
                kept.contains(GoalRole.SOURCE_CHECK) && byInputs.doChangedFilesSuffice(module));
    }
}
