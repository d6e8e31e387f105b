package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds which modules read the JaCoCo data of which others, from the files that their POMs name. */
final class CoverageFlow {
    private static final String PLUGIN = "org.jacoco:jacoco-maven-plugin";
    private static final String USUAL_FILE = "jacoco.exec";

    private final Path root;
    private final ModuleIndex index;
    private final Map<Path, Set<String>> writersByFile = new HashMap<>();
    private final Map<String, Set<String>> sourcesByModule = new HashMap<>();
    private final Set<String> underMergedThreshold = new HashSet<>();

    /** Reads the projects, which must be in build order, as a goal can read only what an earlier one has written. */
    CoverageFlow(Path root, List<MavenProject> projects, ModuleIndex index) {
        this.root = root;
        this.index = index;
        projects.stream().filter(project -> project.getPlugin(PLUGIN) != null).forEach(this::add);
    }

    private void add(MavenProject project) {
        String module = index.id(project);
        Set<String> sources = new TreeSet<>();
        writersOf(file(project, new Xpp3Dom("usual"), "destFile", USUAL_FILE)).add(module);
        configurations(project, "prepare-agent")
                .forEach(goal ->
                        writersOf(file(project, goal, "destFile", USUAL_FILE)).add(module));
        configurations(project, "prepare-agent-integration")
                .forEach(goal -> writersOf(file(project, goal, "destFile", "jacoco-it.exec"))
                        .add(module));
        configurations(project, "merge").forEach(goal -> {
            Set<String> merged = writersBeneath(project, goal);
            writersOf(file(project, goal, "destFile", USUAL_FILE)).addAll(merged);
            sources.addAll(merged);
        });
        configurations(project, "report")
                .forEach(goal -> sources.addAll(writersOf(file(project, goal, "dataFile", USUAL_FILE))));
        configurations(project, "report-aggregate")
                .flatMap(goal -> project.getDependencies().stream())
                .flatMap(used -> index.named(used.getGroupId(), used.getArtifactId()))
                .forEach(sources::add);
        configurations(project, "check").forEach(goal -> {
            Set<String> checked = new HashSet<>(writersOf(file(project, goal, "dataFile", USUAL_FILE)));
            sources.addAll(checked);
            checked.add(module);
            underMergedThreshold.addAll(checked.size() > 1 ? checked : Set.of());
        });
        sources.remove(module);
        sourcesByModule.put(module, sources);
    }

    private Set<String> writersOf(Path file) {
        return writersByFile.computeIfAbsent(file, first -> new HashSet<>());
    }

    /**
     * Returns the modules whose data lies in the folders of a merge's file sets. Their patterns are ignored, so the
     * result may have too many modules.
     */
    private Set<String> writersBeneath(MavenProject project, Xpp3Dom merge) {
        List<Path> folders = Stream.of(merge.getChildren("fileSets"))
                .flatMap(sets -> Stream.of(sets.getChildren()))
                .map(set -> resolve(project, text(set, "directory").orElse(".")))
                .toList();
        return writersByFile.entrySet().stream()
                .filter(file -> folders.stream().anyMatch(file.getKey()::startsWith))
                .flatMap(file -> file.getValue().stream())
                .collect(Collectors.toSet());
    }

    private static Stream<Xpp3Dom> configurations(MavenProject project, String goal) {
        return Stream.ofNullable(project.getPlugin(PLUGIN))
                .map(Plugin::getExecutions)
                .flatMap(List::stream)
                .filter(execution -> execution.getGoals().contains(goal) && !"none".equals(execution.getPhase()))
                .map(execution -> execution.getConfiguration() instanceof Xpp3Dom given ? given : new Xpp3Dom("none"));
    }

    private Path file(MavenProject project, Xpp3Dom goal, String parameter, String usual) {
        return resolve(
                project,
                text(goal, parameter)
                        .or(() -> Optional.ofNullable(project.getProperties().getProperty("jacoco." + parameter)))
                        .orElse(project.getBuild().getDirectory() + "/" + usual));
    }

    private static Optional<String> text(Xpp3Dom element, String child) {
        return Optional.ofNullable(element.getChild(child))
                .map(Xpp3Dom::getValue)
                .map(String::strip);
    }

    /**
     * Resolves a path from a POM. A leading expression that only the build can fill in, such as the session's folder,
     * is taken for the root.
     */
    private Path resolve(MavenProject project, String text) {
        String path = text.replaceFirst("^\\$\\{[^}]*}", Matcher.quoteReplacement(root.toString()))
                .replace('\\', '/');
        return ProjectPaths.canonical(
                project.getBasedir().toPath().resolve(path).normalize());
    }

    /** Returns the other modules whose data a module's merges, reports and checks read. */
    List<String> sourcesOf(String module) {
        return List.copyOf(sourcesByModule.getOrDefault(module, Set.of()));
    }

    /** Returns whether a module checks a threshold over the data of several modules, or is one of those. */
    boolean isUnderMergedThreshold(String module) {
        return underMergedThreshold.contains(module);
    }
}
