package dev.scope.maven.feature.init;

import dev.scope.internal.support.files.OutputFolder;
import dev.scope.maven.project.settings.RepositorySessions;
import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Makes Maven load Scope in a project. Each step returns the project paths that it changed. */
public record Installation(RepositorySystem system, MavenSession session, Path root) {
    private static final String STORE = "scope.store";

    private MavenConfigFile config() {
        return new MavenConfigFile(root.resolve(MavenConfigFile.PATH));
    }

    private ExtensionsFile extensions() {
        return new ExtensionsFile(root.resolve(ExtensionsFile.PATH));
    }

    /** Returns whether the project takes Scope from a repository, by its list of extensions or its top POM. */
    public boolean usesARepository() throws IOException, UsageException {
        Plugin declared = TopProject.of(session).getPlugin(ScopeJar.PLUGIN_KEY);
        return extensions().hasScope() || (declared != null && declared.isExtensions());
    }

    /** Adds Scope's jar to the project, or replaces that of another release. */
    public List<String> bundleJar(List<String> tracked) throws IOException, UsageException {
        if (config().valueOf(BundledJar.PROPERTY)
                .filter(value -> !value.contains(BundledJar.PATH))
                .isPresent()) {
            throw new UsageException(MavenConfigFile.PATH + " already sets " + BundledJar.PROPERTY
                    + ", and Maven takes only one. Remove it, or use -Dscope.install=repository.");
        }
        List<String> changed = new ArrayList<>();
        if (BundledJar.copyTo(root)) {
            changed.add(".mvn/scope");
        }
        if (BundledJar.addTo(config(), tracked)) {
            changed.add(MavenConfigFile.PATH);
        }
        return changed;
    }

    /** Lists Scope as a core extension, once it is sure that a machine with the same settings can download it. */
    public List<String> addCoreExtension() throws IOException, UsageException {
        if (usesARepository()) {
            return List.of();
        }
        Path empty = Files.createTempDirectory("scope-init");
        try {
            system.resolveArtifact(
                    RepositorySessions.withoutLocalCopies(system, session.getRepositorySession(), empty),
                    new ArtifactRequest(
                            ScopeJar.artifact("pom"),
                            RepositoryUtils.toRepos(session.getRequest().getPluginArtifactRepositories()),
                            null));
        } catch (ArtifactResolutionException e) {
            throw new UsageException("No plugin repository or mirror in your settings.xml has Scope, so nobody else"
                    + " could build the project. In Scope's checkout, run mvn deploy -DskipTests"
                    + " -DaltDeploymentRepository=<id>::<url>, and list that repository in settings.xml. Or leave out"
                    + " scope.install. Maven said: " + e.getMessage());
        } finally {
            OutputFolder.delete(empty);
        }
        extensions().addScope();
        return List.of(ExtensionsFile.PATH);
    }

    /** Writes the {@code scope.store} of the command line, if there is one, to {@code .mvn/maven.config}. */
    public List<String> configureStore() throws IOException, UsageException {
        String typed = session.getUserProperties().getProperty(STORE, "").strip();
        return !typed.isEmpty() && config().set(STORE, typed) ? List.of(MavenConfigFile.PATH) : List.of();
    }
}
