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
import org.slf4j.LoggerFactory;

/** Records the evidence of one build of a clean checkout, from any of Maven's threads. */
public final class EvidenceRecorder {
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
        this.hasSwitches = !invocation.switches().isEmpty()
                || !NarrowingArguments.arguments(session).isEmpty();
        this.tests = new TestExecutionTracker(session, analysis.modules(), checkout, settings.root());
        Gate.Conditions now =
                GateFactory.conditions(invocation, checkout, mode.audit() ? "" : GateFactory.baseOf(analysis.impact()));
        long started = session.getRequest().getStartTime().toInstant().toEpochMilli();
        this.initial = new Evidence(
                invocation.command(), checkout, now.base(), now.environment(), started, started, List.of());

        this.earlier = mode.reusesEvidence()
                ? Optional.of(GateFactory.of(now, GateFactory.stored(settings), settings))
                : Optional.empty();
        for (Requirement required : requirements().checks(analysis.impact().policy())) {
            required.check()
                    .filter(check -> !check.isCommand())
                    .ifPresent(check -> goals.put(required, new GoalTracker(session, check.goal())));
        }
    }

    /** Empty unless git shows that the checkout is clean. */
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

    /** How an earlier command proved this execution, if the user asked to reuse evidence. */
    public Optional<String> reusable(ExecutionId execution) {
        return earlier.map(gate -> gate.statusOf(Requirement.ofTests(execution, initial.checkout())))
                .filter(RequirementStatus::isValid)
                .map(RequirementStatus::detail);
    }

    public synchronized void mojoStarts(MojoExecutionEvent event) {
        tests.mojoStarts(event);
        for (GoalTracker watch : goals.values()) {
            if (watch.follows(event.getExecution())) {
                saveAsUnfinished();
                watch.started(event, hasSwitches);
            }
        }
    }

    public synchronized void testsStart(MojoExecutionEvent event) {
        saveAsUnfinished();
        tests.testsStart(event);
    }

    /** The result stands once Maven, too, has seen the execution succeed. */
    public synchronized void testsEnd(MojoExecutionEvent event, Result result) {
        tests.testsEnd(event, result);
    }

    public synchronized void mojoSucceeds(MojoExecutionEvent event) {
        tests.mojoSucceeds(event);
        goals.values().stream()
                .filter(watch -> watch.follows(event.getExecution()))
                .forEach(watch -> watch.succeeded(event));
    }

    /** Stores everything as unfinished, before anything can fail. */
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

    /** Stores the results so far, and returns them with a shard's passes still standing. */
    public synchronized Optional<Evidence> finish() {
        if (!savedAsUnfinished) {
            return Optional.empty();
        }
        List<Finding> findings = new ArrayList<>(tests.findings());
        boolean wholeReactor = !NarrowingArguments.startsInSubModule(session, settings.root());
        goals.forEach((required, watch) ->
                watch.result(wholeReactor).map(required::found).ifPresent(findings::add));
        Evidence evidence = initial.with(findings, System.currentTimeMillis());
        if (!new GitTrees(new Checkout(settings.root())).isUnchanged(initial.checkout(), initial.started())) {
            LoggerFactory.getLogger(EvidenceRecorder.class)
                    .warn("Scope keeps no evidence of a pass, as tracked files changed during the build.");
            evidence = evidence.unmerged();
        }
        save(isShard ? evidence.unmerged() : evidence);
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
        LoggerFactory.getLogger(EvidenceRecorder.class)
                .warn("Scope could not record evidence: {}", Escape.console(problem.toString()));
    }
}
