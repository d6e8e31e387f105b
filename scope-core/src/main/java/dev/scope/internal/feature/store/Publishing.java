package dev.scope.internal.feature.store;

import java.io.IOException;
import java.util.Optional;

/**
 * Adds a publication to a store that others may be writing to. A Maven repository has no lock, and its last writer
 * wins. So a publisher first uploads its files as {@link Channel#PENDING}, and looks there again once it has written
 * {@link Channel#MAIN}. If two publishers overlap, one of them then finds the other's files, and publishes again with
 * them.
 */
public final class Publishing {
    private static final int MOST_ROUNDS = 6;

    /** The two places in a store. Builds read only the main one. */
    public enum Channel {
        MAIN,
        PENDING
    }

    /** A store in which each upload replaces the last of its channel. */
    public interface Store {
        /** Returns the last upload, or empty if there is none or it is damaged. */
        Optional<Publication> read(Channel channel) throws IOException;

        void write(Channel channel, Publication publication) throws IOException;
    }

    private Publishing() {}

    public static void publish(Publication own, Store store) throws IOException {
        Publication joined = own;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            store.write(Channel.PENDING, joined);
            Optional<Publication> published = store.read(Channel.MAIN);
            joined = published.isPresent() ? joined.mergedWith(published.get()) : joined;
            store.write(Channel.MAIN, joined);
            Optional<Publication> pending = store.read(Channel.PENDING);
            if (pending.filter(joined::includes).isPresent()) {
                return;
            }
            joined = pending.isPresent() ? joined.mergedWith(pending.get()) : joined;
        }
        throw new IOException("it does not give back what was written to it, or other builds keep writing to it");
    }
}
