package dev.scope.maven.feature.contract;

import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.ThreadScope;
import dev.scope.maven.project.reactor.DeclaredTests;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.project.MavenProject;

/** Configures a module's Surefire or Failsafe outside the lifecycle. */
public record TestMojoLoader(
        MavenSession session,
        LifecycleExecutor lifecycle,
        BuildPluginManager realms,
        MavenPluginManager plugins,
        ThreadScope threads) {
    /** Loads the plugin of a declared execution, and returns the execution with its final configuration. */
    MojoExecution load(DeclaredTests declared) throws MojoExecutionException {
        try {
            MavenSession own = sessionOf(declared.project());
            MojoExecution execution = lifecycle
                    .calculateExecutionPlan(own, declared.task())
                    .getMojoExecutions()
                    .get(0);
            realms.getPluginRealm(own, execution.getMojoDescriptor().getPluginDescriptor());
            return execution;
        } catch (Exception e) {
            // Maven declares eleven unrelated exceptions.
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    /** Returns a fresh mojo that takes its class path from the given project. */
    TestMojo configure(MojoExecution execution, MavenProject project) throws MojoExecutionException {
        try {
            return new TestMojo(plugins.getConfiguredMojo(Mojo.class, sessionOf(project), execution));
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private MavenSession sessionOf(MavenProject project) {
        MavenSession own = session.clone();
        own.setCurrentProject(project);
        return own;
    }
}
