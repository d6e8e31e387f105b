package dev.scope.it.lab;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.Attempt;
import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.coverage.JacocoFile;
import dev.scope.internal.footprint.coverage.ProbeHits;
import dev.scope.internal.footprint.recording.RecorderConfigFile;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.protocol.RecorderSetting;
import dev.scope.it.lab.Experiment.Option;
import dev.scope.maven.execution.supervisor.AgentJars;
import dev.scope.maven.execution.supervisor.RecorderInstaller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One project folder, and the JVMs in which a batch of experiments takes turns in it. */
final class ExperimentBatch implements AutoCloseable {
    private final Path scratch;
    private final Path root;
    private final Toolchain tools;
    private final Path recorded;
    private final Path probes;
    private final boolean measuresCoverage;
    private final List<BuiltExperiment> experiments;
    private final Map<Side, List<SharedFork>> forks = new EnumMap<>(Side.class);

    /** An experiment with its project on both sides of the edit. */
    record BuiltExperiment(Experiment experiment, ProjectState before, ProjectState after) {
        ProjectState on(Side side) {
            return side == Side.BEFORE ? before : after;
        }
    }

    private record TestRun(ExecutionResults results, List<Path> traces, String output) {}

    /** Tells the recorder about the classes of all experiments, as it reads its configuration only once. */
    ExperimentBatch(Path scratch, Toolchain tools, List<BuiltExperiment> experiments, boolean measuresCoverage)
            throws IOException {
        this.measuresCoverage = measuresCoverage;
        this.scratch = scratch;
        this.root = Files.createDirectories(scratch.resolve("the project"));
        this.tools = tools;
        this.recorded = scratch.resolve("recorded");
        this.experiments = experiments;
        this.probes = AgentJars.probes(recorded);
        for (BuiltExperiment built : experiments) {
            built.before().addBuiltFilesTo(root);
        }
        try (ClassPath classPath = tools.classPath(experiments.get(0).before().entries(root))) {
            RecorderConfigFile.write(
                    recorded,
                    classPath,
                    Map.of(
                            RecorderSetting.IGNORE,
                            List.of(recorded),
                            RecorderSetting.COVERAGE,
                            measuresCoverage ? List.of(dataOf(Side.BEFORE, 0)) : List.of(),
                            RecorderSetting.TEMP,
                            List.of(scratch.resolve("tmp"))));
        }
    }

    Observation observe(BuiltExperiment built) throws IOException {
        Experiment experiment = built.experiment();
        Path folder = Files.createTempDirectory(scratch, "experiment");
        SelectionUnderTest scope = new SelectionUnderTest(root, folder, tools, built.before());

        built.before().replaceContentOf(root);
        SelectionUnderTest.Recording recording = scope.startRecording();
        TestRun before = run(built, Side.BEFORE, experiment.has(Option.ISOLATED), folder);
        String problems = recording.finish(before.results(), before.traces());
        if (experiment.has(Option.PACKAGED)) {
            // Windows cannot delete a jar that a JVM has open.
            forks.get(Side.BEFORE).forEach(SharedFork::close);
        }
        built.before().replaceContentOf(root);
        Map<String, Optional<FootprintStatus>> withoutEdit = scope.statusesWithoutEdit();

        built.after().replaceContentOf(root);
        List<Verdict> verdicts = scope.select(built.after());
        TestRun after = run(built, Side.AFTER, experiment.has(Option.FAILS_ALONE), folder);
        return new Observation(
                experiment,
                bySimpleName(before.results().classes(), ClassResult::name),
                bySimpleName(after.results().classes(), ClassResult::name),
                withoutEdit,
                bySimpleName(verdicts, Verdict::testClass),
                (before.output() + problems + after.output()).strip());
    }

