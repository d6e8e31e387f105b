package dev.scope.maven.feature.contract;

import dev.scope.internal.project.policy.Contract;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.VersionRangeRequest;
import org.eclipse.aether.resolution.VersionRangeResult;
import org.eclipse.aether.transfer.MetadataNotFoundException;

/** A module's test class path with another release of a contract's dependency. */
record ReleaseClassPath(
        RepositorySystem system, RepositorySystemSession session, MavenProject project, Contract contract) {
    /** Returns the contract's dependency as the module has it now, or empty if it is not on the test class path. */
    Optional<Artifact> current() {
        return project.getArtifacts().stream()
                .filter(artifact -> key(artifact).equals(contract.artifact()))
                .findFirst();
    }

    /**
     * Returns the versions in the contract's range, in Maven's order. Throws if a repository did not answer, as the
     * list could then lack a release.
     */
    List<String> versionsInRange() throws RepositoryException {
        VersionRangeResult result = system.resolveVersionRange(
                session,
                new VersionRangeRequest(
                        new DefaultArtifact(contract.artifact() + ":" + contract.range()),
                        project.getRemoteProjectRepositories(),
                        null));
        for (Exception problem : result.getExceptions()) {
            if (!(problem instanceof MetadataNotFoundException)) {
                throw new RepositoryException(problem.getMessage(), problem);
            }
        }
        return result.getVersions().stream().map(Object::toString).toList();
    }

    /**
     * Resolves the test class path with the given release. The release brings its own dependencies: the project's
     * dependency management does not apply to them.
     */
    Set<Artifact> resolve(String version) throws RepositoryException {
        Dependency release = new Dependency(
                RepositoryUtils.toArtifact(current().orElseThrow())
                        .setVersion(version)
                        .setFile(null),
                "compile");
        Set<String> broughtByRelease = new HashSet<>();
        addKeys(
                system.collectDependencies(session, new CollectRequest(release, project.getRemoteProjectRepositories()))
                        .getRoot()
                        .getChildren(),
                broughtByRelease);
        List<Dependency> managed = new ArrayList<>();
        project.getArtifacts().stream()
                .filter(artifact -> takesReleaseVersion(key(artifact)) && !broughtByRelease.contains(key(artifact)))
                .forEach(artifact -> managed.add(new Dependency(
                        RepositoryUtils.toArtifact(artifact).setVersion(version).setFile(null), "")));
        if (project.getDependencyManagement() != null) {
            convert(project.getDependencyManagement().getDependencies())
                    .filter(pinned -> !broughtByRelease.contains(key(pinned)))
                    .forEach(managed::add);
        }
        List<Dependency> direct = convert(project.getDependencies())
                .map(declared -> takesReleaseVersion(key(declared))
                        ? declared.setArtifact(declared.getArtifact().setVersion(version))
                        : declared)
                .toList();
        CollectRequest request = new CollectRequest(direct, managed, project.getRemoteProjectRepositories());
        request.setRootArtifact(RepositoryUtils.toArtifact(project.getArtifact()));
        DependencyNode root = system.resolveDependencies(session, new DependencyRequest(request, null))
                .getRoot();
        Set<Artifact> artifacts = new LinkedHashSet<>();
        RepositoryUtils.toArtifacts(
                artifacts, root.getChildren(), List.of(project.getArtifact().getId()), null);
        if (artifacts.stream()
                .noneMatch(artifact -> key(artifact).equals(contract.artifact())
                        && artifact.getVersion().equals(version))) {
            throw new RepositoryException("it did not reach the class path, perhaps because it was relocated");
        }
        return artifacts;
    }

    private boolean takesReleaseVersion(String key) {
        return key.equals(contract.artifact()) || contract.siblings().match(key);
    }

    private Stream<Dependency> convert(List<org.apache.maven.model.Dependency> declared) {
        return declared.stream().map(one -> RepositoryUtils.toDependency(one, session.getArtifactTypeRegistry()));
    }

    private static void addKeys(List<DependencyNode> nodes, Set<String> keys) {
        for (DependencyNode node : nodes) {
            if (keys.add(key(node.getDependency()))) {
                addKeys(node.getChildren(), keys);
            }
        }
    }

    private static String key(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }

    private static String key(Dependency dependency) {
        return dependency.getArtifact().getGroupId() + ":"
                + dependency.getArtifact().getArtifactId();
    }
}
