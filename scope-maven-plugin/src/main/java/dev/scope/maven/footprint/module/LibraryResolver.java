package dev.scope.maven.footprint.module;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.module.Libraries;
import dev.scope.internal.support.files.Digest;
import dev.scope.maven.project.reactor.MavenReactor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.graph.DependencyNode;

/**
 * Resolves the dependencies of modules before they are built. Of the jars, it fetches only those whose content can
 * change.
 */
final class LibraryResolver {
    private final MavenSession session;
    private final MavenReactor modules;
    private final ProjectDependenciesResolver resolver;
    private final Set<String> ofTheReactor;

    LibraryResolver(MavenSession session, MavenReactor modules, ProjectDependenciesResolver resolver) {
        this.session = session;
        this.modules = modules;
        this.resolver = resolver;
        this.ofTheReactor = session.getAllProjects().stream()
                .map(project -> project.getGroupId() + ":" + project.getArtifactId() + ":" + project.getVersion())
                .collect(toSet());
    }

    static String digestOfManaged(MavenProject project) {
        return Digest.of(List.of(SetUpReader.textOf(SetUpReader.managed(project))));
    }

    /** Returns a module's libraries, and throws an unchecked exception if Maven cannot resolve them. */
    Libraries resolve(MavenProject project) {
        try {
            DependencyResolutionResult result =
                    resolver.resolve(new DefaultDependencyResolutionRequest(project, session.getRepositorySession())
                            .setResolutionFilter((node, parents) -> node.getDependency() != null && canChange(node)));
            List<DependencyNode> nodes = new ArrayList<>();
            addBeneath(result.getDependencyGraph(), nodes);
            return librariesOf(project, nodes);
        } catch (DependencyResolutionException e) {
            throw new IllegalStateException(
                    "Maven cannot resolve the dependencies of " + modules.id(project) + " yet", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void addBeneath(DependencyNode parent, List<DependencyNode> nodes) {
        for (DependencyNode child : parent.getChildren()) {
            nodes.add(child);
            addBeneath(child, nodes);
        }
    }

    /**
     * Returns the libraries of a resolved graph. Their managed versions count too, as one that only settles a conflict
     * decides whether Enforcer passes.
     */
    private Libraries librariesOf(MavenProject project, List<DependencyNode> nodes) throws IOException {
        List<String> parts = new ArrayList<>();
        for (DependencyNode node : nodes) {
            var artifact = node.getArtifact();
            parts.add(artifact + " " + node.getDependency().getScope()
                    + (canChange(node) ? Digest.ofFile(artifact.getFile().toPath()) : ""));
        }
        Set<String> names =
                nodes.stream().map(node -> node.getArtifact().getArtifactId()).collect(toSet());
        parts.add(SetUpReader.textOf(SetUpReader.managed(project).stream()
                .filter(managed -> names.contains(managed.getArtifactId()))
                .toList()));
        return new Libraries(
                Digest.of(parts),
                digestOfManaged(project),
                nodes.stream().noneMatch(node -> canChange(node) || isFromARange(node)),
                nodes.stream()
                        .flatMap(node -> modules.linksTo(RepositoryUtils.toArtifact(node.getArtifact())))
                        .distinct()
                        .toList());
    }

    private static boolean isFromARange(DependencyNode node) {
        var asked = node.getVersionConstraint();
        return asked != null && (asked.getRange() != null || asked.toString().matches("LATEST|RELEASE"));
    }

    private boolean canChange(DependencyNode node) {
        var artifact = node.getArtifact();
        return node.getDependency().getScope().equals("system")
                || (artifact.isSnapshot()
                        && !ofTheReactor.contains(artifact.getGroupId() + ":" + artifact.getArtifactId() + ":"
                                + artifact.getBaseVersion()));
    }
}
