package dev.scope.agent.recorder;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.support.protocol.EventKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides which accesses to the file system are inputs of a test, and notes them. What a test has written itself is no
 * input. Each method takes a {@link File}, a {@link Path} or a name.
 */
final class FileAccesses {
    /**
     * The JDK's class loading code. Its accesses to the project's class path are left out, as the probes and the
     * look-ups of resources already show them.
     */
    static final String[] LOADERS = {
        "jdk.internal.loader.", "sun.misc.URLClassPath", "java.net.URLClassLoader", "java.lang.ClassLoader"
    };

    static final String JAR_URLS = "sun.net.www.protocol.jar.";

    private static final int MOST_LOGS = 1_000;

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final WrittenFiles written = new WrittenFiles();
    private final ThreadLocal<String> soughtByLoader = new ThreadLocal<>();
    private final Set<String> madeByAppending = ConcurrentHashMap.newKeySet();
    private final String temp;
    private final String realTemp;
    private final String workingFolder;
    private volatile boolean madeLinks;

    FileAccesses(RecorderConfig config, TraceWriter trace) throws IOException {
        this.config = config;
        this.trace = trace;
        this.temp = config.temp() + File.separator;
        this.realTemp = config.temp().isEmpty() ? temp : new File(temp).getCanonicalPath() + File.separator;
        this.workingFolder = pathOf("") + File.separator;
    }

    /** Names the resource for which this thread is searching a class loader's folder, or null once it has finished. */
    void setSoughtByLoader(@Nullable String resource) {
        soughtByLoader.set(resource);
    }

    void note(EventKind kind, @Nullable Object file) throws IOException {
        String path = file == null ? "" : pathOf(file);
        if (kind == EventKind.READ && config.isLibrary(path) && isPlainRead(trace.callStack())) {
            trace.note(EventKind.LIBRARY_READ, path);
        }
        if (path.isEmpty() || isLookUpOnClassPath(path) || config.ignores(path)) {
            return;
        }
        Set<String> writers = written.writersOf(path);
        if (writers != null) {
            noteWritten(kind, path, writers);
        } else if (config.isEntry(path) && new File(path).isFile()) {
            CallStack stack = trace.callStack();
            if (isPlainRead(stack)) {
                trace.note(kind, path, stack);
            }
        } else if (!isMissingTemporaryFile(path)) {
            noteInput(kind, path);
        }
    }

    /** Returns whether a jar is read as a plain file, so that nobody can tell which entries are used. */
    private static boolean isPlainRead(CallStack stack) {
        return !stack.cameThrough(LOADERS) && !stack.cameThrough(JAR_URLS, "java.util.zip.ZipFile");
    }

    /**
     * Returns whether a loader is searching a folder of the class path, which is too frequent to inspect the stack. A
     * loader for a folder further down knows the same file by another name, so its look-ups count as accesses to files.
     */
    private boolean isLookUpOnClassPath(String path) {
        String sought = soughtByLoader.get();
        String entry = sought == null ? "" : config.entryOf(path);
        return !entry.isEmpty() && new File(entry, sought).getPath().equals(path);
    }

    private void noteInput(EventKind kind, String path) {
        CallStack stack = trace.callersOf(kind, path);
        if (stack != null
                && !stack.cameThrough("java.nio.file.TempFileHelper")
                && (kind == EventKind.LIST
                        || soughtByLoader.get() != null
                        || config.entryOf(path).isEmpty()
                        || !stack.cameThrough(LOADERS))) {
            trace.note(new File(path).exists() ? kind : EventKind.MISS, path, stack);
        }
    }

    private boolean isMissingTemporaryFile(String path) {
        return temp.length() > 1
                && path.startsWith(temp)
                && path.indexOf(File.separatorChar, temp.length()) < 0
                && !new File(path).exists();
    }

    private void noteWritten(EventKind kind, String path, Set<String> writers) throws IOException {
        File file = new File(path);
        if (kind == EventKind.READ
                && !writers.isEmpty()
                && Collections.disjoint(writers, trace.running())
                && file.isFile()) {
            trace.note(EventKind.LEFTOVER, "");
        }
        if (!isTemporary(path)) {
            noteOutput(kind, file);
        }
        if (madeByAppending.contains(path)) {
            trace.noteWithCallers(EventKind.MISS, path);
        }
        if (madeLinks) {
            String real = pathOf(file.getCanonicalPath());
            if (!real.equals(path)) {
                note(kind, real);
            }
        }
    }

