package dev.scope.internal.selection;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Amends the verdicts of a build with {@code scope.local}: a class that failed last time runs again, and one that has
 * already passed with these changes is skipped.
 */
final class LocalVerdicts {
    private static final Set<Rule> FORCED = EnumSet.of(Rule.CHANGED, Rule.GROUP_CHANGED, Rule.FULL_RUN);

    private final Impact impact;
    private final LocalRuns runs;
    private final FootprintLookup footprints;

    LocalVerdicts(Impact impact, LocalRuns runs, FootprintLookup footprints) {
        this.impact = impact;
        this.runs = runs;
        this.footprints = footprints;
    }

    /**
     * Returns the reason that stands in place of the one that the table gave.
     *
     * @param suffices says whether a footprint may skip the class
     */
    Reason amend(String testClass, Reason reason, Predicate<FootprintStatus> suffices) {
        if (!runs.enabled()) {
            return reason;
        } else if (runs.failed().contains(testClass)) {
            return Reason.FAILED_BEFORE;
        }
        Optional<FootprintStatus> footprint = footprints.statusOf(testClass);
        if (!reason.rule().runs()) {
            return impact.paths().isEmpty() && footprint.isEmpty() ? Reason.UNRECORDED : reason;
        }
        Optional<FootprintStatus> holding = footprint.filter(FootprintStatus::isUnchanged);
        boolean passed = runs.passedWithAllChanges().contains(testClass)
                ? holding.isPresent()
                : runs.passed().contains(testClass)
                        && FORCED.contains(reason.rule())
                        && holding.filter(suffices).isPresent();
        return passed ? Reason.PASSED_HERE : reason;
    }
}
