package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Finds the reactor's modules by the ways in which a POM can name them. */
final class ModuleIndex {
    private final Path root;
    private final List<MavenProject> projects;
    private final Map<String, List<MavenProject>> byFolder = new HashMap<>();
    private final Map<String, List<MavenProject>> byEndOfFolder = new HashMap<>();
    private final Map<String, List<MavenProject>> byArtifactId = new HashMap<>();
    private final Map<String, List<MavenProject>> byBuildFolder = new HashMap<>();
    private final Map<Path, List<MavenProject>> aggregators = new HashMap<>();

    ModuleIndex(Path root, List<MavenProject> projects) {
        this.root = root;
        this.projects = projects;
        for (MavenProject project : projects) {
            PathReader paths = paths(root, project);
            put(byArtifactId, project.getArtifactId(), project);
            put(byBuildFolder, paths.projectPath(project.getBuild().getDirectory()), project);
            put(byFolder, paths.projectPath(""), project);
            for (String end = paths.projectPath(""); !end.isEmpty(); end = end.replaceFirst("[^/]*/?", "")) {
                put(byEndOfFolder, end, project);
            }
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

    /**
     * Returns the ids of the other modules whose build may make an input of the module in this folder. That is so for a
     * folder in theirs, other than their sources, such as a front end's {@code dist}.
     */
    Stream<String> likelyProducersOf(Glob input, String folder) {
        boolean anywhere = input.pattern().startsWith("**/");
        String path = anywhere ? new Glob(input.pattern().substring("**/".length())).anchor() : input.anchor();
        for (String above : ProjectPaths.selfAndParents(path)) {
            List<MavenProject> holders = (anywhere ? byEndOfFolder : byFolder).getOrDefault(above, List.of());
            if (!holders.isEmpty()) {
                String rest = path.substring(above.length());
                boolean isMade = !rest.isEmpty()
                        && !rest.matches("/src(/.*)?")
                        && (rest.startsWith("/target/") || !Files.isRegularFile(root.resolve(path)));
                return holders.stream()
                        .filter(holder ->
                                isMade && !areNested(folder, paths(root, holder).projectPath("")))
                        .map(this::id);
            }
        }
        return Stream.empty();
    }

    private static boolean areNested(String one, String other) {
        return ProjectPaths.within(one, other) || ProjectPaths.within(other, one);
    }

    Stream<String> aggregatorsOf(MavenProject project) {
        return Stream.of(project.getBasedir(), project.getFile())
                .flatMap(file -> aggregators.getOrDefault(ProjectPaths.canonical(file.toPath()), List.of()).stream())
                .map(this::id);
    }
}
