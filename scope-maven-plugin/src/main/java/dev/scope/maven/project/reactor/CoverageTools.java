package dev.scope.maven.project.reactor;

import dev.scope.internal.project.reactor.Coverage;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** Recognises the plugins that measure coverage, and their goals that enforce a threshold. */
final class CoverageTools {
    private static final Map<String, String> THRESHOLD_GOALS = Map.of(
            "jacoco", "check",
            "cobertura", "check",
            "clover", "check",
            "scoverage", "check",
            "kover", "verify");

    private CoverageTools() {}

    static Coverage of(MavenProject project, MavenSession session) {
        Coverage coverage = Coverage.NONE;
        for (Map.Entry<String, String> tool : THRESHOLD_GOALS.entrySet()) {
            String artifactId = tool.getKey() + "-maven-plugin";
            if (isSkipped(tool.getKey(), project, session)) {
                continue;
            }
            String invocation = "(.*:)?" + tool.getKey() + "(-maven-plugin)?:(.*:)?";
            if (isInvoked(session, invocation + tool.getValue() + "(@.*)?")) {
                return Coverage.THRESHOLD;
            }
            if (isInvoked(session, invocation + ".*")) {
                coverage = Coverage.MEASURED;
            }
            for (Plugin plugin : project.getBuildPlugins()) {
                if (plugin.getArtifactId().equals(artifactId) && binds(plugin, tool.getValue())) {
                    return Coverage.THRESHOLD;
                } else if (plugin.getArtifactId().equals(artifactId)) {
                    coverage = Coverage.MEASURED;
                }
            }
        }
        return coverage;
    }

    private static boolean isSkipped(String tool, MavenProject project, MavenSession session) {
        String key = tool + ".skip";
        return Boolean.parseBoolean(session.getUserProperties()
                .getProperty(key, project.getProperties().getProperty(key)));
    }

    private static boolean isInvoked(MavenSession session, String goal) {
        return session.getGoals().stream().anyMatch(given -> given.contains(":") && Pattern.matches(goal, given));
    }

    private static boolean binds(Plugin plugin, String goal) {
        return plugin.getExecutions().stream()
                .anyMatch(execution -> execution.getGoals().contains(goal) && !"none".equals(execution.getPhase()));
    }
}
