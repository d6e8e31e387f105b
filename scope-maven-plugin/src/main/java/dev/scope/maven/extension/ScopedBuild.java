package dev.scope.maven.extension;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Execution;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Selector;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.survey.Survey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.slf4j.LoggerFactory;

/** Decides the executions of one build and collects the decisions, from any of Maven's threads. */
final class ScopedBuild {
    private final MavenSession session;
    private final Settings settings;
    private final Survey survey;
    private final Map<String, Map<String, ExecutionDecision>> decisionsByModule = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Path> summaryFiles = new HashSet<>();

    ScopedBuild(MavenSession session, Settings settings, Survey survey) {
        this.session = session;
        this.settings = settings;
        this.survey = survey;
        session.getProjects().forEach(project -> decisionsByModule.put(idOf(project), new LinkedHashMap<>()));
    }

    Survey survey() {
        return survey;
    }

    String idOf(MavenProject project) {
        return survey.modules().id(project);
    }

    ExecutionDecision decide(Execution execution) {
        try {
            return Selector.ofCompiled(survey.impact(), settings.root()).decide(execution);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LoggerFactory.getLogger(ScopedBuild.class).debug("Scope failed while selecting", e);
            return widen(execution, Fallback.internalError(e));
        }
    }

    /** Runs one execution whole, and says why in the summary. */
    ExecutionDecision widen(Execution execution, Fallback fallback) {
        warn(execution.name() + " of " + execution.module() + " ran all its tests: " + fallback.reason());
        return ExecutionDecision.everything(execution, fallback);
    }

    synchronized void record(ExecutionDecision decision) {
        decisionsOf(decision.execution().module()).put(decision.execution().name(), decision);
    }

    synchronized void warn(String warning) {
        warnings.add(warning);
    }

    /** Whether this is the build's first execution to use this Failsafe summary. */
    synchronized boolean claimSummary(Path file) {
        return summaryFiles.add(file);
    }

    synchronized boolean sawTests() {
        return !warnings.isEmpty() || decisionsByModule.values().stream().anyMatch(decided -> !decided.isEmpty());
    }

    synchronized boolean narrowedAnyIn(MavenProject project) {
        return decisionsOf(idOf(project)).values().stream().anyMatch(decision -> !decision.whole());
    }

    synchronized Decision decision() {
        List<String> all = new ArrayList<>(warnings);
        long unbuilt = session.getProjects().stream()
                .filter(project -> session.getResult().getBuildSummary(project) == null)
                .count();
        if (unbuilt > 0) {
            all.add("The build stopped before " + unbuilt + " of its modules, whose tests are not counted here.");
        }
        List<ExecutionDecision> executions = decisionsByModule.values().stream()
                .flatMap(decided -> decided.values().stream())
                .toList();
        return new Decision(survey.impact(), executions, survey.partialBecause(), all);
    }

    private Map<String, ExecutionDecision> decisionsOf(String module) {
        return decisionsByModule.computeIfAbsent(module, id -> new LinkedHashMap<>());
    }
}
