package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.ReactorModule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/** Collects the paths that a module's POM says it is built from. */
final class ModuleInputs {
    /**
     * Matches the plugins whose configured paths are no inputs: they only inspect or document files, and feed no
     * test.
     */
    static final Pattern INSPECTORS = Pattern.compile(
            "maven-(site|javadoc|checkstyle|pmd)-plugin|(spotless|spotbugs)-maven-plugin|apache-rat-plugin");

    private static final Pattern TEST_RUNNERS = Pattern.compile("maven-(surefire|failsafe)-plugin");
    private static final Pattern TEST_SOURCE_GOALS =
            Pattern.compile("testCompile|test-compile|compileTests|add-test-source|addTestSources");
    private static final Pattern SOURCE_ROOTS =
            Pattern.compile("source|sourceDir|compileSourceRoot|testSourceDir|directory");

    private final PathReader paths;
    private final String folder;
    private final Set<Input> inputs = new LinkedHashSet<>();

    private ModuleInputs(PathReader paths) {
        this.paths = paths;
        this.folder = paths.projectPath("");
    }

    /**
     * Returns the inputs of a module.
     *
     * @param artifacts the files and folders that it takes {@linkplain LocalArtifacts artifacts} from
     */
    static List<Input> of(
            MavenProject project, List<ConfiguredValue> settings, List<String> artifacts, PathReader paths) {
        ModuleInputs module = new ModuleInputs(paths);
        module.addDeclared(project);
        settings.stream()
                .filter(setting -> !INSPECTORS.matcher(setting.plugin()).matches())
                .forEach(module::addConfigured);
        module.addProperties(project);
        artifacts.forEach(path -> module.addFolder(path, List.of(), Role.CONFIGURED));
        return List.copyOf(module.inputs);
    }

    private void addDeclared(MavenProject project) {
        inputs.addAll(ReactorModule.standardInputs(folder));
        for (MavenProject pom = project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
            add(new Glob(paths.projectPath(pom.getFile().getPath())), Role.POM);
        }
        project.getCompileSourceRoots().forEach(root -> addFolder(root, List.of(), Role.MAIN));
        project.getTestCompileSourceRoots().forEach(root -> addFolder(root, List.of(), Role.TEST_SOURCE));
        project.getBuild().getFilters().forEach(filter -> addFolder(filter, List.of(), Role.MAIN));
        for (Resource resource : project.getResources()) {
            addFolder(resource.getDirectory(), resource.getIncludes(), Role.MAIN);
        }
        for (Resource resource : project.getTestResources()) {
            addFolder(resource.getDirectory(), resource.getIncludes(), Role.TEST);
        }
    }

    private void addFolder(String text, List<String> includes, Role role) {
        if (includes.isEmpty()) {
            paths.read(text).ifPresent(glob -> add(glob, role));
        }
        includes.forEach(include -> paths.read(text + "/" + include).ifPresent(glob -> add(glob, role)));
    }

    private void addConfigured(ConfiguredValue setting) {
        boolean addsTestSources = hasGoal(setting, TEST_SOURCE_GOALS)
                && SOURCE_ROOTS.matcher(setting.name()).matches();
        for (String text : PathReader.candidates(setting.value())) {
            Optional<Glob> named = paths.read(text);
            if (named.isEmpty()) {
                continue;
            }
            Glob glob = named.get();
            if (paths.holdsModule(glob) && !setting.includes().isEmpty()) {
                addFolder(text, setting.includes(), Role.CONFIGURED);
            } else if (!glob.equals(Glob.tree(folder))) {
                add(glob, addsTestSources && !paths.holdsModule(glob) ? Role.TEST_SOURCE : roleOf(setting, glob));
            }
        }
    }

    private Role roleOf(ConfiguredValue setting, Glob glob) {
        boolean forTestsOnly = TEST_RUNNERS.matcher(setting.plugin()).matches()
                || hasGoal(setting, Pattern.compile("add-test-resource|testResources"));
        boolean inTestTree = ProjectPaths.within(ProjectPaths.join(folder, "src/test"), glob.anchor());
        return forTestsOnly && inTestTree ? Role.TEST : Role.CONFIGURED;
    }

    /**
     * Adds the paths in the POM's properties, from which many plugins take theirs. A property that names the module's
     * folder or one above it is only a prefix, and is left out.
     */
    private void addProperties(MavenProject project) {
        for (String name : project.getProperties().stringPropertyNames()) {
            String value = project.getProperties().getProperty(name);
            if (value.contains("/") && !name.startsWith("sonar.")) {
                PathReader.candidates(value).stream()
                        .flatMap(text -> paths.read(text).stream())
                        .filter(glob -> !paths.holdsModule(glob))
                        .forEach(glob -> add(glob, Role.CONFIGURED));
            }
        }
    }

    private static boolean hasGoal(ConfiguredValue setting, Pattern goals) {
        return !setting.goals().isEmpty() && setting.goals().stream().allMatch(goals.asMatchPredicate());
    }

    private void add(Glob glob, Role role) {
        inputs.add(new Input(glob, role));
    }
}
