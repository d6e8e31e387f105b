package dev.scope.maven.project.reactor;

import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.selection.plan.Phases;
import java.util.List;
import java.util.Objects;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** An execution of Surefire or Failsafe that a module's effective POM declares. */
public record DeclaredTests(MavenProject project, TestPlugin kind, Plugin plugin, PluginExecution execution) {

    public static List<DeclaredTests> of(MavenProject project) {
        return project.getBuildPlugins().stream()
                .flatMap(plugin -> TestPlugin.withKey(plugin.getKey()).stream()
                        .flatMap(kind -> plugin.getExecutions().stream()
                                .map(execution -> new DeclaredTests(project, kind, plugin, execution))))
                .filter(declared -> declared.execution.getGoals().contains(declared.kind.goal()))
                .toList();
    }

    /**
     * Returns whether {@code mvn verify} reaches the execution's phase, which is false for "none" or "install". An
     * execution without a phase runs in its goal's default one, and counts as reached.
     */
    public static boolean isPartOfVerify(PluginExecution execution) {
        return execution.getPhase() == null || Phases.isReached(execution.getPhase(), "verify");
    }

    /** Returns this execution as it would be typed on the command line. */
    public String task() {
        return plugin.getKey() + ":" + plugin.getVersion() + ":" + kind.goal() + "@" + execution.getId();
    }

    /** Returns whether a build up to the phase starts this execution. */
    public boolean isReachedBy(String lastPhase) {
        String usual = kind == TestPlugin.SUREFIRE ? "test" : "integration-test";
        return Phases.isReached(Objects.requireNonNullElse(execution.getPhase(), usual), lastPhase);
    }

    public boolean runsInVerify() {
        return isPartOfVerify(execution)
                && !isSet("skip", "maven.test.skip")
                && !isSet("skipTests", "skipTests")
                && !isSet("skipExec", "maven.test.skip.exec")
                && (kind == TestPlugin.SUREFIRE || !isSet("skipITs", "skipITs"));
    }

    /** Returns whether calling the plugin's goal on the command line does the same as this execution. */
    public boolean isLikeTheBareGoal() {
        return Objects.equals(execution.getConfiguration(), plugin.getConfiguration())
                && !plugin.getExecutionsAsMap().containsKey("default-cli");
    }

    private boolean isSet(String parameter, String property) {
        Xpp3Dom configured = execution.getConfiguration() instanceof Xpp3Dom all ? all.getChild(parameter) : null;
        return Boolean.parseBoolean(
                configured == null ? project.getProperties().getProperty(property) : configured.getValue());
    }
}
