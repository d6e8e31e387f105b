package dev.scope.maven.extension;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.feature.gate.EvidenceRecorder;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.ExecutionFootprints;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import dev.scope.maven.selection.Sharding;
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
    private final BuildAnalysis analysis;
    private final Map<String, Map<String, ExecutionDecision>> decisionsByModule = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Path> summaryFiles = new HashSet<>();
    private final Set<String> configurations = new HashSet<>();
    private final Map<List<String>, CompletedExecution> outcomes = new LinkedHashMap<>();
    private final Map<String, String> unfinishedByModule = new HashMap<>();
    private final TimingsStore timings;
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
    private Optional<EvidenceRecorder> evidenceRecorder = Optional.empty();
    private boolean ranContracts;

    ScopedBuild(MavenSession session, Settings settings, BuildAnalysis analysis) throws UsageException {
        this.session = session;
        this.classTimeout = settings.classTimeout();
        this.ordersClasses = settings.order();
        this.updatesTimings = settings.updateTimings();
        this.audit = settings.audit();
        this.shard = settings.shard();
        this.timings = new TimingsStore(settings);
        this.footprints = new BuildFootprints(settings);
        this.lastRun = lastRun(session);
        this.settings = settings;
        this.analysis = analysis;
        session.getProjects().forEach(project -> decisionsByModule.put(idOf(project), new LinkedHashMap<>()));
    }

    /** Read before {@code mvn clean} can delete it. */
    private static Timings lastRun(MavenSession session) {
        try {
            return TimingsJson.read(
                    Publisher.folderOf(TopProject.of(session)).path().resolve(TimingsStore.FILE));
        } catch (UnusableFileException e) {
            return Timings.NONE;
        }
    }

    /** Waits for git and splits the work, the first time. Call it before the build writes anything. */
    synchronized Sharding prepare() {
        if (sharding == null) {
            analysis.impact();
            evidenceRecorder = EvidenceRecorder.of(session, settings, analysis);
            boolean failsafe = SessionGoals.mayRunFailsafe(session);
            sharding = new Sharding(
                    shard,
                    analysis,
                    () -> timings.stored()
                            .retaining(key -> failsafe || !key.execution().startsWith("failsafe-")),
                    footprints,
                    audit);
        }
        return sharding;
    }

    /** Empty if the build can give no evidence. */
    synchronized Optional<EvidenceRecorder> evidenceRecorder() {
        return evidenceRecorder;
    }

    /** Scope's goals have a copy of its classes, and meet the extension only in files. */
    synchronized void beforeOwnGoal(String goal) {
        ranContracts |= goal.equals("contracts");
        if (goal.equals("gate")) {
            evidenceRecorder.ifPresent(own -> own.finish(shard.isPresent()));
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

    BuildAnalysis analysis() {
        return analysis;
    }

    String idOf(MavenProject project) {
        return analysis.modules().id(project);
    }

    ExecutionFootprints footprints(MojoExecutionEvent event, TestMojo mojo, TestExecution execution) {
        return new ExecutionFootprints(footprints, event, mojo, analysis, settings, execution);
    }

    ExecutionDecision decide(TestExecution execution, FootprintLookup statuses) {
        ExecutionDecision selected = select(execution, statuses);
        // A coverage threshold needs the data of tests that really ran.
        Optional<String> proof = evidenceRecorder()
                .flatMap(own -> own.reusable(execution.module(), execution.name()))
                .filter(valid ->
                        analysis.impact().reactor().module(execution.module()).coverage() != Coverage.THRESHOLD);
        return proof.isPresent()
                ? selected.reused(proof.get())
                : prepare().narrow(audit ? selected.audited() : selected);
    }

    private ExecutionDecision select(TestExecution execution, FootprintLookup statuses) {
        try {
            return selector().decide(execution, statuses);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LoggerFactory.getLogger(ScopedBuild.class).debug("Scope failed while selecting", e);
            return widen(execution, Fallback.internalError(e));
        }
    }

    private synchronized Selector selector() {
        if (selector == null) {
            selector = Selector.ofCompiled(analysis.impact(), settings.root());
        }
        return selector;
    }

    /** Runs one execution whole, and says why in the summary. */
    ExecutionDecision widen(TestExecution execution, Fallback fallback) {
        warn(execution.name() + " of " + execution.module() + " ran all its tests: " + fallback.reason());
        return ExecutionDecision.everything(execution, fallback);
    }

    synchronized void record(ExecutionDecision decision) {
        decisionsOf(decision.execution().module()).put(decision.execution().name(), decision);
    }

    synchronized void record(CompletedExecution outcome) {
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
        Optional<Evidence> evidence = evidenceRecorder.flatMap(own -> own.finish(shard.isPresent()));
        if (!sawTests() && !SessionGoals.includeTests(session)) {
            return;
        }
        Publisher publisher = new Publisher(session, settings);
        BuildReport report = report(
                "The build stopped before %d of its modules, whose tests are not counted here.",
                evidence.filter(own -> shard.isPresent()));
        if (ranContracts) {
            report = report.withReleases(
                    publisher.lastReport().map(BuildReport::releases).orElse(List.of()));
        }
        if (updatesTimings && shard.isPresent()) {
            report = report.withWarnings(
                    List.of(
                            "A shard leaves the timings file alone, as the others split by it. Give scope.updateTimings to scope:merge."));
        } else if (updatesTimings) {
            timings.update(report::mergedInto);
        }
        publisher.publish(footprints.annotate(report.withWarnings(timings.warnings())));
    }

    /** Lets a site that the same build renders show the tests so far. */
    synchronized void publishSoFar() {
        BuildReport report = report(
                "This was rendered before the tests of %d of the modules. To see them all, run mvn site after the build.",
                Optional.empty());
        new Publisher(session, settings).write(Publisher.DECISION, DecisionJson.of(report));
    }

    /** Takes a warning about the modules that Maven has not reached, with a place for their number. */
    private BuildReport report(String unbuiltWarning, Optional<Evidence> evidence) {
        long unbuilt = session.getProjects().stream()
                .filter(project -> session.getResult().getBuildSummary(project) == null
                        && !project.equals(session.getCurrentProject()))
                .count();
        Provenance provenance = new Provenance(
                analysis.impact().base(),
                analysis.checkout(),
                prepare().signature(),
                !session.getResult().hasExceptions(),
                evidence);
        BuildReport report = BuildReportFactory.of(
                        decision(), List.copyOf(outcomes.values()), timings.stored(), provenance)
                .withWarnings(
                        unbuilt == 0 ? List.of() : List.of(unbuiltWarning.replace("%d", String.valueOf(unbuilt))));
        return audit ? report.asAudit() : report;
    }

    private Decision decision() {
        List<ExecutionDecision> executions = decisionsByModule.values().stream()
                .flatMap(decided -> decided.values().stream())
                .toList();
        return new Decision(analysis.impact(), executions, analysis.partialBecause(), List.copyOf(warnings));
    }

    private Map<String, ExecutionDecision> decisionsOf(String module) {
        return decisionsByModule.computeIfAbsent(module, id -> new LinkedHashMap<>());
    }
}
