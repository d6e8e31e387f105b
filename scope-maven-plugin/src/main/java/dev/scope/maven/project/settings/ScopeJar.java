package dev.scope.maven.project.settings;

import dev.scope.internal.support.files.Resources;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.installation.InstallRequest;
import org.eclipse.aether.installation.InstallationException;

/** The jar from which Scope is running. */
public final class ScopeJar {
    public static final String ARTIFACT_ID = "scope-maven-plugin";

    /** The plugin's groupId:artifactId, by which Maven finds it in a POM. */
    public static final String PLUGIN_KEY = "dev.scope:" + ARTIFACT_ID;

    private ScopeJar() {}

    public static Path path() {
        try {
            return Path.of(ScopeJar.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Artifact artifact(String extension) {
        return new DefaultArtifact("dev.scope", ARTIFACT_ID, extension, ScopeVersion.get());
    }

    /**
     * Installs this jar in the local repository, unless an identical one is there. Maven takes a goal only from a
     * repository, even when its jar is already on the extension class path.
     */
    public static void install(RepositorySystem system, MavenSession session) throws UsageException {
        RepositorySystemSession repositories = session.getRepositorySession();
        Path local = repositories.getLocalRepository().getBasedir().toPath();
        Path installed =
                local.resolve(repositories.getLocalRepositoryManager().getPathForLocalArtifact(artifact("jar")));
        try {
            if (path().endsWith(local.relativize(installed))
                    || (Files.exists(installed) && Files.mismatch(installed, path()) < 0)) {
                return;
            }
            Path pom = Files.createTempFile("scope", ".pom");
            try {
                Files.writeString(
                        pom,
                        Resources.text(ScopeJar.class, "standalone-pom.xml").formatted(ScopeVersion.get()));
                system.install(
                        repositories,
                        new InstallRequest()
                                .addArtifact(artifact("pom").setFile(pom.toFile()))
                                .addArtifact(artifact("jar").setFile(path().toFile())));
            } finally {
                Files.delete(pom);
            }
        } catch (IOException | InstallationException e) {
            throw new UsageException("Scope's goals need its jar in the local repository, and it cannot be put there: "
                    + e.getMessage());
        }
    }
}
