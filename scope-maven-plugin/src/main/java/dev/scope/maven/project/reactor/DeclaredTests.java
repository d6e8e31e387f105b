package dev.scope.maven.project.reactor;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** An execution of Surefire or Failsafe that a module's effective POM declares. */
public record DeclaredTests(MavenProject project, Plugin plugin, PluginExecution execution) {
    private static final Map<String, String> GOALS = Map.of(
            "org.apache.maven.plugins:maven-surefire-plugin", "test",
            "org.apache.maven.plugins:maven-failsafe-plugin", "integration-test");
    private static final Pattern PHASE_OF_VERIFY = Pattern.compile(
            "validate|initialize|(generate|process)-.*|(test-)?compile|test|(prepare-)?package|(pre-|post-)?integration-test|verify"
                    + "|(before|after):(?!install|deploy|site|clean).*");

    public static List<DeclaredTests> of(MavenProject project) {
        return project.getBuildPlugins().stream()
                .filter(plugin -> GOALS.containsKey(plugin.getKey()))
                .flatMap(plugin ->
                        plugin.getExecutions().stream().map(execution -> new DeclaredTests(project, plugin, execution)))
                .filter(declared -> declared.execution.getGoals().contains(declared.goal()))
                .toList();
    }

    /** Unique in its module, and usable as a file name. */
    public static String nameOf(String artifactId, String executionId) {
        return artifactId.replaceAll("^maven-|plugin$", "") + executionId.replaceAll("[^\\p{L}\\p{N}._-]", "_");
    }

    /** False for a phase such as "none" or "install". Without a phase, the goal's own applies. */
    public static boolean isPartOfVerify(PluginExecution execution) {
        return execution.getPhase() == null
                || PHASE_OF_VERIFY.matcher(execution.getPhase()).matches();
    }

    public String name() {
        return nameOf(plugin.getArtifactId(), execution.getId());
    }

    /** As it is typed on the command line. */
    public String task() {
        return plugin.getKey() + ":" + plugin.getVersion() + ":" + goal() + "@" + execution.getId();
    }

    private String goal() {
        return GOALS.getOrDefault(plugin.getKey(), "");
    }

    public boolean runsInVerify() {
        return isPartOfVerify(execution)
                && !isSet("skip", "maven.test.skip")
                && !isSet("skipTests", "skipTests")
                && !isSet("skipExec", "maven.test.skip.exec")
                && (goal().equals("test") || !isSet("skipITs", "skipITs"));
    }

    /** Whether calling the goal on the command line does the same. */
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
