package dev.scope.it.lab;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.footprint.CurrentInputs;
import dev.scope.internal.footprint.ExecutionConfiguration;
import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.FootprintChecker;
import dev.scope.internal.footprint.FootprintRetention;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.Library;
import dev.scope.internal.footprint.RecordedFootprints;
import dev.scope.internal.footprint.RecordingStart;
import dev.scope.internal.footprint.VolatileFiles;
import dev.scope.internal.footprint.coverage.CoverageCarrier;
import dev.scope.internal.footprint.coverage.CoverageStore;
import dev.scope.internal.footprint.coverage.ProbeHits;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyException;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Differences;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Assertions;

/** Calls Scope's core for one experiment as the plugin would: it records and stores footprints, and selects by them. */
final class SelectionUnderTest {
    private static final ExecutionId EXECUTION = new ExecutionId("shop", "test");

    private final Path root;
    private final Toolchain tools;
    private final ProjectState before;
    private final FootprintStore store;
    private final CoverageStore coverage;

    /** A recording whose tests are running. */
    interface Recording {
        /** Stores the footprints, and returns why any are missing. */
        String finish(ExecutionResults results, List<Path> traces) throws IOException;
    }

    SelectionUnderTest(Path root, Path storeFolder, Toolchain tools, ProjectState before) {
        this.root = root;
        this.tools = tools;
        this.before = before;
        this.store = new FootprintStore(storeFolder, Assertions::fail);
        this.coverage = new CoverageStore(storeFolder.resolve("coverage"), Assertions::fail);
    }

    Recording startRecording() throws IOException {
        CurrentInputs inputs = inputs(before);
        RecordingStart start = RecordingStart.of(inputs);
        return (results, traces) -> {
            CompletedExecution run = new CompletedExecution(EXECUTION, results, Optional.empty(), List.of());
            FootprintRetention retention =
                    FootprintRetention.after(run, results.green(), before.tests(), Set.copyOf(before.tests()));
            try (inputs) {
                RecordedFootprints made = RecordedFootprints.of(EXECUTION, retention.earned(), traces, inputs, start);
                store.update(retention.update(made.footprints(), name -> true));
                coverage.update(made.coverage(), name -> true);
                return made.unrecorded().isEmpty() ? "" : "No footprints: " + made.unrecorded();
            } catch (IOException e) {
                return "Not recorded: " + e.getMessage();
            }
        };
    }

    /** Returns what each class's footprint says of the unedited project, by the class's simple name. */
    Map<String, Optional<FootprintStatus>> statusesWithoutEdit() throws IOException {
        return withFootprints(
                before, footprints -> before.tests().stream().collect(toMap(ClassNames::simple, footprints::statusOf)));
    }

    List<Verdict> select(ProjectState after) throws IOException {
        List<String> changed = new ArrayList<>(Differences.of(before.sources(), after.sources()));
        changed.addAll(Differences.of(before.links(), after.links()));
        // An edit of a variable or of a generated file stands for one of the POM.
        changed.add("pom.xml");
        Impact impact = Impact.of(
                policy(),
                new Reactor("", List.of(ReactorModule.standard(EXECUTION.module(), "", List.of()))),
                new ChangeSet(new Base("base", "base"), changed, Set.of()),
                (base, paths) -> paths.stream()
                        .collect(toMap(
                                path -> path,
                                path -> new FileVersions(
                                        Optional.ofNullable(before.sources().get(path)),
                                        Optional.ofNullable(after.sources().get(path))))));
        return withFootprints(
                after,
                footprints -> Selector.ofCompiled(impact, root)
                        .decide(execution(after), footprints)
                        .verdicts());
    }

    /** Returns the stored coverage of the skipped classes, for the project as it is now. */
    CoverageCarrier.Carried carry(ProjectState after, List<Verdict> verdicts, Collection<ProbeHits> measured)
            throws IOException {
        try (CurrentInputs inputs = inputs(after)) {
            return new CoverageCarrier(coverage.read(EXECUTION), (name, any) -> true, inputs.classes(), inputs.names())
                    .carry(
                            verdicts.stream()
                                    .filter(verdict -> !verdict.runs())
                                    .map(Verdict::testClass)
                                    .toList(),
                            measured);
        }
    }

    private <T> T withFootprints(ProjectState state, Function<FootprintChecker, T> question) throws IOException {
        FootprintSet stored = store.read(EXECUTION);
        CurrentInputs inputs = inputs(state);
        try (inputs) {
            return question.apply(new FootprintChecker(() -> stored, () -> inputs));
        }
    }

    private static TestExecution execution(ProjectState state) {
        return new TestExecution(EXECUTION, state.tests(), List.of(), Optional.empty());
    }

    private CurrentInputs inputs(ProjectState state) throws IOException {
        return new CurrentInputs(
                tools.classPath(state.entries(root)),
                new ExecutionConfiguration(
                        Map.of(),
                        Map.of(),
                        tools.libraries().stream()
                                .map(jar -> new Library(jar.getFileName().toString(), "1", jar, 0))
                                .toList(),
                        state.variables(),
                        state.properties(),
                        state.properties().keySet()),
                new FileLocations(
                        root,
                        Path.of(System.getProperty("user.home")),
                        root.resolveSibling("tmp"),
                        Set.of(root.resolve("target"))),
                new VolatileFiles(
                        policy().footprints(),
                        root,
                        () -> Optional.of(List.copyOf(state.sources().keySet())),
                        List.of()));
    }

    private Policy policy() {
        try {
            return PolicyReader.read(root);
        } catch (PolicyException e) {
            throw new AssertionError(e);
        }
    }
}
