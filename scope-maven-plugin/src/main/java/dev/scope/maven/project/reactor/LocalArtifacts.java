package dev.scope.maven.project.reactor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.repository.ArtifactRepository;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.Repository;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of the checkout that a module takes as artifacts: by a {@code systemPath}, from a {@code file:}
 * repository, or after {@code install:install-file} has put them into the local repository.
 */
final class LocalArtifacts {
    private static final Pattern FILE_SCHEME = Pattern.compile("(?i)^file:(//localhost(?=/)|//)?(/(?=[a-z]:))?");
    private static final Pattern ESCAPED = Pattern.compile("(%\\p{XDigit}{2})+");
    private static final String ANY_ARTIFACT = "";

    private final Path root;
    private final Set<File> repositories = new LinkedHashSet<>();
    private final Map<String, List<String>> installedByArtifactId = new HashMap<>();

    /**
     * Notes what all projects declare. An artifact that one module resolves or installs is in the local repository for
     * the others too.
     */
    LocalArtifacts(Path root, List<MavenProject> projects) {
        this.root = root;
        for (MavenProject project : projects) {
            repositoriesOf(project).map(File::new).filter(File::isDirectory).forEach(repositories::add);
            ConfiguredValue.allOf(project).stream()
                    .filter(setting -> setting.plugin().equals("maven-install-plugin"))
                    .filter(setting -> Set.of("file", "pomFile").contains(setting.name()))
                    .forEach(setting -> installedByArtifactId
                            .computeIfAbsent(setting.sibling("artifactId"), first -> new ArrayList<>())
                            .add(absolute(project.getBasedir(), setting.value())));
        }
    }

    /** Returns the files and folders that the project's artifacts may come from, as a POM would name them. */
    List<String> of(MavenProject project) {
        return Stream.concat(repositoriesOf(project), dependenciesOf(project).flatMap(this::filesOf))
                .distinct()
                .toList();
    }

    /**
     * Returns the dependencies of the effective POM, and all others that name a path. A managed one may apply to a
     * transitive dependency, and a profile may have been active before the change.
     */
    private static Stream<Dependency> dependenciesOf(MavenProject project) {
        Stream<Dependency> inProfiles = Stream.iterate(project, Objects::nonNull, MavenProject::getParent)
                .flatMap(pom -> Stream.of(pom.getModel(), pom.getOriginalModel()))
                .filter(Objects::nonNull)
                .flatMap(model -> model.getProfiles().stream())
                .flatMap(profile ->
                        Stream.concat(used(profile, profile.getBuild()), managed(profile, profile.getBuild())));
        Model model = project.getModel();
        return Stream.concat(
                used(model, model.getBuild()),
                Stream.concat(managed(model, model.getBuild()), inProfiles)
                        .filter(other -> other.getSystemPath() != null));
    }

    private static Stream<Dependency> used(ModelBase pom, @Nullable BuildBase build) {
        return Stream.concat(pom.getDependencies().stream(), ofPlugins(build));
    }

    private static Stream<Dependency> managed(ModelBase pom, @Nullable BuildBase build) {
        return Stream.concat(
                Stream.ofNullable(pom.getDependencyManagement())
                        .flatMap(management -> management.getDependencies().stream()),
                ofPlugins(build == null ? null : build.getPluginManagement()));
    }

    private static Stream<Dependency> ofPlugins(@Nullable PluginContainer plugins) {
        return Stream.ofNullable(plugins)
                .flatMap(all -> all.getPlugins().stream())
                .flatMap(plugin -> plugin.getDependencies().stream());
    }

    private Stream<String> filesOf(Dependency dependency) {
        if (dependency.getSystemPath() != null) {
            return Stream.of(dependency.getSystemPath().strip());
        }
        String folder = String.valueOf(dependency.getGroupId()).replace('.', '/') + "/" + dependency.getArtifactId();
        return Stream.concat(
                repositories.stream()
                        .map(repository -> new File(repository, folder))
                        .filter(File::isDirectory)
                        .map(File::getPath),
                Stream.of(dependency.getArtifactId(), ANY_ARTIFACT)
                        .flatMap(artifactId -> installedByArtifactId.getOrDefault(artifactId, List.of()).stream()));
    }

    /**
     * Returns the folders of the project's {@code file:} repositories and mirrors. A relative one depends on where
     * Maven starts, so it counts from both the module and the project's root.
     */
    private Stream<String> repositoriesOf(MavenProject project) {
        Stream<String> declared = Stream.concat(
                        project.getModel().getRepositories().stream(),
                        project.getModel().getPluginRepositories().stream())
                .map(Repository::getUrl);
        Stream<String> mirrored = Stream.of(
                        project.getRemoteArtifactRepositories(), project.getPluginArtifactRepositories())
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(ArtifactRepository::getUrl);
        return Stream.concat(declared, mirrored)
                .filter(url -> url != null && FILE_SCHEME.matcher(url.strip()).lookingAt())
                .map(url -> FILE_SCHEME.matcher(url.strip()).replaceFirst(""))
                .flatMap(path -> Stream.of(path, decoded(path)))
                .flatMap(path -> Stream.of(absolute(project.getBasedir(), path), absolute(root.toFile(), path)))
                .distinct();
    }

    private static String decoded(String path) {
        return ESCAPED.matcher(path)
                .replaceAll(found -> Matcher.quoteReplacement(URLDecoder.decode(found.group(), UTF_8)));
    }

    /** Resolves a path against a folder, unless it starts with an expression that only the build can resolve. */
    private static String absolute(File folder, String path) {
        return path.startsWith("${") || new File(path).isAbsolute() ? path : new File(folder, path).getPath();
    }
}
