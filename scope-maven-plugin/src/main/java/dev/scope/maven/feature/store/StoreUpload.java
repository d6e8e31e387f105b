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
    /** A publication takes dozens of requests, so only a silence is held to the timeout itself. */
    private static final int TIMEOUTS_IN_ALL = 30;

    private StoreUpload() {}

    /** Throws with a clause about the store if it did not take the files in time. */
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
