package dev.scope.internal.feature.gate;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.gate.RequirementStatus.State;
import dev.scope.internal.project.policy.Check;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Finding;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.support.text.Differences;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Decides from the stored evidence whether each requirement is met. */
public final class Gate {
    private static final int MOST_NAMED = 3;

    private final Conditions conditions;
    private final long damagedAt;
    private final Function<String, List<String>> changesSince;
    private final Map<String, List<Run>> runsBySubject = new HashMap<>();

    /**
     * The checkout, base and environment for which evidence must be valid.
     *
     * @param base a commit, or empty if only a full run will do
     */
    public record Conditions(CheckoutState checkout, String base, Map<String, String> environment) {}

    private record Run(Evidence evidence, Finding finding) {
        boolean is(Result result) {
            return finding.result() == result;
        }

        /**
         * Returns whether this run cancels a failed or unfinished one. It must be a pass that started after the other
         * run ended. To cancel a failure, it must also be a full run or have the same base, so that it cannot have
         * skipped the class that failed.
         */
        boolean clears(Run failure) {
            return is(Result.PASSED)
                    && evidence.started() >= failure.evidence.ended()
                    && (failure.is(Result.UNFINISHED) || isValidForBase(failure.evidence.base()));
        }

        boolean isValidForBase(String base) {
            return evidence.base().isEmpty() || evidence.base().equals(base);
        }
    }

    /**
     * Creates a gate over the stored evidence.
     *
     * @param changesSince lists the paths that differ from an earlier tree, or none if the repository lacks that tree
     */
    public Gate(Conditions conditions, EvidenceStore.Content stored, Function<String, List<String>> changesSince) {
        this.conditions = conditions;
        this.damagedAt = stored.damagedAt();
        this.changesSince = changesSince;
        stored.all().stream()
                .sorted(Comparator.comparingLong(Evidence::ended).reversed())
                .forEach(evidence -> evidence.findings()
                        .forEach(finding -> runsBySubject
                                .computeIfAbsent(finding.subject(), subject -> new ArrayList<>())
                                .add(new Run(evidence, finding))));
    }

    public RequirementStatus statusOf(Requirement required) {
        if (!conditions.checkout().isClean()) {
            return new RequirementStatus(required, State.STALE, "the checkout has uncommitted changes", false);
        }
        List<Run> all = runsBySubject.getOrDefault(required.subject(), List.of());
        List<Run> onSameContent = all.stream()
                .filter(run -> run.finding.content().equals(required.content()))
                .toList();
        List<Run> failures = onSameContent.stream()
                .filter(run -> run.is(Result.FAILED) || run.is(Result.UNFINISHED))
                .toList();
        Optional<Run> uncleared = failures.stream()
                .filter(failure -> onSameContent.stream().noneMatch(run -> run.clears(failure)))
                .findFirst();
        if (uncleared.isPresent()) {
            Run failure = uncleared.get();
            boolean failed = failure.is(Result.FAILED);
            return new RequirementStatus(
                    required,
                    State.FAILED,
                    (failed ? "it failed in " : "it did not finish in ") + failure.evidence.command(),
                    failed && !failure.evidence.base().equals(conditions.base()));
        }
        List<Run> passes = onSameContent.stream()
                .filter(run -> run.is(Result.PASSED)
                        && failures.stream().allMatch(failure -> run.evidence.started() >= failure.evidence.ended()))
                .toList();
        return passes.stream()
                .filter(run -> staleness(run, required).isEmpty())
                .findFirst()
                .map(run -> new RequirementStatus(required, State.VALID, "passed in " + run.evidence.command(), false))
                .orElseGet(() -> missingOrStale(required, passes.isEmpty() ? all : passes));
    }

    private RequirementStatus missingOrStale(Requirement required, List<Run> runs) {
        for (Run run : runs) {
            if (run.is(Result.PARTIAL) && run.finding.content().equals(required.content())) {
                return new RequirementStatus(
                        required, State.MISSING, "it was partial in " + run.evidence.command(), false);
            } else if (run.is(Result.PASSED)) {
                return new RequirementStatus(
                        required, State.STALE, staleness(run, required).orElse("it has failed since"), false);
            }
        }
        return new RequirementStatus(required, State.MISSING, "it has not run on this tree", false);
    }

    private Optional<String> staleness(Run pass, Requirement required) {
        Evidence evidence = pass.evidence;
        if (!pass.finding.content().equals(required.content())) {
            return Optional.of(otherContent(evidence.checkout(), required));
        } else if (!pass.isValidForBase(conditions.base())
                && (!required.isValidForAnyBase() || pass.finding.pruned())) {
            return Optional.of("it ran since " + Base.shorten(evidence.base())
                    + (conditions.base().isEmpty()
                            ? ", and with no base only a full run counts"
                            : ", and the base is now " + Base.shorten(conditions.base())));
        } else if (!evidence.environment().equals(conditions.environment())) {
            return Optional.of("the environment differs in "
                    + Words.list(Differences.of(evidence.environment(), conditions.environment()), MOST_NAMED));
        }
        return evidence.started() > damagedAt
                ? Optional.empty()
                : Optional.of("later evidence is unreadable, and may hold a failure");
    }

    private String otherContent(CheckoutState then, Requirement required) {
        List<String> changed =
                changesSince.apply(then.tree()).stream().filter(required::reads).toList();
        if (!changed.isEmpty()) {
            return Words.list(changed, MOST_NAMED) + " changed since " + Base.shorten(then.commit());
        }
        return required.check().filter(Check::perCommit).isPresent()
                ? "it holds for commit " + Base.shorten(then.commit()) + " alone"
                : "the tree or the check changed since " + Base.shorten(then.commit());
    }
}
