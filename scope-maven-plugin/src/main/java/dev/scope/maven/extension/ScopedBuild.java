package dev.scope.maven.extension;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Accounts;
import dev.scope.internal.account.DecisionJson;
import dev.scope.internal.account.Provenance;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.evidence.Evidence;
import dev.scope.internal.reactor.Coverage;
import dev.scope.internal.run.ExecutionOutcome;
import dev.scope.internal.selection.Bearings;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Execution;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.shard.Shard;
import dev.scope.internal.store.UnusableFileException;
import dev.scope.internal.timing.Timings;
import dev.scope.internal.timing.TimingsJson;
import dev.scope.maven.evidence.Witness;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.ExecutionFootprints;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.TopProject;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.surefire.TestMojo;
import dev.scope.maven.survey.KnownTimings;
import dev.scope.maven.survey.Survey;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Decides the executions of one build and collects the decisions, from any of Maven's threads. */
final class ScopedBuild {
    private final MavenSession session;
    private final Settings settings;
    private final Survey survey;
    private final Map<String, Map<String, ExecutionDecision>> decisionsByModule = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Path> summaryFiles = new HashSet<>();
    private final Set<String> configurations = new HashSet<>();
    private final Map<List<String>, ExecutionOutcome> outcomes = new LinkedHashMap<>();
    private final Map<String, String> unfinishedByModule = new HashMap<>();
    private final KnownTimings timings;
    private final BuildFootprints footprints;
    private final Timings lastRun;
    private final int classTimeout;
    private final boolean ordersClasses;
    private final boolean updatesTimings;
    private final boolean audit;
    private final Optional<Shard> shard;
    private @Nullable Selector selector;
    private @Nullable Sharding sharding;
    private @Nullable Timings timingsForOrder;
    private Optional<Witness> witness = Optional.empty();
    private boolean ranContracts;

    ScopedBuild(MavenSession session, Settings settings, Survey survey) throws UsageException {
        this.session = session;
        this.classTimeout = settings.classTimeout();
        this.ordersClasses = settings.order();
        this.updatesTimings = settings.updateTimings();
        this.audit = settings.audit();
        this.shard = settings.shard();
        this.timings = new KnownTimings(settings);
        this.footprints = new BuildFootprints(settings);
        this.lastRun = lastRun(session);
        this.settings = settings;
        this.survey = survey;
        session.getProjects().forEach(project -> decisionsByModule.put(idOf(project), new LinkedHashMap<>()));
    }

    /** Read before {@code mvn clean} can delete it. */
    private static Timings lastRun(MavenSession session) {
        try {
            return TimingsJson.read(
                    Publisher.folderOf(TopProject.of(session)).path().resolve(KnownTimings.FILE));
        } catch (UnusableFileException e) {
            return Timings.NONE;
        }
    }

    /** Waits for git and splits the work, the first time. Call it before the build writes anything. */
    synchronized Sharding prepare() {
        if (sharding == null) {
            survey.impact();
            witness = Witness.of(session, settings, survey);
            boolean failsafe = Goals.mayRunFailsafe(session);
            sharding = new Sharding(
                    shard,
                    survey,
                    () -> timings.stored()
                            .retaining(key -> failsafe || !key.execution().startsWith("failsafe-")),
                    footprints,
                    audit);
        }
        return sharding;
    }

    /** Empty if the build can give no evidence. */
    synchronized Optional<Witness> witness() {
        return witness;
    }

    /** Scope's goals have a copy of its classes, and meet the extension only in files. */
    synchronized void beforeOwnGoal(String goal) {
        ranContracts |= goal.equals("contracts");
        if (goal.equals("gate")) {
            witness.ifPresent(own -> own.conclude(shard.isPresent()));
        }
    }

    synchronized Timings timingsForOrder() {
        if (timingsForOrder == null) {
            timingsForOrder = timings.stored().updatedWith(lastRun);
        }
        return timingsForOrder;
    }

    boolean ordersClasses() {
        return ordersClasses;
    }

    int classTimeout() {
        return classTimeout;
    }

    Survey survey() {
        return survey;
    }

    String idOf(MavenProject project) {
        return survey.modules().id(project);
    }

    ExecutionFootprints footprints(MojoExecutionEvent event, TestMojo mojo, Execution execution) {
        return new ExecutionFootprints(footprints, event, mojo, survey, settings, execution);
    }

    ExecutionDecision decide(Execution execution, Bearings bearings) {
        ExecutionDecision selected = select(execution, bearings);
        // A coverage threshold needs the data of tests that really ran.
        Optional<String> proof = witness()
                .flatMap(own -> own.reusable(execution.module(), execution.name()))
                .filter(valid ->
                        survey.impact().reactor().module(execution.module()).coverage() != Coverage.THRESHOLD);
        return proof.isPresent()
                ? selected.reused(proof.get())
                : prepare().narrow(audit ? selected.audited() : selected);
    }

