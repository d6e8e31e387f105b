package dev.scope.agent.recorder;

import java.io.File;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which test classes made which files and folders in this JVM. What lies in a made folder needs no entry of
 * its own, a deleted file loses its entry, and past a limit nothing more is remembered.
 */
final class WrittenFiles {
    private static final int MOST_PATHS = 20_000;
    /** Stands for the writers of a file that there was no room for. No test class has this name. */
    private static final Set<String> FORGOTTEN = Collections.singleton("");

    private final Map<String, Set<String>> writersByPath = new ConcurrentHashMap<>();
    private final long start = System.currentTimeMillis();
    private volatile boolean overflowed;

    /** Notes the classes that were running when the path was made or emptied. They are none outside all classes. */
    void add(String path, Set<String> writers) {
        if (writers.equals(remembered(path))) {
            return;
        }
        if (writersByPath.size() < MOST_PATHS) {
            writersByPath.put(path, writers);
        } else {
            overflowed = true;
        }
    }

    void remove(String path) {
        writersByPath.remove(path);
    }

    /** Returns the classes that made the path or a folder above it, or null if it was there before. */
    @Nullable
    Set<String> writersOf(String path) {
        Set<String> writers = remembered(path);
        if (writers == null && overflowed && new File(path).isFile() && new File(path).lastModified() >= start) {
            return FORGOTTEN;
        }
        return writers;
    }

    private @Nullable Set<String> remembered(String path) {
        return writersByPath.isEmpty()
                ? null
                : writersByPath.get(RecorderConfig.enclosingFolder(writersByPath.keySet(), path));
    }
}