    /**
     * Returns whether the path is in the temporary folder. A project may itself lie there, and its files are not
     * temporary.
     */
    private boolean isTemporary(String path) {
        int endOfName = path.indexOf(File.separatorChar, temp.length());
        return temp.length() > 1
                && path.startsWith(temp)
                && (endOfName < 0 || !workingFolder.regionMatches(0, path, 0, endOfName + 1));
    }

    /** Notes an access to a path that the tests made, since a later build may put a file of its own there. */
    private void noteOutput(EventKind kind, File file) {
        if (!file.exists()) {
            trace.noteWithCallers(EventKind.OUTPUT_MISS, file.getPath());
        } else if (kind == EventKind.READ || kind == EventKind.LIST) {
            trace.noteWithCallers(EventKind.OUTPUT_READ, file.getPath());
        }
    }

    /** Notes what decides whether a file can be made or replaced: its folder, and unless it is replaced, the file. */
    void beforeWrite(@Nullable Object file, boolean replaces) throws IOException {
        File target = new File(pathOf(file));
        if (!replaces || target.isDirectory()) {
            note(EventKind.STAT, target.getPath());
        }
        note(EventKind.STAT, target.getParent());
    }

    /** Notes that a file is about to be opened for writing, without being truncated. */
    void beforeUpdate(@Nullable Object file, boolean reads) throws IOException {
        if (reads) {
            note(EventKind.READ, file);
        }
        beforeWrite(file, false);
        if (!new File(pathOf(file)).exists()) {
            wrote(file);
        }
    }

    /**
     * Notes that a file is about to be made or appended to, as a log is. Whether it existed matters only once code
     * looks at it.
     */
    void beforeAppend(@Nullable Object file) throws IOException {
        String path = pathOf(file);
        boolean isNew = written.writersOf(path) == null && !new File(path).exists();
        beforeWrite(file, !isNew || madeByAppending.size() < MOST_LOGS);
        if (isNew) {
            if (madeByAppending.size() < MOST_LOGS) {
                madeByAppending.add(path);
            }
            wrote(file);
        }
    }

    /** Notes that a file or folder now holds nothing but what the running classes put there. */
    void wrote(@Nullable Object file) {
        written.add(pathOf(file), trace.running());
    }

    void deleted(Object file) {
        written.remove(pathOf(file));
    }

    /** Notes a path that a copy, a move or a link has made. From then on, a made path may lead to any other. */
    void placed(Object file) {
        wrote(file);
        madeLinks = madeLinks || Files.isSymbolicLink(new File(pathOf(file)).toPath());
    }

    /**
     * Notes that a path is about to be moved. Moving a folder that the tests did not make is untraced, as its files
     * would pass for their output at the new place.
     */
    void beforeMove(Object source) {
        String path = pathOf(source);
        if (written.writersOf(path) == null && new File(path).isDirectory()) {
            trace.note(EventKind.UNTRACED, "moved a folder that it had not made", trace.callStack());
        }
    }

    /**
     * Returns the absolute path of a file, or the empty string if it has no valid one. No method of a given File is
     * called, as it may be a mock that counts calls. The temporary folder has one name, even if it is a link.
     */
    String pathOf(@Nullable Object file) {
        try {
            File plain = file instanceof File
                    ? new File((File) file, "")
                    : new File(requireNonNull(file).toString());
            String path = plain.getAbsolutePath();
            path = path.contains(File.separator + ".") ? withoutDots(new File(path).toPath()) : path;
            path = config.asConfigured(path);
            return path.startsWith(realTemp) && !realTemp.equals(temp)
                    ? temp + path.substring(realTemp.length())
                    : path;
        } catch (NullPointerException | InvalidPathException | IOException e) {
            return "";
        }
    }

    /** Outside Windows, ".." needs the folder before it, and follows that if it is a link. */
    private String withoutDots(Path path) throws IOException {
        Path current = requireNonNull(path.getRoot());
        for (Path name : path) {
            if (name.toString().equals("..") && File.separatorChar == '/') {
                note(EventKind.STAT, current);
                current = Files.isSymbolicLink(current)
                        ? current.toFile().getCanonicalFile().toPath()
                        : current;
            }
            current = current.resolve(name).normalize();
        }
        return current.toString();
    }
}
