package dev.scope.maven.feature.store;

import dev.scope.internal.feature.store.Publication;
import dev.scope.internal.feature.store.Publishing;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreAddress;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.time.Duration;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.RepositorySystem;

/** Publishes {@code .scope} to the store. */
public final class StoreUpload {
    /**
     * The limit of a whole upload, as a multiple of {@code scope.storeTimeout}. An upload takes dozens of requests, so
     * the timeout itself limits only how long each may stall.
     */
    private static final int TIMEOUTS_IN_ALL = 30;

    private StoreUpload() {}

    /** Uploads the shared files. If that fails or takes too long, the message of the {@link IOException} says why. */
    public static void run(RepositorySystem system, MavenSession session, Settings settings, StoreAddress address)
            throws IOException, UsageException {
        Duration timeout = Duration.ofSeconds(settings.storeTimeout());
        TransferLimits limits = new TransferLimits(timeout, timeout.multipliedBy(TIMEOUTS_IN_ALL));
        try (RemoteStore store = RemoteStore.forWriting(system, session, settings, address, limits)) {
            Publication own = Publication.of(settings.store().path(), store.newFolder());
            limits.await(TransferLimits.start(Thread.currentThread().getContextClassLoader(), () -> {
                Publishing.publish(own, store);
                return own;
            }));
        }
    }
}
