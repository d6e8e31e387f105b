package dev.scope.maven.extension;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.RunOrder;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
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
import dev.scope.maven.footprint.ExecutionFootprints;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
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
 * One execution of Surefire or Failsafe. Scope runs freshly configured copies in its place, so the original stays
 * untouched, ready to run whole, until a copy has proved exact.
 */
final class ExecutionRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionRunner.class);

    private final ScopedBuild build;
    private final MojoExecutionEvent event;
    private final MavenPluginManager plugins;
    private final TestMojo original;
    private final String module;
    private final String name;
    private final OutputFolder folder;

    ExecutionRunner(ScopedBuild build, MojoExecutionEvent event, MavenPluginManager plugins) {
        this.build = build;
        this.event = event;
        this.plugins = plugins;
        this.original = new TestMojo(event.getMojo());
        this.module = build.idOf(event.getProject());
        MojoExecution mojo = event.getExecution();
        this.name = DeclaredTests.nameOf(mojo.getArtifactId(), mojo.getExecutionId());
        this.folder = Publisher.folderOf(event.getProject());
    }

    void runInPlaceOfOriginal() throws MojoExecutionException {
        List<String> scanned;
        TestExecution execution;
        try {
            if (original.isSkipped() || hasRunBefore()) {
                return;
            }
            scanned = original.scan();
            execution = new TestExecution(
                    module,
                    name,
                    scanned,
                    build.analysis().modules().resolvedLinks(event.getProject()),
                    original.indivisible());
        } catch (UnsupportedSurefireException e) {
            build.warn(name + " of " + module + " ran untouched and is not counted here: " + cannotNarrow(e));
            recordEvidence(Result.PARTIAL);
            return;
        }
        try (ExecutionFootprints footprints = build.footprints(event, original, execution)) {
            runInPlaceOfOriginal(execution, scanned, footprints);
        } catch (IOException | UsageException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private void runInPlaceOfOriginal(TestExecution execution, List<String> scanned, ExecutionFootprints footprints)
            throws MojoExecutionException, UsageException {
        ExecutionDecision decision = build.decide(execution, footprints);
        Optional<MojoFactory> copies = Optional.empty();
        try {
            copies = prepare(decision, scanned, footprints.choose(decision.selected()));
        } catch (UnsupportedSurefireException | IOException e) {
            decision = build.widen(execution, Fallback.unavailable(cannotNarrow(e), ""));
            build.record(CompletedExecution.unsupervised(module, name, cannotNarrow(e), List.of()));
        }
        announce(decision);
        if (copies.isPresent()) {
            build.evidenceRecorder().ifPresent(evidenceRecorder -> evidenceRecorder.testsStart(event));
            recordEvidence(run(copies.get(), footprints));
        } else if (decision.verdicts().stream()
                .noneMatch(verdict -> verdict.reason().rule() == Rule.REUSED)) {
            // Of an original that runs itself, Scope cannot tell whether it ignored a failure.
            recordEvidence(
                    decision.selected().isEmpty()
                                    && (!decision.whole()
                                            || execution.indivisible().isEmpty())
                            ? Result.PASSED
                            : Result.PARTIAL);
        }
    }

    private void recordEvidence(Result result) {
        build.evidenceRecorder().ifPresent(evidenceRecorder -> {
            evidenceRecorder.testsStart(event);
            evidenceRecorder.testsEnd(event, result);
        });
    }

    /** Surefire runs one configuration once, as in "mvn test verify". The copies would not know. */
    private boolean hasRunBefore() {
        boolean before = !build.claimConfiguration(module + " " + original.checksum());
        if (before) {
            original.silence();
            LOG.info("Scope leaves out {}, which has already been run for this configuration", name);
        }
        return before;
    }

    /** Silences the original unless it is to run itself, and returns the copies to run, if any class is left. */
    private Optional<MojoFactory> prepare(ExecutionDecision decision, List<String> scanned, Set<String> recorded)
            throws IOException, MojoExecutionException {
        Optional<Path> unwritten = original.summaryFile().filter(build::claimSummary);
        if (unwritten.isPresent()) {
            FailsafeSummary.EMPTY.write(unwritten.get());
        }
        if (decision.whole()
                && scanned.isEmpty()
                && decision.execution().indivisible().isEmpty()) {
            return Optional.empty();
        }
        Optional<MojoFactory> copies = Optional.empty();
        if (decision.whole() || !decision.selected().isEmpty()) {
            TestOptions options = original.options();
            Set<String> selected = Set.copyOf(decision.selected());
            List<String> classes = scanned.stream().filter(selected::contains).toList();
            if (build.ordersClasses() && options.defaultOrder() && !namesAnOrder()) {
                classes = RunOrder.of(
                        classes,
                        decision,
                        build.timingsForOrder(),
                        recorded,
                        options.forks() == TestOptions.Forks.SEVERAL);
            }
            copies = Optional.of(new MojoFactory(
                    plugins,
                    event,
                    decision,
                    classes,
                    !classes.equals(scanned.stream().filter(selected::contains).toList())));
            folder.create();
        }
        original.silence();
        return copies;
    }

    /** The user may have asked for the default order by name. */
    private boolean namesAnOrder() {
        Xpp3Dom order = event.getExecution().getConfiguration().getChild("runOrder");
        String value = order == null ? "" : Objects.requireNonNullElse(order.getValue(), "");
        String property = value.replaceAll("^\\$\\{|}$", "");
        return !value.isEmpty()
                && (property.equals(value)
                        || event.getSession().getUserProperties().containsKey(property)
                        || event.getProject().getProperties().containsKey(property));
    }

    private Result run(MojoFactory copies, ExecutionFootprints footprints)
            throws MojoExecutionException, UsageException {
        TestOptions options = original.options();
        Path attempts = folder.path().resolve(name);
        SupervisionRequest.MojoSource mojos = footprints.recording(copies, attempts);
        if (options.forks() == TestOptions.Forks.NONE) {
            build.record(CompletedExecution.unsupervised(module, name, "its tests run in Maven's own JVM", List.of()));
            copies.configure(AttemptPlan.first(copies.classes())).execute();
            return options.ignoresFailures() ? Result.PARTIAL : failedInSummary() ? Result.FAILED : Result.PASSED;
        }
        Path top = TopProject.of(event.getSession()).getBasedir().toPath();
        try {
            SupervisionResult supervision = new Supervisor(new SupervisionRequest(
                            module, name, copies.classes(), options, attempts, build.classTimeout(), top, mojos))
                    .run();
            footprints.conclude(supervision, copies.classes(), attempts);
            return conclude(supervision);
        } catch (IOException | UnsupportedSurefireException e) {
            throw new MojoExecutionException(
                    "Scope could not see " + name + " through: " + e + ". To build without Scope, add -Dscope.skip.",
                    e);
        }
    }

    /** Failsafe's verdict waits for failsafe:verify, so that post-integration-test can clean up. */
    private Result conclude(SupervisionResult supervision) throws IOException, MojoExecutionException {
        build.record(supervision.execution());
        Optional<Path> summaryFile = original.summaryFile();
        if (summaryFile.isPresent()) {
            FailsafeSummary.read(summaryFile.get()).plus(supervision.summary()).write(summaryFile.get());
            supervision.unfinished().ifPresent(why -> build.failAtVerify(module, why));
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
        build.record(decision);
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
            folder.write(name + ".txt", list);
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
