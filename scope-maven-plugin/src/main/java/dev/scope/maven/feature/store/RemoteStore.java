package dev.scope.maven.feature.store;

import dev.scope.internal.feature.store.Publication;
import dev.scope.internal.feature.store.Publishing;
import dev.scope.internal.feature.store.Publishing.Channel;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.json.UnusableFileException.Problem;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.settings.RepositorySessions;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreAddress;
import dev.scope.maven.project.settings.TopProject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.deployment.DeployRequest;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.repository.RepositoryPolicy;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.VersionRequest;
import org.eclipse.aether.resolution.VersionResult;
import org.eclipse.aether.transfer.MetadataNotFoundException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A project's publications in a Maven repository. Each is an ordinary snapshot, so that any repository manager takes it
 * and clears out the old ones. Maven lists a snapshot only after its upload, which keeps readers from seeing half of
 * one.
 */
final class RemoteStore implements Publishing.Store, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteStore.class);
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>%s</groupId>
              <artifactId>%s</artifactId>
              <version>%s</version>
              <packaging>pom</packaging>
            </project>
            """;

    private final RepositorySystem system;
    private final RepositorySystemSession ofBuild;
    private final RemoteRepository repository;
    private final TransferLimits limits;
    private final Artifact artifact;
    private final Path scratch;

    private RemoteStore(
            RepositorySystem system,
            MavenSession session,
            Settings settings,
            RemoteRepository repository,
            TransferLimits limits)
            throws IOException {
        this.system = system;
        this.ofBuild = session.getRepositorySession();
        this.repository = repository;
        this.limits = limits;
        this.artifact = artifactOf(session, settings.root());
        this.scratch = Files.createTempDirectory("scope-store");
    }

    /** Opens a store through the user's mirrors, as Maven does for a download. */
    static RemoteStore forReading(
            RepositorySystem system,
            MavenSession session,
            Settings settings,
            StoreAddress address,
            TransferLimits limits)
            throws IOException {
        RemoteRepository mirrored = system.newResolutionRepositories(
                        session.getRepositorySession(), List.of(repositoryAt(address)))
                .get(0);
        return new RemoteStore(system, session, settings, mirrored, limits);
    }

    static RemoteStore forWriting(
            RepositorySystem system,
            MavenSession session,
            Settings settings,
            StoreAddress address,
            TransferLimits limits)
            throws IOException {
        RemoteRepository direct = system.newDeploymentRepository(session.getRepositorySession(), repositoryAt(address));
        return new RemoteStore(system, session, settings, direct, limits);
    }

    /** Returns the repository at an address. Maven's checksums are turned off, as a zip file has its own. */
    private static RemoteRepository repositoryAt(StoreAddress address) {
        return new RemoteRepository.Builder(address.id(), "default", address.url())
                .setPolicy(new RepositoryPolicy(
                        true, RepositoryPolicy.UPDATE_POLICY_ALWAYS, RepositoryPolicy.CHECKSUM_POLICY_IGNORE))
                .build();
    }

    /**
     * Returns the artifact under which the project publishes. It is named after the POM in the root folder, so that a
     * build in a module's folder finds the same one.
     */
    private static Artifact artifactOf(MavenSession session, Path root) throws IOException {
        Model top = TopProject.of(session).getOriginalModel();
        if (Files.isRegularFile(root.resolve("pom.xml"))) {
            try (InputStream in = Files.newInputStream(root.resolve("pom.xml"))) {
                top = new MavenXpp3Reader().read(in, false);
            } catch (XmlPullParserException e) {
                throw new IOException("the top POM cannot be read", e);
            }
        }
        String group = top.getGroupId() == null && top.getParent() != null
                ? top.getParent().getGroupId()
                : top.getGroupId();
        UnaryOperator<String> plain = name -> String.valueOf(name).replaceAll("[^\\w.-]", "_");
        return new DefaultArtifact(plain.apply(group), plain.apply(top.getArtifactId()) + "-scope", "zip", "");
    }

    private Artifact artifactIn(Channel channel) {
        return artifact.setVersion(EnumCodes.of(channel) + "-SNAPSHOT");
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "");
    }

    private DefaultRepositorySystemSession newSession() throws IOException {
        return RepositorySessions.withoutLocalCopies(system, ofBuild, newFolder())
                .setTransferListener(limits)
                // Maven names a snapshot by the start of the build, and one build may upload several.
                .setConfigProperty("maven.startTime", Date.from(Instant.now()));
    }

    /** Returns the last upload of a channel, whose version has a timestamp, or empty if the store has none. */
    Optional<Artifact> newest(Channel channel) throws IOException {
        try {
            VersionResult found = system.resolveVersion(
                    newSession(), new VersionRequest(artifactIn(channel), List.of(repository), null));
            for (Exception problem : found.getExceptions()) {
                if (!(problem instanceof MetadataNotFoundException)) {
                    throw new IOException(problem.getMessage(), problem);
                }
            }
            if (!found.getVersion().matches("[\\w-]+(\\.[\\w-]+)*")) {
                throw new IOException("its maven-metadata.xml is damaged");
            }
            boolean listed = found.getExceptions().stream()
                    .noneMatch(problem ->
                            problem instanceof MetadataNotFoundException missing && missing.getRepository() != null);
            return Optional.of(artifact.setVersion(found.getVersion())).filter(any -> listed);
        } catch (RepositoryException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    Publication download(Artifact upload) throws IOException, UnusableFileException {
        try {
            return Publication.unpack(
                    system.resolveArtifact(newSession(), new ArtifactRequest(upload, List.of(repository), null))
                            .getArtifact()
                            .getFile()
                            .toPath(),
                    newFolder());
        } catch (ArtifactResolutionException e) {
            if (e.getResult().isMissing()) {
                throw new UnusableFileException(Problem.MISSING, "is listed, but missing");
            }
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public Optional<Publication> read(Channel channel) throws IOException {
        Optional<Artifact> newest = newest(channel);
        try {
            return newest.isEmpty() ? Optional.empty() : Optional.of(download(newest.get()));
        } catch (UnusableFileException e) {
            if (e.problem() == Problem.UNREADABLE) {
                throw new IOException("its last publication " + e.getMessage(), e);
            }
            LOG.warn("{}", Escape.console("Scope replaces the store's last publication, which " + e.getMessage()));
            return Optional.empty();
        }
    }

    @Override
    public void write(Channel channel, Publication publication) throws IOException {
        Artifact zip = artifactIn(channel);
        Path folder = newFolder();
        publication.pack(folder.resolve("scope.zip"));
        Files.writeString(
                folder.resolve("scope.pom"), POM.formatted(zip.getGroupId(), zip.getArtifactId(), zip.getVersion()));
        Artifact pom = new DefaultArtifact(zip.getGroupId(), zip.getArtifactId(), "pom", zip.getVersion());
        try {
            system.deploy(
                    newSession(),
                    new DeployRequest()
                            .setRepository(repository)
                            .addArtifact(zip.setFile(folder.resolve("scope.zip").toFile()))
                            .addArtifact(pom.setFile(folder.resolve("scope.pom").toFile())));
        } catch (RepositoryException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Deletes the temporary files. A cancelled transfer may still hold one open, which is then left to the OS. */
    @Override
    public void close() {
        try {
            OutputFolder.delete(scratch);
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("Scope left a temporary folder", e);
        }
    }
}