    /** Records each experiment, and after its edit runs all classes in one JVM and the selected ones in another. */
    List<CoverageObservation> observeCoverage() throws IOException {
        Map<SelectionUnderTest, List<Verdict>> selections = new LinkedHashMap<>();
        for (BuiltExperiment built : experiments) {
            Path folder = Files.createTempDirectory(scratch, "experiment");
            SelectionUnderTest scope = new SelectionUnderTest(root, folder, tools, built.before());
            built.before().replaceContentOf(root);
            SelectionUnderTest.Recording recording = scope.startRecording();
            TestRun before = run(built, Side.BEFORE, false, folder);
            assertThat(recording.finish(before.results(), before.traces())).isEmpty();
            built.after().replaceContentOf(root);
            List<Verdict> verdicts = scope.select(built.after());
            selections.put(scope, verdicts);
            TestRun after = run(built, Side.AFTER, false, folder);
            assertThat(before.results().green() && after.results().green())
                    .as("%s%n%s%s", built.experiment(), before.results(), after.results())
                    .isTrue();
            fork(Side.AFTER, 1)
                    .run(
                            built.experiment().framework,
                            verdicts.stream()
                                    .filter(Verdict::runs)
                                    .map(Verdict::testClass)
                                    .toList(),
                            Files.createDirectory(folder.resolve("selected")));
        }
        Collection<ProbeHits> full = finish(0);
        Collection<ProbeHits> measured = finish(1);
        List<CoverageObservation> observations = new ArrayList<>();
        for (Map.Entry<SelectionUnderTest, List<Verdict>> selection : selections.entrySet()) {
            BuiltExperiment built = experiments.get(observations.size());
            built.after().replaceContentOf(root);
            observations.add(CoverageObservation.of(
                    built,
                    selection.getValue(),
                    selection.getKey().carry(built.after(), selection.getValue(), measured),
                    measured,
                    full));
        }
        return observations;
    }

    private Collection<ProbeHits> finish(int fork) throws IOException {
        fork(Side.AFTER, fork).finish();
        return new JacocoFile(dataOf(Side.AFTER, fork), true).read();
    }

    private Path dataOf(Side side, int fork) {
        return scratch.resolve(side.name() + fork + ".exec");
    }

    private static <T> Map<String, T> bySimpleName(List<T> values, Function<T, String> name) {
        return values.stream().collect(toMap(name.andThen(ClassNames::simple), value -> value));
    }

    /**
     * Runs an experiment's test classes. If they must run apart, each gets another JVM, which it shares with other
     * experiments.
     */
    private TestRun run(BuiltExperiment built, Side side, boolean apart, Path folder) throws IOException {
        List<String> classes = built.on(side).tests();
        List<List<String>> parts = apart ? classes.stream().map(List::of).toList() : List.of(classes);
        Path results = Files.createDirectory(folder.resolve(side.name()));
        StringBuilder output = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            output.append(fork(side, i).run(built.experiment().framework, parts.get(i), results));
        }
        AttemptLedgers ledgers = new AttemptLedgers(results, false);
        ledgers.readNewLines();
        assertThat(ledgers.whyUnreliable()).as("%s", output).isEmpty();
        Attempt attempt = ledgers.attempt(AttemptPlan.first(classes), Optional.empty(), false);
        List<Path> traces = side == Side.BEFORE ? RecorderInstaller.traces(results) : List.of();
        return new TestRun(ExecutionResults.of(List.of(attempt)), traces, output.toString());
    }

    private SharedFork fork(Side side, int index) throws IOException {
        List<SharedFork> started = forks.computeIfAbsent(side, first -> new ArrayList<>());
        if (index == started.size()) {
            List<String> options = new ArrayList<>(
                    tools.classPathOptions(experiments.get(0).on(side).entries(root)));
            options.add("-Djava.io.tmpdir=" + Files.createDirectories(scratch.resolve("tmp")));
            if (side == Side.BEFORE) {
                options.add("-Xbootclasspath/a:" + probes);
            }
            if (measuresCoverage) {
                options.add(tools.jacocoOption(dataOf(side, index)));
            }
            Map<String, String> variables = new HashMap<>();
            for (BuiltExperiment built : experiments) {
                variables.putAll(built.on(side).variables());
                built.on(side).properties().forEach((name, value) -> options.add("-D" + name + "=" + value));
            }
            started.add(new SharedFork(root, tools.agent(), recorded.resolve(side.name() + index), options, variables));
        }
        return started.get(index);
    }

    @Override
    public void close() {
        forks.values().forEach(started -> started.forEach(SharedFork::close));
    }
}
