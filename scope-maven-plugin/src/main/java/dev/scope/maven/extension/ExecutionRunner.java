package dev.scope.maven.extension;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.AttemptsFolder;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.RunOrder;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.selection.CoverageLookup;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.dependency.CompiledTests;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.supervisor.SupervisionRequest;
import dev.scope.maven.execution.supervisor.SupervisionResult;
import dev.scope.maven.execution.supervisor.Supervisor;
import dev.scope.maven.execution.surefire.FailsafeSummary;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.TestOptions;
import dev.scope.maven.execution.surefire.UnsupportedSurefireException;
import dev.scope.maven.footprint.ExecutionCoverage;
import dev.scope.maven.footprint.ExecutionFootprints;
import dev.scope.maven.footprint.ExecutionInputs;
import dev.scope.maven.footprint.FootprintNotes;
import dev.scope.maven.footprint.FootprintRecording;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.TopProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one execution of Surefire or Failsafe. Scope runs freshly configured copies of the mojo, so the original stays
 * untouched, ready to run whole, until a copy has proved to run exactly the selected classes.
 */
final class ExecutionRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionRunner.class);

    private final ScopedBuild build;
    private final MojoExecutionEvent event;
    private final MavenPluginManager plugins;
    private final TestMojo original;
    private final ExecutionId id;
    private final OutputFolder folder;
    private final AttemptsFolder attempts;

    ExecutionRunner(ScopedBuild build, MojoExecutionEvent event, MavenPluginManager plugins) {
        this.build = build;
        this.event = event;
        this.plugins = plugins;
        this.original = new TestMojo(event.getMojo());
        this.id = build.analysis().modules().id(event.getProject(), event.getExecution());
        this.folder = OutputFolders.of(event.getProject());
        this.attempts = new AttemptsFolder(folder.path().resolve(id.name()));
    }

    void runInPlaceOfOriginal() throws MojoExecutionException {
        build.moduleRecorder().ifPresent(recorder -> recorder.started(id));
        List<String> scanned;
        TestExecution execution;
        try {
            if (original.isSkipped() || hasRunBefore()) {
                return;
            }
            scanned = original.scan();
            CompiledTests tests = original.inspect(scanned);
            execution = new TestExecution(
                    id,
                    tests.classes(),
                    build.analysis().modules().resolvedLinks(event.getProject()),
                    original.indivisible(),
                    tests.dependencies());
        } catch (UnsupportedSurefireException e) {
            build.results().warn(id.describe() + " ran untouched and is not counted here: " + cannotNarrow(e));
            recordEvidence(Result.PARTIAL);
            build.moduleRecorder().ifPresent(recorder -> recorder.unproven(id.module()));
            return;
        }
        try (attempts;
                ExecutionInputs inputs = build.footprints()
                        .inputs(event, original, build.analysis().modules(), footprintPolicy())) {
            runInPlaceOfOriginal(execution, scanned, inputs);
        } catch (IOException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private FootprintPolicy footprintPolicy() {
        return build.analysis().impact().policy().footprints();
    }

    private void runInPlaceOfOriginal(TestExecution execution, List<String> scanned, ExecutionInputs inputs)
            throws MojoExecutionException {
        ExecutionFootprints footprints = new ExecutionFootprints(
                build.footprints(),
                execution,
                inputs,
                build.selector(),
                build.options().mode().record());
        ExecutionCoverage coverage =
                new ExecutionCoverage(build.footprints(), build.options(), execution, inputs, footprints::stored);
        ExecutionDecision decision = decide(
                execution.indivisible().isPresent()
                        ? execution.with(inputs.existing(footprints.stored().membersOfTheSuite()))
                        : execution,
                footprints,
                coverage);
        FootprintRecording recording = new FootprintRecording(
                build.footprints(),
                recordingOptions(execution),
                inputs,
                footprints,
                coverage,
                decision,
                attempts.path());
        Optional<MojoFactory> mojos = Optional.empty();
        try {
            mojos = prepare(decision, scanned, recording.classes());
        } catch (UnsupportedSurefireException | IOException e) {
            decision = widen(execution, Fallback.unavailable(cannotNarrow(e), ""));
            build.results().add(CompletedExecution.unsupervised(id, cannotNarrow(e), List.of()));
        }
        announce(decision);
        // A pass is only partial if another machine's footprints skipped a class. So it is if any footprint did in a
        // build without a usable base, as the gate takes the evidence of such a build for that of a full run.
        boolean isPartialEvidence = footprints.noteTolerated(decision)
                || (build.analysis().impact().fallback().isPresent()
                        && !decision.decidedBy(Rule.FOOTPRINT_HOLDS).isEmpty());
        // When the original mojo runs, Scope cannot tell whether it ignored a failure.
        boolean nothingRuns = decision.selected().isEmpty()
                && (!decision.whole() || execution.indivisible().isEmpty());
        Result result = nothingRuns ? Result.PASSED : Result.PARTIAL;
        try {
            if (mojos.isPresent()) {
                build.evidence().ifPresent(evidence -> evidence.testsStart(event));
                result = run(mojos.get(), recording);
            }
        } finally {
            coverage.complete(decision, build.selector().completesCoverageOf(id.module()));
        }
        if (!decision.reusesEvidence()) {
            recordEvidence(result == Result.PASSED && isPartialEvidence ? Result.PARTIAL : result);
        }
        if (build.moduleRecorder().isPresent() && result == Result.PASSED) {
            build.moduleRecorder().get().passed(decision.execution(), recording::holding, inputs::otherJdk);
        } else {
            build.moduleRecorder().ifPresent(recorder -> recorder.unproven(id.module()));
        }
    }

    /**
     * Decides which classes of the execution run, and notes the open footprints among those that the build looks at.
     */
    private ExecutionDecision decide(TestExecution execution, ExecutionFootprints footprints, CoverageLookup coverage) {
        ExecutionDecision selected = build.selector()
                .select(
                        execution,
                        footprints.checker(),
                        coverage,
                        footprints.localRuns(),
                        failure -> widen(execution, failure));
        ExecutionDecision decision =
                build.selector().applyMode(selected, build.evidence().flatMap(evidence -> evidence.reusable(id)));
        FootprintNotes notes = build.footprints().notes();
        notes.addOpen(footprints::stored, footprintPolicy().inferred() ? selected.leftToFootprints() : List.of());
        notes.addOpen(
                footprints::stored,
                build.options().recordsForMain() && !build.options().isolate() ? decision.selected() : List.of());
        return decision;
    }

    /** Returns the build's options, without {@code scope.isolate} if a JVM for each class would break the tests. */
    private BuildOptions recordingOptions(TestExecution execution) {
        BuildOptions options = build.options();
        if (!options.mode().record()
                || !options.isolate()
                || !execution.dependencies().needOneJvm()) {
            return options;
        }
        build.results()
                .warn(id.describe()
                        + " ignores scope.isolate: its TestNG classes depend on each other, so they share a JVM");
        return options.withoutIsolation();
    }

    /** Returns the decision to run the whole execution, and says why in the summary. */
    private ExecutionDecision widen(TestExecution execution, Fallback fallback) {
        build.results().warn(id.describe() + " ran all its tests: " + fallback.reason());
        return ExecutionDecision.everything(execution, fallback);
    }

    private void recordEvidence(Result result) {
        build.evidence().ifPresent(evidenceRecorder -> {
            evidenceRecorder.testsStart(event);
            evidenceRecorder.testsEnd(event, result);
        });
    }

    /**
     * Returns whether the module has already run this configuration, as in {@code mvn test verify}, and if so silences
     * the original. Surefire runs a configuration only once, but fresh copies of the mojo would not know.
     */
    private boolean hasRunBefore() {
        boolean before = !build.surefire().addConfiguration(id.module(), original.checksum());
        if (before) {
            build.surefire().silence(event);
            LOG.info("Scope leaves out {}, which has already been run for this configuration", id.name());
        }
        return before;
    }

    /**
     * Silences the original mojo unless it is to run itself. Returns the factory of the copies that run in its place,
     * or empty if no class is left to run.
     */
    private Optional<MojoFactory> prepare(ExecutionDecision decision, List<String> scanned, Set<String> recorded)
            throws IOException, MojoExecutionException {
        Optional<Path> unwritten = original.summaryFile().filter(build.surefire()::addSummaryFile);
        if (unwritten.isPresent()) {
            FailsafeSummary.EMPTY.write(unwritten.get());
        }
        if (decision.whole()
                && decision.verdicts().isEmpty()
                && decision.execution().indivisible().isEmpty()) {
            return Optional.empty();
        }
        Optional<MojoFactory> mojos = Optional.empty();
        if (decision.whole() || !decision.selected().isEmpty()) {
            Set<String> selected = Set.copyOf(decision.selected());
            List<String> inScanOrder =
                    scanned.stream().filter(selected::contains).toList();
            List<String> classes = inRunOrder(inScanOrder, decision, recorded);
            mojos = Optional.of(
                    new MojoFactory(plugins, event, decision, scanned, classes, !classes.equals(inScanOrder)));
            folder.create();
        }
        build.surefire().silence(event);
        return mojos;
    }

    private List<String> inRunOrder(List<String> classes, ExecutionDecision decision, Set<String> recorded) {
        TestOptions options = original.options();
        if (!build.options().ordersClasses() || !options.defaultOrder() || hasExplicitRunOrder()) {
            return classes;
        }
        Timings timings = build.timingsForOrder().get();
        RunOrder.Schedule schedule = options.schedule();
        return schedule != RunOrder.Schedule.SEVERAL_FORKS
                        && build.options().carriesCoverage()
                        && original.measuresCoverage()
                ? RunOrder.failedFirst(classes, decision, timings)
                : RunOrder.of(classes, decision, timings, recorded, schedule);
    }

    /** Returns whether the user has set {@code runOrder}, even if only to its default value. */
    private boolean hasExplicitRunOrder() {
        Xpp3Dom order = event.getExecution().getConfiguration().getChild("runOrder");
        String value = order == null ? "" : Objects.requireNonNullElse(order.getValue(), "");
        String property = value.replaceAll("^\\$\\{|}$", "");
        return !value.isEmpty()
                && (property.equals(value)
                        || event.getSession().getUserProperties().containsKey(property)
                        || event.getProject().getProperties().containsKey(property));
    }

    private Result run(MojoFactory mojos, FootprintRecording recording) throws MojoExecutionException {
        TestOptions options = original.options();

        if (options.forks() == TestOptions.Forks.NONE) {
            build.results().add(CompletedExecution.unsupervised(id, "its tests run in Maven's own JVM", List.of()));
            mojos.configure(AttemptPlan.first(mojos.classes())).execute();
            return options.ignoresFailures() ? Result.PARTIAL : failedInSummary() ? Result.FAILED : Result.PASSED;
        }
        Path top = TopProject.of(event.getSession()).getBasedir().toPath();
        try {
            SupervisionResult supervision = new Supervisor(new SupervisionRequest(
                            id,
                            mojos.classes(),
                            options,
                            attempts.path(),
                            build.options().classTimeout(),
                            build.options().recovers(),
                            top,
                            recording.withRecorder(mojos),
                            mojos.dependencies()))
                    .run();
            recording.store(supervision);
            return conclude(supervision);
        } catch (IOException | UnsupportedSurefireException e) {
            throw new MojoExecutionException(
                    "Scope could not finish running " + id.name() + ": " + e
                            + ". To build without Scope, add -Dscope.skip.",
                    e);
        }
    }

    /**
     * Reports a supervised execution's result to the build. A failure of Surefire is thrown at once. Failsafe's verdict
     * waits for {@code failsafe:verify}, so that {@code post-integration-test} can clean up.
     */
    private Result conclude(SupervisionResult supervision) throws IOException, MojoExecutionException {
        build.results().add(supervision.execution());
        Optional<Path> summaryFile = original.summaryFile();
        if (summaryFile.isPresent()) {
            FailsafeSummary.read(summaryFile.get()).plus(supervision.summary()).write(summaryFile.get());
            supervision.unfinished().ifPresent(why -> build.surefire().failAtVerify(id.module(), why));
        } else if (supervision.failure().isPresent()) {
            throw supervision.failure().get();
        } else if (supervision.unfinished().isPresent()) {
            throw new MojoExecutionException(supervision.unfinished().get());
        }
        boolean unknown = supervision.execution().unsupervised().isPresent() && supervision.ignoresFailures();
        return supervision.passed() ? Result.PASSED : unknown ? Result.PARTIAL : Result.FAILED;
    }

    private boolean failedInSummary() throws MojoExecutionException {
        Optional<Path> file = original.summaryFile();
        try {
            return file.isPresent() && FailsafeSummary.read(file.get()).failed();
        } catch (IOException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private void announce(ExecutionDecision decision) {
        build.results().add(decision);
        if (decision.verdicts().isEmpty() && decision.whole()) {
            return;
        }
        if (build.analysis().impact().fallback().isEmpty() || decision.skipsAny()) {
            LOG.info(
                    "Scope selected {} of {}",
                    decision.selected().size(),
                    Words.count(decision.verdicts().size(), "test class"));
        }
        String list = decision.selected().stream().map(test -> test + "\n").collect(Collectors.joining());
        try {
            folder.write(id.name() + ".txt", list);
        } catch (IOException e) {
            LOG.warn("Scope could not write the list of classes: {}", Escape.console(e.toString()));
        }
    }

    private String cannotNarrow(Exception problem) {
        LOG.debug("Scope cannot narrow this execution", problem);
        MojoExecution mojo = event.getExecution();
        return "Scope cannot narrow " + mojo.getArtifactId() + " " + mojo.getVersion() + " (" + problem.getMessage()
                + ")";
    }
}
