package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Collects the other modules of the reactor that a module's POM names, in any way. */
final class ModuleLinks {
    private static final Pattern COORDINATES = Pattern.compile("([\\w.-]+):([\\w.-]+)(\\S*)");
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{([^}]+)}");

    private final MavenProject project;
    private final ModuleIndex index;
    private final Set<Link> links = new LinkedHashSet<>();

    private ModuleLinks(MavenProject project, ModuleIndex index) {
        this.project = project;
        this.index = index;
    }

    static List<Link> of(
            MavenProject project,
            List<ConfiguredValue> settings,
            List<Input> inputs,
            ModuleIndex index,
            String folder) {
        ModuleLinks module = new ModuleLinks(project, index);
        project.getDependencies()
                .forEach(dependency -> module.add(
                        dependency,
                        Kind.MAIN,
                        "test".equals(dependency.getScope()) ? Kind.TEST_JAR : Kind.BUILT_FROM_TESTS));
        module.addInherited();
        module.addPlugins();
        settings.forEach(module::addConfigured);
        inputs.forEach(input -> module.add(index.producersOf(input.glob().anchor()), Kind.BUILT_FROM_TESTS));
        inputs.stream()
                .filter(input -> !ProjectPaths.within(folder, input.glob().pattern()))
                .forEach(input -> module.add(index.likelyProducersOf(input.glob(), folder), Kind.BUILT_FROM_TESTS));
        module.add(index.aggregatorsOf(project), Kind.PARENT);
        String self = index.id(project);
        return module.links.stream().filter(link -> !link.module().equals(self)).toList();
    }

    /**
     * Returns whether an artifact may hold test code. One with any classifier may, as the goal {@code test-jar} lets
     * the user choose the classifier.
     */
    static boolean mayHoldTests(@Nullable String type, @Nullable String classifier) {
        return "test-jar".equals(type) || (classifier != null && !classifier.isEmpty());
    }

    private void add(Dependency dependency, Kind mainKind, Kind testsKind) {
        add(
                index.named(interpolated(dependency.getGroupId()), interpolated(dependency.getArtifactId())),
                mayHoldTests(dependency.getType(), dependency.getClassifier()) ? testsKind : mainKind);
    }

    /**
     * Adds links to the module's parents, and to the BOMs that it or they import. The effective model has lost the
     * imports, so they come from the POMs as written.
     */
    private void addInherited() {
        for (MavenProject pom = project; pom != null; pom = pom.getParent()) {
            add(index.named(pom.getGroupId(), pom.getArtifactId()), Kind.PARENT);
            Model written = pom.getOriginalModel();
            Stream.<ModelBase>concat(Stream.of(written), written.getProfiles().stream())
                    .map(ModelBase::getDependencyManagement)
                    .filter(Objects::nonNull)
                    .flatMap(management -> management.getDependencies().stream())
                    .filter(dependency -> "import".equals(dependency.getScope()))
                    .forEach(bom -> add(bom, Kind.MAIN, Kind.MAIN));
        }
    }

    private void addPlugins() {
        for (Plugin plugin : project.getBuildPlugins()) {
            add(index.named(plugin.getGroupId(), plugin.getArtifactId()), Kind.PLUGIN);
            plugin.getDependencies().forEach(dependency -> add(dependency, Kind.PLUGIN, Kind.BUILT_FROM_TESTS));
        }
        project.getBuildExtensions()
                .forEach(extension -> add(index.named(extension.getGroupId(), extension.getArtifactId()), Kind.PLUGIN));
    }

    private void addConfigured(ConfiguredValue setting) {
        if (setting.name().equals("artifactId")) {
            boolean tests = mayHoldTests(setting.sibling("type"), setting.sibling("classifier"));
            add(index.named(setting.sibling("groupId"), setting.value()), tests ? Kind.BUILT_FROM_TESTS : Kind.PLUGIN);
        }
        Matcher coordinates = COORDINATES.matcher(setting.value());
        while (setting.value().contains(":") && coordinates.find()) {
            add(
                    index.named(coordinates.group(1), coordinates.group(2)),
                    coordinates.group(3).contains("test") ? Kind.BUILT_FROM_TESTS : Kind.PLUGIN);
        }
    }

    private String interpolated(String text) {
        return EXPRESSION
                .matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(project.getProperties().getProperty(found.group(1), found.group())));
    }

    private void add(Stream<String> modules, Kind kind) {
        modules.forEach(module -> links.add(new Link(module, kind)));
    }
}
