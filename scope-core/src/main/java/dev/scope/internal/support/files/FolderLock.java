package dev.scope.internal.support.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/** Keeps two builds from changing the files of a folder at once. Readers need no lock, as each file appears whole. */
public final class FolderLock {
    /** A change to some files. */
    public interface Change {
        void make() throws IOException;
    }

    private FolderLock() {}

    /**
     * Makes the change while holding the lock. The method is synchronized because a file lock is held for a whole JVM.
     */
    public static synchronized void holding(OutputFolder folder, Change change) throws IOException {
        try (FileChannel channel = FileChannel.open(
                folder.create().resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            change.make();
        }
    }
}
