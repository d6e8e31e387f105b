package dev.scope.maven.extension;

import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.VerifyMojo;
import dev.scope.maven.feature.gate.EvidenceRecorder;
import dev.scope.maven.project.settings.ScopeJar;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;

/**
 * Takes over just before Surefire and Failsafe run, when their tests are compiled and their configuration is final. It
 * also times every goal, and reports it to the recorder of evidence.
 */
public final class ScopeMojoListener implements MojoExecutionListener {
    private final MavenPluginManager plugins;

    @Inject
    public ScopeMojoListener(MavenPluginManager plugins) {
        this.plugins = plugins;
    }

    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) throws MojoExecutionException {
        // Asking for the build starts it, so no mojo writes before git has inspected the checkout.
        Optional<ScopedBuild> active = SessionState.build(event.getSession());
        if (active.isEmpty()) {
            return;
        }
        ScopedBuild build = active.get();
        build.results().goalTimes().start(event);
        if (build.pruner().isPresent()) {
            build.pruner().get().refuseOldArtifacts(event.getProject());
        }
        build.evidence().ifPresent(evidenceRecorder -> evidenceRecorder.mojoStarts(event));
        if (build.pruner().isPresent() && build.pruner().get().limitToChangedFiles(event)) {
            build.evidence().ifPresent(evidenceRecorder -> evidenceRecorder.limited(event.getExecution()));
        }
        if (TestMojo.isRunBy(event.getExecution())) {
            new ExecutionRunner(build, event, plugins).runInPlaceOfOriginal();
        } else if (VerifyMojo.isRunBy(event.getExecution()) && build.results().narrowedAnyIn(moduleOf(build, event))) {
            new VerifyMojo(event.getMojo()).acceptNoTests();
        } else if (rendersReports(event.getExecution()) && SessionGoals.includeTests(event.getSession())) {
            build.reporter().publishSoFar();
        } else if (event.getExecution().getArtifactId().equals(ScopeJar.ARTIFACT_ID)) {
            beforeOwnGoal(build, event.getExecution().getGoal());
        } else if (SessionGoals.includeTests(event.getSession())) {
            build.readAheadFor(event.getProject());
        }
    }

    /**
     * Prepares for one of Scope's own goals. The goals have a separate copy of Scope's classes, and share data with the
     * extension only through files.
     */
    private static void beforeOwnGoal(ScopedBuild build, String goal) {
        if (goal.equals("contracts")) {
            build.reporter().includeReleases();
        } else if (goal.equals("gate")) {
            build.evidence().ifPresent(EvidenceRecorder::finish);
        } else if (goal.equals("publish") || goal.equals("replay")) {
            build.storeSoFar();
        }
    }

    private static String moduleOf(ScopedBuild build, MojoExecutionEvent event) {
        return build.analysis().modules().id(event.getProject());
    }

    private static boolean rendersReports(MojoExecution execution) {
        return Set.of("maven-site-plugin:site", "scope-maven-plugin:report")
                .contains(execution.getArtifactId() + ":" + execution.getGoal());
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) throws MojoExecutionException {
        Optional<ScopedBuild> active = SessionState.build(event.getSession());
        if (active.isEmpty()) {
            return;
        }
        ScopedBuild build = active.get();
        build.surefire().restore(event);
        if (VerifyMojo.isRunBy(event.getExecution())) {
            Optional<String> unfinished = build.surefire().whyUnfinished(moduleOf(build, event));
            if (unfinished.isPresent()) {
                throw new MojoExecutionException(unfinished.get());
            }
        }
        build.results().goalTimes().succeed(event);
        build.evidence().ifPresent(evidenceRecorder -> evidenceRecorder.mojoSucceeds(event));
    }

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {}
}