    private ExecutionDecision select(Execution execution, Bearings bearings) {
        try {
            return selector().decide(execution, bearings);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LoggerFactory.getLogger(ScopedBuild.class).debug("Scope failed while selecting", e);
            return widen(execution, Fallback.internalError(e));
        }
    }

    private synchronized Selector selector() {
        if (selector == null) {
            selector = Selector.ofCompiled(survey.impact(), settings.root());
        }
        return selector;
    }

    /** Runs one execution whole, and says why in the summary. */
    ExecutionDecision widen(Execution execution, Fallback fallback) {
        warn(execution.name() + " of " + execution.module() + " ran all its tests: " + fallback.reason());
        return ExecutionDecision.everything(execution, fallback);
    }

    synchronized void record(ExecutionDecision decision) {
        decisionsOf(decision.execution().module()).put(decision.execution().name(), decision);
    }

    synchronized void record(ExecutionOutcome outcome) {
        outcomes.put(List.of(outcome.module(), outcome.execution()), outcome);
    }

    synchronized void failAtVerify(String module, String why) {
        unfinishedByModule.putIfAbsent(module, why);
    }

    synchronized Optional<String> unfinishedIn(MavenProject project) {
        return Optional.ofNullable(unfinishedByModule.get(idOf(project)));
    }

    /** Whether this is the build's first execution with this configuration. */
    synchronized boolean claimConfiguration(String checksum) {
        return configurations.add(checksum);
    }

    synchronized void warn(String warning) {
        warnings.add(warning);
    }

    /** Whether this is the build's first execution to use this Failsafe summary. */
    synchronized boolean claimSummary(Path file) {
        return summaryFiles.add(file);
    }

    private boolean sawTests() {
        return !warnings.isEmpty() || decisionsByModule.values().stream().anyMatch(decided -> !decided.isEmpty());
    }

    synchronized boolean narrowedAnyIn(MavenProject project) {
        return decisionsOf(idOf(project)).values().stream().anyMatch(decision -> !decision.whole());
    }

    /** Stores the evidence, publishes the account, and merges its timings into the timings file if asked to. */
    synchronized void finish() {
        Optional<Evidence> evidence = witness.flatMap(own -> own.conclude(shard.isPresent()));
        if (!sawTests() && !Goals.includeTests(session)) {
            return;
        }
        Publisher publisher = new Publisher(session, settings);
        Account account = account(
                "The build stopped before %d of its modules, whose tests are not counted here.",
                evidence.filter(own -> shard.isPresent()));
        if (ranContracts) {
            account = account.withReleases(
                    publisher.lastAccount().map(Account::releases).orElse(List.of()));
        }
        if (updatesTimings && shard.isPresent()) {
            account = account.withWarnings(
                    List.of(
                            "A shard leaves the timings file alone, as the others split by it. Give scope.updateTimings to scope:merge."));
        } else if (updatesTimings) {
            timings.update(account::mergedInto);
        }
        publisher.publish(footprints.annotate(account.withWarnings(timings.warnings())));
    }

    /** Lets a site that the same build renders show the tests so far. */
    synchronized void publishSoFar() {
        Account account = account(
                "This was rendered before the tests of %d of the modules. To see them all, run mvn site after the build.",
                Optional.empty());
        new Publisher(session, settings).write(Publisher.DECISION, DecisionJson.of(account));
    }

    /** Takes a warning about the modules that Maven has not reached, with a place for their number. */
    private Account account(String unbuiltWarning, Optional<Evidence> evidence) {
        long unbuilt = session.getProjects().stream()
                .filter(project -> session.getResult().getBuildSummary(project) == null
                        && !project.equals(session.getCurrentProject()))
                .count();
        Provenance provenance = new Provenance(
                survey.impact().base(),
                survey.checkout(),
                prepare().stamp(),
                !session.getResult().hasExceptions(),
                evidence);
        Account account = Accounts.of(decision(), List.copyOf(outcomes.values()), timings.stored(), provenance)
                .withWarnings(
                        unbuilt == 0 ? List.of() : List.of(unbuiltWarning.replace("%d", String.valueOf(unbuilt))));
        return audit ? account.asAudit() : account;
    }

    private Decision decision() {
        List<ExecutionDecision> executions = decisionsByModule.values().stream()
                .flatMap(decided -> decided.values().stream())
                .toList();
        return new Decision(survey.impact(), executions, survey.partialBecause(), List.copyOf(warnings));
    }

    private Map<String, ExecutionDecision> decisionsOf(String module) {
        return decisionsByModule.computeIfAbsent(module, id -> new LinkedHashMap<>());
    }
}
