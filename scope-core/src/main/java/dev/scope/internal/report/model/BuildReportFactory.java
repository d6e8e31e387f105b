package dev.scope.internal.report.model;

import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Builds the {@link BuildReport} of one build from its decision and its completed executions. */
public final class BuildReportFactory {
    private static final int MOST_MESSAGE = 160;

    private BuildReportFactory() {}

    /** Returns the report of a decision for which no tests were run, as in {@code scope:explain}. */
    public static BuildReport of(Decision decision) {
        Provenance provenance = new Provenance(
                decision.impact().base(), Optional.empty(), Optional.empty(), true, Optional.empty(), Optional.empty());
        return of(decision, List.of(), Timings.NONE, provenance);
    }

    /**
     * Returns the report of a build, in which each verdict is joined with its class's result.
     *
     * @param earlier the timings that were known when the build started
     */
    public static BuildReport of(
            Decision decision, List<CompletedExecution> completed, Timings earlier, Provenance provenance) {
        Impact impact = decision.impact();
        return new BuildReport(
                SelectionMode.of(impact),
                provenance,
                new ChangeDescriptions(decision).changes(),
                JobVerdict.allOf(impact),
                reportedClasses(decision, completed, earlier),
                List.of(),
                List.of(),
                notes(decision, completed));
    }

    private static List<ReportedClass> reportedClasses(
            Decision decision, List<CompletedExecution> completed, Timings earlier) {
        Map<ClassKey, ReportedResult> results = new TreeMap<>();
        for (CompletedExecution ran : completed) {
            ran.results().classes().forEach(one -> results.put(ran.id().key(one.name()), ReportedResult.of(one)));
        }
        List<ReportedClass> reportedClasses = new ArrayList<>();
        for (ExecutionDecision decided : decision.executions()) {
            for (Verdict verdict : decided.verdicts()) {
                ClassKey key = decided.execution().id().key(verdict.testClass());
                reportedClasses.add(new ReportedClass(
                        key,
                        verdict.reason(),
                        verdict.groups(),
                        earlier.of(key).map(Timing::fullRunMillis),
                        Optional.ofNullable(results.remove(key)),
                        false));
            }
        }
        results.forEach((key, result) -> reportedClasses.add(
                new ReportedClass(key, Reason.IN_A_SUITE, List.of(), Optional.empty(), Optional.of(result), false)));
        return reportedClasses;
    }

    private static Map<NoteTopic, List<String>> notes(Decision decision, List<CompletedExecution> completed) {
        Map<NoteTopic, List<String>> notes = new EnumMap<>(NoteTopic.class);
        notes.put(NoteTopic.PARTIAL, decision.partialBecause());
        notes.put(NoteTopic.PARTLY_COVERED, decision.partlyCovered());
        notes.put(
                NoteTopic.FORKS,
                notesOfEach(
                        completed,
                        ran -> Stream.concat(
                                ran.notes().stream(),
                                ran.results().failuresOutsideClasses().stream()
                                        .map(failure -> "failed outside any class: "
                                                + Words.shorten(failure.message(), MOST_MESSAGE)))));
        notes.put(
                NoteTopic.UNSUPERVISED,
                notesOfEach(
                        completed,
                        ran ->
                                ran
                                        .unsupervised()
                                        .map(why -> "not supervised, so nothing is rerun or timed: " + why)
                                        .stream()));
        notes.put(NoteTopic.WHOLE, decision.impact().fallback().isPresent() ? List.of() : indivisible(decision));
        notes.put(NoteTopic.WARNINGS, decision.warnings());
        notes.put(NoteTopic.HINTS, Hints.of(decision));
        notes.values().removeIf(List::isEmpty);
        return notes;
    }

    private static List<String> notesOfEach(
            List<CompletedExecution> completed, Function<CompletedExecution, Stream<String>> notes) {
        return completed.stream()
                .flatMap(ran -> notes.apply(ran).map(note -> ran.id().describe() + ": " + note))
                .toList();
    }

    private static List<String> indivisible(Decision decision) {
        return decision.executions().stream()
                .flatMap(decided -> decided.execution().indivisible().stream()
                        .map(why -> decided.execution().id().describe()
                                + (decided.whole() ? " runs whole" : " is skipped whole") + ": " + why))
                .toList();
    }
}
