package dev.scope.maven.feature.gate;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.feature.gate.EvidenceStore;
import dev.scope.internal.feature.gate.Gate;
import dev.scope.internal.feature.gate.Requirement;
import dev.scope.internal.feature.gate.RequirementStatus;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Finding;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.selection.mode.RunMode;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records the evidence of one build of a clean checkout, from any of Maven's threads. */
public final class EvidenceRecorder {
    private static final Logger LOG = LoggerFactory.getLogger(EvidenceRecorder.class);

    private final MavenSession session;
    private final Settings settings;
    private final BuildAnalysis analysis;
    private final MavenInvocation invocation;
    private final EvidenceStore store;
    private final Evidence initial;
    private final boolean hasSwitches;
    private final boolean isShard;
    private final Map<Requirement, GoalTracker> goals = new LinkedHashMap<>();
    private final TestExecutionTracker tests;
    private final Optional<Gate> earlier;
    private boolean savedAsUnfinished;

    private EvidenceRecorder(
            MavenSession session, Settings settings, RunMode mode, BuildAnalysis analysis, CheckoutState checkout)
            throws IOException {
        this.session = session;
        this.settings = settings;
        this.analysis = analysis;
        this.isShard = mode.shard().isPresent();
        this.invocation = new MavenInvocation(session, settings);
        this.store = new EvidenceStore(settings.store());
        this.hasSwitches = invocation.hasSwitches();
        this.tests = new TestExecutionTracker(session, analysis.modules(), checkout, settings.root());
        Gate.Conditions conditions =
                GateFactory.conditions(invocation, checkout, mode.audit() ? "" : GateFactory.baseOf(analysis.impact()));
        long started = session.getRequest().getStartTime().toInstant().toEpochMilli();
        this.initial = new Evidence(
                invocation.command(),
                checkout,
                conditions.base(),
                conditions.environment(),
                started,
                started,
                List.of());

        this.earlier = mode.reusesEvidence()
                ? Optional.of(GateFactory.of(conditions, GateFactory.stored(settings), settings))
                : Optional.empty();
        for (Requirement required : requirements().checks(analysis.impact().policy())) {
            required.check()
                    .filter(check -> !check.isCommand())
                    .ifPresent(check -> goals.put(required, new GoalTracker(session, check.goal())));
        }
    }

    /** Returns a recorder for the build, or empty if git does not show a clean checkout or a file cannot be read. */
    public static Optional<EvidenceRecorder> of(
            MavenSession session, Settings settings, RunMode mode, BuildAnalysis analysis) {
        Optional<CheckoutState> clean = analysis.checkout().filter(CheckoutState::isClean);
        try {
            return clean.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new EvidenceRecorder(session, settings, mode, analysis, clean.get()));
        } catch (IOException e) {
            warn(e);
            return Optional.empty();
        }
    }

    private Requirements requirements() {
        return new Requirements(analysis.modules(), initial.checkout(), settings.root());
    }

    /**
     * Returns how an earlier command proved this execution, or empty if none did or the user did not ask to reuse
     * evidence.
     */
    public Optional<String> reusable(ExecutionId execution) {
        return earlier.map(gate -> gate.statusOf(Requirement.ofTests(execution, initial.checkout())))
                .filter(RequirementStatus::isValid)
                .map(RequirementStatus::detail);
    }

    public synchronized void mojoStarts(MojoExecutionEvent event) {
        tests.mojoStarts(event);
        for (GoalTracker tracker : goals.values()) {
            if (tracker.follows(event.getExecution())) {
                saveAsUnfinished();
                tracker.started(event, hasSwitches);
            }
        }
    }

    public synchronized void testsStart(MojoExecutionEvent event) {
        saveAsUnfinished();
        tests.testsStart(event);
    }

    /** Notes the result of a test execution. The result counts only once Maven, too, has seen the execution succeed. */
    public synchronized void testsEnd(MojoExecutionEvent event, Result result) {
        tests.testsEnd(event, result);
    }

    public synchronized void mojoSucceeds(MojoExecutionEvent event) {
        tests.mojoSucceeds(event);
        goals.values().stream()
                .filter(tracker -> tracker.follows(event.getExecution()))
                .forEach(tracker -> tracker.succeeded(event));
    }

    /** Notes the goals that pruning dropped from a module, now that the rest of the module has succeeded. */
    public synchronized void dropped(MavenProject project, List<MojoExecution> executions) {
        for (MojoExecution execution : executions) {
            if (TestMojo.isRunBy(execution)) {
                saveAsUnfinished();
                tests.dropped(project, execution);
            }
            for (GoalTracker tracker : goals.values()) {
                if (tracker.follows(execution)) {
                    saveAsUnfinished();
                    tracker.dropped(project, execution, hasSwitches);
                }
            }
        }
    }

    /** Notes that pruning has limited a check to the changed files. */
    public synchronized void limited(MojoExecution execution) {
        goals.values().stream().filter(tracker -> tracker.follows(execution)).forEach(GoalTracker::limited);
    }

    /** Stores every requirement as unfinished, once, before anything can fail. */
    private void saveAsUnfinished() {
        if (!savedAsUnfinished) {
            savedAsUnfinished = true;
            save(initial.with(
                    Stream.concat(requirements().tests(session.getProjects()).stream(), goals.keySet().stream())
                            .map(required -> required.found(Result.UNFINISHED))
                            .toList(),
                    System.currentTimeMillis()));
        }
    }

    /**
     * Stores the results so far and returns them, or returns empty if no test or check has started. A shard's passes
     * are not stored as passes, but the returned evidence keeps them for the merge.
     */
    public synchronized Optional<Evidence> finish() {
        if (!savedAsUnfinished) {
            return Optional.empty();
        }
        List<Finding> findings = new ArrayList<>(tests.findings());
        boolean wholeReactor = !NarrowingArguments.startsInSubModule(session, settings.root());
        goals.forEach((required, tracker) -> tracker.result(wholeReactor)
                .map(result -> required.found(result).prunedIf(tracker.wasPruned()))
                .ifPresent(findings::add));
        Evidence evidence = initial.with(findings, System.currentTimeMillis());
        if (!new GitTrees(new Checkout(settings.root())).isUnchanged(initial.checkout(), initial.started())) {
            if (!session.getResult().hasExceptions()) {
                List<String> changed = GateFactory.uncommitted(settings);
                LOG.warn(
                        "This build does not count for scope:gate, as the checkout changed during it{}",
                        changed.isEmpty()
                                ? "."
                                : ". If a plugin rewrote " + Escape.console(Words.list(changed, 2))
                                        + ", commit the result.");
            }
            evidence = evidence.withPassesAsPartial();
        }
        save(isShard ? evidence.withPassesAsPartial() : evidence);
        return Optional.of(evidence);
    }

    private void save(Evidence evidence) {
        try {
            store.save(evidence);
        } catch (IOException e) {
            warn(e);
        }
    }

    private static void warn(Exception problem) {
        LOG.warn("Scope could not record evidence: {}", Escape.console(problem.toString()));
    }
}
