package dev.scope.internal.footprint;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.selection.FootprintLookup;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which classes lose their footprints after a run, and which earn new ones.
 *
 * @param lost the classes whose stored footprints no longer count
 * @param earned the results of the recorded classes that passed at the first try
 */
public record FootprintRetention(Set<String> lost, List<ClassResult> earned) {
    /**
     * Decides which classes of one execution lose or earn a footprint. A failure that belongs to no class counts
     * against all classes that were to run. Otherwise a class that never started keeps its footprint.
     *
     * @param passed whether it is certain that nothing failed
     * @param selected the classes that were to run
     * @param recorded the selected classes that were to get a new footprint
     */
    public static FootprintRetention after(
            CompletedExecution run, boolean passed, Collection<String> selected, Set<String> recorded) {
        ExecutionResults results = run.results();
        boolean failedAsAWhole = run.unsupervised().isPresent()
                ? !passed
                : !results.failuresOutsideClasses().isEmpty()
                        || results.unexplainedLoss().isPresent();
        Set<String> lost = new HashSet<>(failedAsAWhole ? selected : recorded);
        results.classes().stream()
                .filter(one -> !one.outcome().earnsFootprint())
                .forEach(one -> lost.add(one.name()));
        // Ctrl-C between two classes loses a fork, but says nothing about the classes that were still to run.
        results.classes().stream()
                .filter(ClassResult::neverStarted)
                .filter(one -> !failedAsAWhole
                        || (results.failuresOutsideClasses().isEmpty()
                                && one.detail().equals(ClassResult.STOPPED)))
                .forEach(one -> lost.remove(one.name()));
        return new FootprintRetention(
                lost,
                results.classes().stream()
                        .filter(one -> !failedAsAWhole
                                && recorded.contains(one.name())
                                && one.outcome().earnsFootprint()
                                && one.attempts() <= 1)
                        .toList());
    }

    /**
     * Returns the retention of an execution that cannot be narrowed. Its classes earn or lose one footprint together.
     */
    public static FootprintRetention ofSuite(CompletedExecution run, boolean passed, boolean recorded) {
        List<ClassResult> classes = run.results().classes();
        boolean clean = passed
                && run.unsupervised().isEmpty()
                && classes.stream()
                        .allMatch(one -> one.attempts() <= 1
                                && (one.outcome().earnsFootprint() || one.outcome() == Outcome.DISABLED));
        return new FootprintRetention(
                clean && !recorded ? Set.of() : Set.of(FootprintLookup.SUITE), clean && recorded ? classes : List.of());
    }

    /**
     * Returns the change to the store. A class that a filter left out keeps its footprint, and one that is gone does
     * not.
     */
    public FootprintUpdate update(FootprintSet recorded, Predicate<String> exists) {
        return new FootprintUpdate(
                recorded,
                name -> !lost.contains(name)
                        && !lost.contains(FootprintLookup.SUITE)
                        && (name.equals(FootprintLookup.SUITE) || exists.test(name)),
                lost);
    }
}
