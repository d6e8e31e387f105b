package dev.scope.maven.feature.gate;

import dev.scope.internal.feature.gate.EvidenceProperties;
import dev.scope.internal.project.BuildProperties;
import dev.scope.internal.project.Environment;
import dev.scope.internal.support.files.Digest;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Profile;

/**
 * How Maven was called, in a form that can be stored and shown. Of properties other than Scope's, it reveals no value
 * except {@code true}.
 */
public record MavenInvocation(MavenSession session, Settings settings) {
    private static final Pattern SHOWN = Pattern.compile("scope\\.(changedSince|shard)");

    public String command() {
        return maven(
                String.join(" ", session.getGoals()).replaceAll("dev\\.scope:scope-maven-plugin:[^: ]+:", "scope:"),
                name -> true);
    }

    /** Returns a command that runs other goals with this build's profiles and properties. */
    public String forGoals(String goals) {
        return maven(goals, MavenInvocation::affectsEvidence);
    }

    private String maven(String goals, Predicate<String> properties) {
        StringBuilder command = new StringBuilder("mvn " + goals);
        session.getRequest()
                .getActiveProfiles()
                .forEach(profile -> command.append(" -P").append(profile));
        for (String name : names()) {
            String value = session.getUserProperties().getProperty(name);
            if (properties.test(name) && !name.matches("session\\.(top|root)Directory|maven\\.build\\.cache\\..*")) {
                command.append(" -D")
                        .append(name)
                        .append(
                                value.equals("true")
                                        ? ""
                                        : "=" + (SHOWN.matcher(name).matches() ? value : "..."));
            }
        }
        return command.toString();
    }

    /** Returns all that evidence depends on besides the tree and the base. */
    public Map<String, String> environment() throws IOException {
        Map<String, String> all =
                new TreeMap<>(Environment.current(settings.environment()).forEvidence());
        all.put("Maven", session.getSystemProperties().getProperty("maven.version", ""));

        session.getAllProjects().stream()
                .flatMap(project -> project.getActiveProfiles().stream())
                .map(Profile::getId)
                .forEach(profile -> all.put("profile " + profile, "active"));

        names().stream()
                .filter(MavenInvocation::affectsEvidence)
                .forEach(name -> all.put(
                        "-D" + name,
                        BuildProperties.digest(name, session.getUserProperties().getProperty(name))));
        Optional<Path> policy = settings.path(Property.POLICY);
        if (policy.isPresent()) {
            all.put("-Dscope.policy", Digest.ofFile(policy.get()));
        }
        return all;
    }

    /** Returns whether a property may turn a plugin off, or an argument narrows the build. */
    boolean hasSwitches() {
        return names().stream().anyMatch(EvidenceProperties::mayBeSwitch)
                || !NarrowingArguments.arguments(session).isEmpty();
    }

    /**
     * Returns whether evidence depends on the property. One that narrows an execution is left out, as its effect shows
     * as missing evidence.
     */
    private static boolean affectsEvidence(String name) {
        return EvidenceProperties.canAlterTests(name) && !NarrowingArguments.isNarrowing(name);
    }

    private Set<String> names() {
        return new TreeSet<>(session.getUserProperties().stringPropertyNames());
    }
}
