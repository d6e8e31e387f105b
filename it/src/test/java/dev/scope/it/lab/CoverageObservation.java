package dev.scope.it.lab;

import dev.scope.internal.footprint.coverage.CoverageCarrier;
import dev.scope.internal.footprint.coverage.ProbeHits;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.it.lab.ExperimentBatch.BuiltExperiment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;

/**
 * How JaCoCo's report of a selected run, with carried coverage, differs from that of a full run.
 *
 * @param skipped the simple names of the classes that selection skipped
 * @param gaps those of them whose coverage Scope calls incomplete
 * @param gained how many lines have more covered with the carried data than without
 * @param higher the lines that have more instructions or branches covered than in the full run
 * @param lower the lines that have fewer
 */
record CoverageObservation(
        Experiment experiment,
        List<String> skipped,
        List<String> gaps,
        long gained,
        List<String> higher,
        List<String> lower) {

    static CoverageObservation of(
            BuiltExperiment built,
            List<Verdict> verdicts,
            CoverageCarrier.Carried carried,
            Collection<ProbeHits> measured,
            Collection<ProbeHits> full)
            throws IOException {
        Map<String, ILine> selected = linesOf(built.after(), Stream.concat(measured.stream(), carried.data().stream()));
        Map<String, ILine> all = linesOf(built.after(), full.stream());
        return new CoverageObservation(
                built.experiment(),
                verdicts.stream()
                        .filter(verdict -> !verdict.runs())
                        .map(Verdict::testClass)
                        .map(ClassNames::simple)
                        .toList(),
                carried.gaps().keySet().stream().map(ClassNames::simple).toList(),
                coveredMore(selected, linesOf(built.after(), measured.stream())).size(),
                coveredMore(selected, all),
                coveredMore(all, selected));
    }

    private static List<String> coveredMore(Map<String, ILine> one, Map<String, ILine> other) {
        return one.keySet().stream()
                .filter(line -> Stream.<Function<ILine, Integer>>of(
                                some -> some.getInstructionCounter().getCoveredCount(),
                                some -> some.getBranchCounter().getCoveredCount())
                        .anyMatch(covered -> covered.apply(one.get(line)) > covered.apply(other.get(line))))
                .toList();
    }

    private static Map<String, ILine> linesOf(ProjectState project, Stream<ProbeHits> data) throws IOException {
        ExecutionDataStore store = new ExecutionDataStore();
        data.forEach(one -> store.put(new ExecutionData(one.id(), one.type(), one.asArray())));
        CoverageBuilder report = new CoverageBuilder();
        for (Map.Entry<String, byte[]> file : project.built().entrySet()) {
            if (file.getKey().startsWith(ProjectState.CLASSES + "/")) {
                new Analyzer(store, report).analyzeAll(new ByteArrayInputStream(file.getValue()), file.getKey());
            }
        }
        Map<String, ILine> lines = new TreeMap<>();
        for (IClassCoverage type : report.getClasses()) {
            for (int line = type.getFirstLine(); line <= type.getLastLine(); line++) {
                lines.put(type.getName() + ":" + line, type.getLine(line));
            }
        }
        return lines;
    }

    @Override
    public String toString() {
        return "%s: skipped %s, gaps %s, higher %s, lower %s%n%s%n%s"
                .formatted(experiment, skipped, gaps, higher, lower, experiment.mainSources, experiment.testSources);
    }
}
