package dev.scope.maven.evidence;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.Evidence;
import dev.scope.internal.evidence.EvidenceStore;
import dev.scope.internal.evidence.Finding;
import dev.scope.internal.evidence.Finding.Result;
import dev.scope.internal.evidence.Gate;
import dev.scope.internal.evidence.Requirement;
import dev.scope.internal.evidence.Standing;
import dev.scope.internal.git.Checkout;
import dev.scope.internal.git.Trees;
import dev.scope.internal.text.Escape;
import dev.scope.maven.settings.Narrowing;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.Survey;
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
public final class Witness {
    private final MavenSession session;
    private final Settings settings;
    private final Survey survey;
    private final Invocation invocation;
    private final EvidenceStore store;
    private final Evidence opening;
    private final boolean hasSwitches;
    private final Map<Requirement, GoalWatch> goals = new LinkedHashMap<>();
    private final TestWatch tests;
    private final Optional<Gate> earlier;
    private boolean marked;

    private Witness(MavenSession session, Settings settings, Survey survey, CheckoutState checkout)
            throws IOException, UsageException {
        this.session = session;
        this.settings = settings;
        this.survey = survey;
        this.invocation = new Invocation(session, settings);
        this.store = new EvidenceStore(settings.store());
        this.hasSwitches = !invocation.switches().isEmpty()
                || !Narrowing.arguments(session).isEmpty();
        this.tests = new TestWatch(session, survey.modules(), checkout, settings.root());
        Gate.Now now = Gates.now(invocation, checkout, settings.audit() ? "" : Gates.baseOf(survey.impact()));
        long started = session.getRequest().getStartTime().toInstant().toEpochMilli();
        this.opening = new Evidence(
                invocation.command(), checkout, now.base(), now.environment(), started, started, List.of());
        boolean reuses = settings.reuse()
                && !settings.audit()
                && !settings.record()
                && settings.shard().isEmpty();
        this.earlier = reuses ? Optional.of(Gates.of(now, Gates.stored(settings), settings)) : Optional.empty();
        for (Requirement required : requirements().checks(survey.impact().policy())) {
            required.check()
                    .filter(check -> !check.isCommand())
                    .ifPresent(check -> goals.put(required, new GoalWatch(session, check.goal())));
        }
    }

    /** Empty unless git shows that the checkout is clean. */
    public static Optional<Witness> of(MavenSession session, Settings settings, Survey survey) {
        Optional<CheckoutState> clean = survey.checkout().filter(CheckoutState::isClean);
        try {
            return clean.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Witness(session, settings, survey, clean.get()));
        } catch (IOException | UsageException e) {
            warn(e);
            return Optional.empty();
        }
    }

    private Requirements requirements() {
        return new Requirements(survey.modules(), opening.checkout(), settings.root());
    }

    /** How an earlier command proved this execution, if the user asked to reuse evidence. */
    public Optional<String> reusable(String module, String execution) {
        return earlier.map(gate -> gate.judge(Requirement.ofTests(module, execution, opening.checkout())))
                .filter(Standing::isValid)
                .map(Standing::detail);
    }

    public synchronized void mojoStarts(MojoExecutionEvent event) {
        tests.mojoStarts(event);
        for (GoalWatch watch : goals.values()) {
            if (watch.follows(event.getExecution())) {
                mark();
                watch.started(event, hasSwitches);
            }
        }
    }

    public synchronized void testsStart(MojoExecutionEvent event) {
        mark();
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
    private void mark() {
        if (!marked) {
            marked = true;
            save(opening.with(
                    Stream.concat(requirements().tests(session.getProjects()).stream(), goals.keySet().stream())
                            .map(required -> required.found(Result.UNFINISHED))
                            .toList(),
                    System.currentTimeMillis()));
        }
    }

    /** Stores the results so far, and returns them with a shard's passes still standing. */
    public synchronized Optional<Evidence> conclude(boolean isShard) {
        if (!marked) {
            return Optional.empty();
        }
        List<Finding> findings = new ArrayList<>(tests.findings());
        boolean wholeReactor = !Narrowing.startsInSubModule(session, settings.root());
        goals.forEach((required, watch) ->
                watch.result(wholeReactor).map(required::found).ifPresent(findings::add));
        Evidence evidence = opening.with(findings, System.currentTimeMillis());
        if (!new Trees(new Checkout(settings.root())).isStill(opening.checkout(), opening.started())) {
            LoggerFactory.getLogger(Witness.class)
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
        LoggerFactory.getLogger(Witness.class)
                .warn("Scope could not record evidence: {}", Escape.console(problem.toString()));
    }
}
