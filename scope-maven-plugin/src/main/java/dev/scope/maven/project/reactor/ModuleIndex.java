package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Finds the reactor's modules by the ways in which a POM can name them. */
final class ModuleIndex {
    private final List<MavenProject> projects;
    private final Map<String, List<MavenProject>> byArtifactId = new HashMap<>();
    private final Map<String, List<MavenProject>> byBuildFolder = new HashMap<>();
    private final Map<Path, List<MavenProject>> aggregators = new HashMap<>();

    ModuleIndex(Path root, List<MavenProject> projects) {
        this.projects = projects;
        for (MavenProject project : projects) {
            PathReader paths = paths(root, project);
            put(byArtifactId, project.getArtifactId(), project);
            put(byBuildFolder, paths.projectPath(project.getBuild().getDirectory()), project);
            for (String module : project.getModules()) {
                put(
                        aggregators,
                        paths.moduleFolder().resolve(module.replace('\\', '/')).normalize(),
                        project);
            }
        }
    }

    static PathReader paths(Path root, MavenProject project) {
        return new PathReader(root, ProjectPaths.canonical(project.getBasedir().toPath()));
    }

    private static <K> void put(Map<K, List<MavenProject>> index, K key, MavenProject project) {
        index.computeIfAbsent(key, absent -> new ArrayList<>()).add(project);
    }

    /** Returns a module's id: its artifact id, with the group id only where that is needed to tell modules apart. */
    String id(MavenProject project) {
        return byArtifactId.getOrDefault(project.getArtifactId(), List.of()).size() > 1
                ? project.getGroupId() + ":" + project.getArtifactId()
                : project.getArtifactId();
    }

    /**
     * Returns the ids of the modules with these coordinates, whatever their version. An empty group id, or a part that
     * is still an expression, matches anything.
     */
    Stream<String> named(String groupId, String artifactId) {
        List<MavenProject> fitting =
                artifactId.contains("${") ? projects : byArtifactId.getOrDefault(artifactId, List.of());
        return fitting.stream()
                .filter(project -> groupId.isEmpty() || groupId.contains("${") || groupId.equals(project.getGroupId()))
                .map(this::id);
    }

    /** Returns the ids of the modules whose build folder holds the given project path. */
    Stream<String> producersOf(String path) {
        return ProjectPaths.selfAndParents(path).stream()
                .flatMap(folder -> byBuildFolder.getOrDefault(folder, List.of()).stream())
                .map(this::id);
    }

    Stream<String> aggregatorsOf(MavenProject project) {
        return Stream.of(project.getBasedir(), project.getFile())
                .flatMap(file -> aggregators.getOrDefault(ProjectPaths.canonical(file.toPath()), List.of()).stream())
                .map(this::id);
    }
}
