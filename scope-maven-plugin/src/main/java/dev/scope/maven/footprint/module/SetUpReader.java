package dev.scope.maven.footprint.module;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.module.SetUp;
import dev.scope.internal.project.BuildProperties;
import dev.scope.internal.project.Environment;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.Digest;
import dev.scope.maven.project.settings.Settings;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Build;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@link SetUp} of modules. A goal can change its module's model, so it must be read before the first one.
 */
final class SetUpReader {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");
    private static final String TIMESTAMP_FORMAT = "maven.build.timestamp.format";

    private final MavenSession session;
    private final Settings settings;
    private final Lazy<Map<String, String>> ofTheBuild = new Lazy<>(this::ofTheBuild);
    private final Lazy<Set<String>> versionProperties = new Lazy<>(this::versionProperties);
    private final Map<String, String> timestamps = new HashMap<>();

    SetUpReader(MavenSession session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    SetUp read(MavenProject project) {
        Map<String, String> texts = new HashMap<>();
        texts.put(
                "its active profiles",
                project.getActiveProfiles().stream()
                        .map(Profile::getId)
                        .sorted()
                        .toList()
                        .toString());
        texts.put("its dependencies", textOf(project.getDependencies()));
        for (Plugin plugin : project.getBuildPlugins()) {
            if (!onlyPublishes(plugin)) {
                texts.merge("the plugin " + plugin.getArtifactId(), textOf(plugin, project), String::concat);
            }
        }
        texts.put(
                "the order of its plugins",
                project.getBuildPlugins().stream()
                        .filter(plugin -> !onlyPublishes(plugin))
                        .map(Plugin::getKey)
                        .toList()
                        .toString());
        texts.put("its POM", restOf(project));

        Map<String, String> parts = new HashMap<>(ofTheBuild.get());
        texts.forEach((name, text) -> parts.put(name, Digest.of(List.of(portable(text, project)))));
        Map<String, String> versions = new HashMap<>();
        for (String name : project.getProperties().stringPropertyNames()) {
            String digest = BuildProperties.digest(
                    name, portable(project.getProperties().getProperty(name), project));
            if (versionProperties.get().contains(name)) {
                versions.put(name, digest);
            } else if (!BuildProperties.onlySteersMaven(name)) {
                parts.put(SetUp.nameOfProperty(name), digest);
            }
        }
        return new SetUp(parts, versions);
    }

    private Map<String, String> ofTheBuild() {
        Environment environment = Environment.current(settings.environment());
        Map<String, String> parts =
                environment.forFootprints(environment.jdk() + System.getProperty("java.runtime.version"));
        parts.put("the variable MAVEN_OPTS", settings.environment().getOrDefault("MAVEN_OPTS", ""));
        parts.put(
                "the profiles on the command line",
                new TreeSet<>(session.getRequest().getActiveProfiles()) + " "
                        + new TreeSet<>(session.getRequest().getInactiveProfiles()));
        parts.put("the version of Maven", session.getSystemProperties().getProperty("maven.version", ""));
        parts.put(
                "the toolchains",
                new TreeMap<>(session.getRequest().getToolchains())
                        .values().stream()
                                .flatMap(List::stream)
                                .map(toolchain -> toolchain.getProvides() + " " + toolchain.getConfiguration())
                                .collect(joining()));
        parts.replaceAll((name, text) -> Digest.of(List.of(portable(text))));
        Properties user = session.getUserProperties();
        user.stringPropertyNames().stream()
                .filter(name -> !BuildProperties.onlySteersMaven(name))
                .forEach(
                        name -> parts.put("-D" + name, BuildProperties.digest(name, portable(user.getProperty(name)))));
        return parts;
    }

    private static boolean onlyPublishes(Plugin plugin) {
        return !plugin.isExtensions()
                && !plugin.getExecutions().isEmpty()
                && plugin.getExecutions().stream()
                        .allMatch(execution ->
                                String.valueOf(execution.getPhase()).matches("install|deploy|site(-deploy)?"));
    }

    /**
     * Returns a plugin's declaration as text, with the managed versions of the artifacts that its configuration names.
     * A plugin may look those up, as the compiler does for an annotation processor.
     */
    private static String textOf(Plugin plugin, MavenProject project) {
        String configuration = plugin.getConfiguration()
                + plugin.getExecutions().stream()
                        .map(one -> one.getId() + " " + one.getPhase() + one.getGoals() + one.getConfiguration())
                        .collect(joining());
        List<Dependency> named = configuration.contains("<artifactId>")
                ? managed(project).stream()
                        .filter(dependency -> configuration.contains(">" + dependency.getArtifactId() + "<"))
                        .toList()
                : List.of();
        return plugin.getId()
                + plugin.isExtensions()
                + textOf(plugin.getDependencies())
                + configuration
                + textOf(named);
    }

    static List<Dependency> managed(MavenProject project) {
        return project.getDependencyManagement() == null
                ? List.of()
                : project.getDependencyManagement().getDependencies();
    }

    static String textOf(List<Dependency> dependencies) {
        return dependencies.stream()
                .map(one -> one.getManagementKey() + " " + one.getVersion() + " " + one.getScope() + " "
                        + one.isOptional()
                        + one.getExclusions().stream()
                                .map(exclusion -> " -" + exclusion.getGroupId() + ":" + exclusion.getArtifactId())
                                .collect(joining()))
                .collect(joining("\n"));
    }

    /**
     * Returns the parts of the effective POM that are not read separately. Managed dependencies are included only for
     * the packaging {@code pom}, which other modules can import. Elsewhere they count through the libraries that they
     * resolve to.
     */
    private static String restOf(MavenProject project) {
        Model rest = project.getModel().clone();
        rest.setDependencies(List.of());
        rest.setProperties(new Properties());
        rest.setProfiles(List.of());
        rest.setReporting(null);
        rest.setDependencyManagement(null);
        Build build = rest.getBuild();
        build.setPlugins(new ArrayList<>());
        build.setPluginManagement(null);
        StringWriter text = new StringWriter();
        try {
            new MavenXpp3Writer().write(text, rest);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + (project.getPackaging().equals("pom") ? textOf(managed(project)) : "");
    }

    /** Returns the properties that any POM of the reactor, or a parent of one, uses as the version of an artifact. */
    private Set<String> versionProperties() {
        return session.getAllProjects().stream()
                .flatMap(project -> Stream.iterate(project, Objects::nonNull, MavenProject::getParent))
                .distinct()
                .map(MavenProject::getOriginalModel)
                .flatMap(written -> Stream.concat(
                        versionsIn(written, written.getBuild()),
                        written.getProfiles().stream().flatMap(profile -> versionsIn(profile, profile.getBuild()))))
                .filter(Objects::nonNull)
                .flatMap(version -> PROPERTY.matcher(version).results())
                .map(found -> found.group(1))
                .collect(toSet());
    }

    private static Stream<String> versionsIn(ModelBase written, @Nullable BuildBase build) {
        List<Plugin> plugins = Stream.<PluginContainer>concat(
                        Stream.ofNullable(build), Stream.ofNullable(build).map(BuildBase::getPluginManagement))
                .filter(Objects::nonNull)
                .flatMap(container -> container.getPlugins().stream())
                .toList();
        Stream<List<Dependency>> dependencies = Stream.of(
                        Stream.of(written.getDependencies()),
                        Stream.ofNullable(written.getDependencyManagement()).map(all -> all.getDependencies()),
                        plugins.stream().map(Plugin::getDependencies))
                .flatMap(lists -> lists);
        return Stream.concat(
                plugins.stream().map(Plugin::getVersion),
                dependencies.flatMap(List::stream).map(Dependency::getVersion));
    }

    /** Takes out the time of the build, which Maven has filled in for {@code maven.build.timestamp}. */
    private String portable(String text, MavenProject project) {
        String format = project.getProperties().getProperty(TIMESTAMP_FORMAT, "yyyy-MM-dd'T'HH:mm:ss'Z'");
        String timestamp = timestamps.computeIfAbsent(format, first -> {
            SimpleDateFormat asMavenDoes = new SimpleDateFormat(format);
            asMavenDoes.setTimeZone(TimeZone.getTimeZone("UTC"));
            return asMavenDoes.format(session.getStartTime());
        });
        return portable(text).replace(timestamp, "");
    }

    private String portable(String text) {
        return text.replace(settings.root().toString(), "")
                .replace(
                        session.getRepositorySession()
                                .getLocalRepository()
                                .getBasedir()
                                .getPath(),
                        "");
    }
}
