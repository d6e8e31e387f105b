package dev.scope.maven.feature.gate;

import dev.scope.internal.project.Environment;
import dev.scope.internal.support.files.Digest;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;

/**
 * How Maven was called, in a form that can be stored and shown. Of properties other than Scope's, it reveals no value
 * except {@code true}.
 */
public record MavenInvocation(MavenSession session, Settings settings) {
    private static final Pattern SECRET =
            Pattern.compile("(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)[._-]?key");
    private static final Pattern HARMLESS = Pattern.compile(
            "(scope|style|jansi|org\\.slf4j|aether|session|env|maven\\.(wagon|resolver|logger|repo|build\\.cache))\\..*"
                    + "|maven\\.(ext\\.class\\.path|test\\.failure\\.ignore|plugin\\.validation|multiModuleProjectDirectory)");

    private static final Pattern SHOWN = Pattern.compile("scope\\.(changedSince|shard)");

    public String command() {
        return maven(
                String.join(" ", session.getGoals()).replaceAll("dev\\.scope:scope-maven-plugin:[^: ]+:", "scope:"),
                name -> true);
    }

    /** Returns a command that runs other goals with this build's profiles and properties. */
    public String forGoals(String goals) {
        return maven(goals, this::shapesTheBuild);
    }

    private String maven(String goals, Predicate<String> properties) {
        StringBuilder command = new StringBuilder("mvn " + goals);
        session.getRequest()
                .getActiveProfiles()
                .forEach(profile -> command.append(" -P").append(profile));
        for (String name : names()) {
            String value = session.getUserProperties().getProperty(name);
            if (properties.test(name) && !name.matches("(session|maven\\.build\\.cache)\\..*")) {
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
                .filter(this::shapesTheBuild)
                .forEach(name -> all.put(
                        "-D" + name,
                        Digest.of(List.of(session.getUserProperties().getProperty(name)))));
        Optional<Path> policy = settings.path(Property.POLICY);
        if (policy.isPresent()) {
            all.put("-Dscope.policy", Digest.ofFile(policy.get()));
        }
        return all;
    }

    /**
     * Returns the properties that turn plugins off. Their effect shows as missing evidence, so they are not part of the
     * {@link #environment}.
     */
    public List<String> switches() {
        return names().stream()
                .filter(name -> !HARMLESS.matcher(name).matches() && isSwitch(name))
                .toList();
    }

    private boolean shapesTheBuild(String name) {
        return !HARMLESS.matcher(name).matches()
                && !SECRET.matcher(name).find()
                && !NarrowingArguments.isNarrowing(name)
                && !isSwitch(name);
    }

    /**
     * Returns whether a property turns a plugin off. A skip property that no plugin or POM knows does not count, as the
     * tests themselves may read it.
     */
    private boolean isSwitch(String name) {
        return name.toLowerCase(Locale.ROOT).contains("skip")
                && (name.matches("[\\w-]+\\.skip")
                        || session.getAllProjects().stream().anyMatch(project -> mentions(project, name)));
    }

    private static boolean mentions(MavenProject project, String name) {
        try {
            return Files.readString(project.getFile().toPath(), StandardCharsets.ISO_8859_1)
                    .contains("${" + name + "}");
        } catch (IOException e) {
            return false;
        }
    }

    private Set<String> names() {
        return new TreeSet<>(session.getUserProperties().stringPropertyNames());
    }
}
