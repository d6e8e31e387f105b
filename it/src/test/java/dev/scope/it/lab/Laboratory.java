package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Option;
import dev.scope.it.lab.ExperimentBatch.BuiltExperiment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs experiments, as many in one pair of JVMs as can share them. */
final class Laboratory {
    private static final int BATCH_SIZE = 150;

    private Laboratory() {}

    /** Returns a test for each experiment, which asserts all that the experiment expects. */
    static Stream<DynamicTest> check(Path scratch, Experiment... experiments) throws IOException {
        return observe(scratch, List.of(experiments)).stream()
                .map(seen -> DynamicTest.dynamicTest(seen.experiment().name, seen::check));
    }

    static List<Observation> observe(Path scratch, List<Experiment> experiments) throws IOException {
        return inBatches(scratch, experiments, false, (batch, built) -> {
            List<Observation> observations = new ArrayList<>();
            for (BuiltExperiment one : built) {
                observations.add(batch.observe(one));
            }
            return observations;
        });
    }

    static List<CoverageObservation> observeCoverage(Path scratch, List<Experiment> experiments) throws IOException {
        return inBatches(scratch, experiments, true, (batch, built) -> batch.observeCoverage());
    }

    private interface Observer<T> {
        List<T> observe(ExperimentBatch batch, List<BuiltExperiment> built) throws IOException;
    }

    private static <T> List<T> inBatches(
            Path scratch, List<Experiment> experiments, boolean withJacoco, Observer<T> observer) throws IOException {
        Toolchain tools = Toolchain.unpackTo(scratch.toRealPath());
        List<T> observations = new ArrayList<>();
        try (SourceCompiler compiler = new SourceCompiler(tools.libraries())) {
            for (List<Experiment> together : batches(experiments)) {
                List<BuiltExperiment> built = new ArrayList<>();
                for (Experiment experiment : together) {
                    String word = "shop" + (observations.size() + built.size());
                    built.add(new BuiltExperiment(
                            experiment,
                            ProjectState.of(experiment, Side.BEFORE, word, compiler),
                            ProjectState.of(experiment, Side.AFTER, word, compiler)));
                }
                try (ExperimentBatch batch = new ExperimentBatch(
                        Files.createTempDirectory(scratch.toRealPath(), "batch"), tools, built, withJacoco)) {
                    observations.addAll(observer.observe(batch, built));
                }
            }
        }
        return observations;
    }

    /** A JVM keeps a jar open, so a packaged project shares none. */
    private static List<List<Experiment>> batches(List<Experiment> experiments) {
        List<List<Experiment>> batches = new ArrayList<>();
        List<Experiment> shared = new ArrayList<>();
        for (Experiment experiment : experiments) {
            if (experiment.has(Option.OWN_JVM) || experiment.has(Option.PACKAGED)) {
                batches.add(List.of(experiment));
            } else {
                shared.add(experiment);
            }
        }
        for (int start = 0; start < shared.size(); start += BATCH_SIZE) {
            batches.add(shared.subList(start, Math.min(shared.size(), start + BATCH_SIZE)));
        }
        return batches;
    }
}
