package dev.scope.maven.feature.store;

import dev.scope.internal.feature.store.FetchedVersion;
import dev.scope.internal.feature.store.Publication;
import dev.scope.internal.feature.store.Publishing;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreAddress;
import dev.scope.maven.project.settings.StoreTrust;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings the store's last publication into {@code .scope}. The download overlaps git's work and the loading of plugins.
 */
public final class StoreFetch {
    private static final Logger LOG = LoggerFactory.getLogger(StoreFetch.class);

    private final Settings settings;
    private final StoreAddress address;
    private final TransferLimits limits;
    private final Lazy<RemoteStore> store;
    private final FutureTask<Optional<Download>> download;

    /** A downloaded publication, with a digest that identifies both it and its store. */
    private record Download(Publication publication, String source) {}

    private StoreFetch(
            RepositorySystem system, ClassLoader ofMaven, MavenSession session, Settings settings, StoreAddress address)
            throws UsageException {
        Duration timeout = Duration.ofSeconds(settings.storeTimeout());
        this.settings = settings;
        this.address = address;
        this.limits = new TransferLimits(timeout, timeout);
        this.store = new Lazy<>(() -> {
            try {
                return RemoteStore.forReading(system, session, settings, address, limits);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        this.download = TransferLimits.start(
                Objects.requireNonNullElse(TopProject.of(session).getClassRealm(), ofMaven), this::downloadIfNew);
    }

    /**
     * Starts the download, if the build has a store and a base, and is online. A shard that already has a
     * {@code .scope} downloads nothing, as all shards must split the work by the same files.
     *
     * @param ofMaven the class loader of Maven's container. That of a core extension does not show its transports
     */
    public static Optional<StoreFetch> start(
            RepositorySystem system, ClassLoader ofMaven, MavenSession session, Settings settings)
            throws UsageException {
        Optional<StoreAddress> address = StoreAddress.of(settings);
        boolean isShardWithStore =
                settings.shard().isPresent() && Files.exists(settings.store().path());
        return address.isEmpty() || !settings.hasBase() || session.isOffline() || isShardWithStore
                ? Optional.empty()
                : Optional.of(new StoreFetch(system, ofMaven, session, settings, address.get()));
    }

    private Optional<Download> downloadIfNew() throws IOException {
        Artifact newest = store.get()
                .newest(Publishing.Channel.MAIN)
                .orElseThrow(
                        () -> new IOException(
                                "it has nothing of this project. On the main branch, run mvn verify -Dscope.record scope:publish"));
        String source = Digest.of(List.of(address.url(), newest.toString()));
        // Some repositories keep one file for a snapshot, whose version then does not show a change.
        if (!newest.getVersion().equals(newest.getBaseVersion())
                && FetchedVersion.isIn(settings.store().path(), source)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Download(store.get().download(newest), source));
        } catch (UnusableFileException e) {
            throw new IOException("its last publication " + e.getMessage(), e);
        }
    }

    /** Waits for the download and installs it. Returns a warning if that fails. */
    public Optional<String> finish() {
        try {
            Optional<Download> fetched = limits.await(download);
            Optional<String> distrust = fetched.flatMap(any -> StoreTrust.whyUntrusted(settings));
            if (distrust.isPresent()) {
                return Optional.of("The folder " + Settings.STORE + " " + distrust.get());
            } else if (fetched.isPresent()) {
                FetchedVersion.install(
                        fetched.get().publication(), fetched.get().source(), settings.store());
                LOG.info("Scope took main's footprints and timings from {}", Escape.console(address.url()));
            }
            return Optional.empty();
        } catch (IOException | RuntimeException e) {
            return Optional.of("Scope goes on without the store " + address.url() + ": " + e.getMessage());
        } finally {
            store.ifComputed().ifPresent(RemoteStore::close);
        }
    }
}
