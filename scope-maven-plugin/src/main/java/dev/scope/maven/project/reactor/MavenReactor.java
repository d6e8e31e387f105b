package dev.scope.maven.project.reactor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.selection.plan.ModuleGoals;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.project.settings.TopProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** The projects of a Maven session, including those that -pl left out, as Scope's modules. */
public final class MavenReactor {
    private final MavenSession session;
    private final Path root;
    private final ModuleIndex index;
    private final Lazy<CoverageFlow> coverage;
    private final Map<String, MavenProject> projectsById = new HashMap<>();

    public MavenReactor(MavenSession session, Path root) {
        this.session = session;
        this.root = root;
        this.index = new ModuleIndex(root, session.getAllProjects());
        this.coverage = new Lazy<>(() -> new CoverageFlow(root, session.getAllProjects(), index));
        session.getAllProjects().forEach(project -> projectsById.put(index.id(project), project));
    }

    public String id(MavenProject project) {
        return index.id(project);
    }

    /** Returns the modules with their inputs and links. */
    public Reactor read() {
        LocalArtifacts artifacts = new LocalArtifacts(root, session.getAllProjects());
        return reactor(project -> module(project, artifacts));
    }

    /** Returns the modules with only their names and folders, which is all that a full run needs. */
    public Reactor outline() {
        return reactor(project -> ReactorModule.standard(id(project), folder(project), List.of()));
    }

    /** Returns the modules on a project's test class path, which Maven must have resolved. */
    public List<Link> resolvedLinks(MavenProject project) {
        return project.getArtifacts().stream().flatMap(this::linksTo).toList();
    }

    /** Returns a link to the module that a resolved dependency comes from, if it is one of the reactor's. */
    public Stream<Link> linksTo(Artifact artifact) {
        Kind kind = ModuleLinks.mayHoldTests(artifact.getType(), artifact.getClassifier()) ? Kind.TEST_JAR : Kind.MAIN;
        return index.named(artifact.getGroupId(), artifact.getArtifactId()).map(module -> new Link(module, kind));
    }

    public MavenProject project(String id) {
        return requireNonNull(projectsById.get(id), id);
    }

    /** Returns the goals that a build up to the phase would run in each module. Each module is read once, on demand. */
    public Function<String, ModuleGoals> goals(MavenPluginManager plugins, Policy policy, String phase) {
        BoundGoals bound = new BoundGoals(session, plugins, index, phase);
        Map<String, ModuleGoals> read = new HashMap<>();
        return id -> read.computeIfAbsent(
                id,
                first ->
                        GoalNeeds.of(project(id), bound.of(project(id), policy), ModuleIndex.paths(root, project(id))));
    }

    public boolean contains(Artifact artifact) {
        return index.named(artifact.getGroupId(), artifact.getArtifactId())
                .findAny()
                .isPresent();
    }

    private Reactor reactor(Function<MavenProject, ReactorModule> reader) {
        return new Reactor(
                folder(TopProject.of(session)),
                session.getAllProjects().stream().map(reader).toList(),
                session.getAllProjects().stream().flatMap(this::inactiveModules).collect(toSet()));
    }

    /** Returns the folders of the modules that only a project's inactive profiles list, if they lie beneath its own. */
    private Stream<String> inactiveModules(MavenProject project) {
        PathReader paths = ModuleIndex.paths(root, project);
        return project.getModel().getProfiles().stream()
                .flatMap(profile -> profile.getModules().stream())
                .filter(module -> !project.getModules().contains(module) && !module.contains("${"))
                .map(module -> paths.projectPath(module.replace('\\', '/')))
                .filter(module -> ProjectPaths.within(folder(project), module)
                        && Files.isRegularFile(root.resolve(module).resolve("pom.xml")));
    }

    private String folder(MavenProject project) {
        return ModuleIndex.paths(root, project).projectPath("");
    }

    private ReactorModule module(MavenProject project, LocalArtifacts artifacts) {
        PathReader paths = ModuleIndex.paths(root, project);
        List<ConfiguredValue> settings = ConfiguredValue.allOf(project);
        List<Input> inputs = ModuleInputs.of(project, settings, artifacts.of(project), paths);
        return new ReactorModule(
                id(project),
                folder(project),
                paths.projectPath(project.getBuild().getTestOutputDirectory()),
                inputs,
                ModuleLinks.of(project, settings, inputs, index, folder(project)),
                coverageOf(project));
    }

    private Coverage coverageOf(MavenProject project) {
        Coverage own = CoverageTools.of(project, session);
        return own != Coverage.NONE && coverage.get().isUnderMergedThreshold(id(project))
                ? Coverage.MERGED_THRESHOLD
                : own;
    }

    /** Returns the other modules whose coverage data a goal of this module reads. */
    public List<String> coverageSources(String module) {
        return CoverageTools.of(project(module), session) == Coverage.NONE
                ? List.of()
                : coverage.get().sourcesOf(module);
    }

    /** Returns a module's test executions that a build up to the phase does not start. */
    public Set<ExecutionId> testsAfter(String phase, String module) {
        return DeclaredTests.of(project(module)).stream()
                .filter(declared -> !declared.isReachedBy(phase))
                .map(this::id)
                .collect(toSet());
    }

    public ExecutionId id(DeclaredTests declared) {
        return ExecutionId.of(
                id(declared.project()), declared.kind(), declared.execution().getId());
    }

    /** Returns the id of an execution of Surefire or Failsafe. */
    public ExecutionId id(MavenProject project, MojoExecution tests) {
        TestPlugin plugin = TestPlugin.withKey(tests.getPlugin().getKey()).orElseThrow();
        return ExecutionId.of(id(project), plugin, tests.getExecutionId());
    }
}
