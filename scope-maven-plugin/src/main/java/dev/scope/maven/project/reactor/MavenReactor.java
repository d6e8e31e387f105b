package dev.scope.maven.project.reactor;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.maven.project.settings.TopProject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** The projects of a Maven session, including those that -pl left out, as Scope's modules. */
public final class MavenReactor {
    private final MavenSession session;
    private final Path root;
    private final ModuleIndex index;

    public MavenReactor(MavenSession session, Path root) {
        this.session = session;
        this.root = root;
        this.index = new ModuleIndex(root, session.getAllProjects());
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
        return project.getArtifacts().stream()
                .flatMap(artifact -> index.named(artifact.getGroupId(), artifact.getArtifactId())
                        .map(module -> new Link(
                                module,
                                ModuleLinks.mayHoldTests(artifact.getType(), artifact.getClassifier())
                                        ? Kind.TEST_JAR
                                        : Kind.MAIN)))
                .toList();
    }

    public boolean contains(Artifact artifact) {
        return index.named(artifact.getGroupId(), artifact.getArtifactId())
                .findAny()
                .isPresent();
    }

    private Reactor reactor(Function<MavenProject, ReactorModule> reader) {
        return new Reactor(
                folder(TopProject.of(session)),
                session.getAllProjects().stream().map(reader).toList());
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
                ModuleLinks.of(project, settings, inputs, index),
                CoverageTools.of(project, session));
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
