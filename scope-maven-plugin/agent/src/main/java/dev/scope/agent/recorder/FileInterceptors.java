package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Notes the files, folders and jar entries that are read or looked for. What a test has written itself is no input. */
final class FileInterceptors {
    private static final String FILE = "java.io.File";
    private static final String PROVIDERS = "sun.nio.fs.UnixFileSystemProvider sun.nio.fs.WindowsFileSystemProvider";
    private static final String ZIP = "java.util.zip.ZipFile";
    private static final String CLASS = ".class";

    /**
     * The JDK's class loading code. Its file accesses are left out, as the probes and the look-ups of resources already
     * show them.
     */
    private static final String[] LOADERS = {
        "jdk.internal.loader.",
        "jdk.internal.module.",
        "sun.misc.URLClassPath",
        "java.net.URLClassLoader",
        "java.lang.ClassLoader"
    };

    /** The methods in which the JDK reads a jar's manifest on its own, before any other entry. */
    private static final String[] MANIFEST_CHECKS = {
        "java.util.jar.JarFile.checkForSpecialAttributes", "java.util.jar.JarFile.maybeInstantiateVerifier"
    };

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final Map<String, Set<String>> writersByPath = new ConcurrentHashMap<>();
    private final Set<String> madeFolders = ConcurrentHashMap.newKeySet();

    FileInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
    }

    void register(JdkInstrumenter jdk) {
        jdk.require("java.io.FileInputStream", "open", call -> noteAccess(EventKind.READ, call[1]));
        jdk.require("java.io.FileOutputStream", "open", call -> open(call[1], false, call[2].equals(0)));
        jdk.require("java.io.RandomAccessFile", "open", call -> {
            noteAccess(EventKind.READ, call[1]);
            if (((Integer) call[2] & 1) == 0) {
                open(call[1], false, false);
            }
        });
        jdk.require(
                FILE,
                "exists isFile isDirectory length lastModified canRead canWrite canExecute",
                call -> noteAccess(EventKind.STAT, call[0]));
        jdk.require(FILE, "list listFiles", call -> noteAccess(EventKind.LIST, call[0]));
        jdk.require(FILE, "createNewFile", call -> create(call[0]));
        jdk.require(FILE, "mkdir", call -> makeFolder(call[0]));
        jdk.require(FILE, "delete", call -> delete(call[0]));
        jdk.require(FILE, "renameTo", call -> copy(call[0], call[1]));
        jdk.require(
                PROVIDERS,
                "newByteChannel newFileChannel newAsynchronousFileChannel",
                call -> channel(call[1], (Set<?>) call[2]));
        jdk.require(PROVIDERS, "newDirectoryStream", call -> noteAccess(EventKind.LIST, call[1]));
        jdk.require(
                PROVIDERS,
                "checkAccess readAttributes readAttributesIfExists getFileAttributeView exists isDirectory isRegularFile"
                        + " isReadable isWritable isExecutable readSymbolicLink",
                call -> noteAccess(EventKind.STAT, call[1]));
        jdk.require(
                "sun.nio.fs.UnixPath sun.nio.fs.WindowsPath",
                "toRealPath",
                call -> noteAccess(EventKind.STAT, call[0]));
        jdk.require(PROVIDERS, "createDirectory", call -> makeFolder(call[1]));
        jdk.require(PROVIDERS, "implDelete", call -> delete(call[1]));
        jdk.require(PROVIDERS, "copy move", call -> copy(call[1], call[2]));
        jdk.require(ZIP, "<init>", call -> noteAccess(EventKind.READ, call[1]));
        jdk.require(ZIP, "getEntry getInputStream", call -> inJar(call[0], EventKind.RESOURCE, call[1]));
        jdk.require(
                ZIP + " java.util.jar.JarFile",
                "entries stream versionedStream",
                call -> inJar(call[0], EventKind.NAMES, ""));
    }

    private void noteAccess(EventKind kind, @Nullable Object file) {
        String path = pathOf(file);
        if (path.isEmpty() || config.ignores(path)) {
            return;
        }
        String entry = config.entryOf(path);
        Set<String> writers = writersByPath.get(path);
        if (writers != null) {
            if (!writers.isEmpty() && Collections.disjoint(writers, trace.running())) {
                trace.note(kind == EventKind.READ ? EventKind.LEFTOVER : EventKind.SHARED, path);
            }
        } else if (RecorderConfig.holder(madeFolders, path).isEmpty() && !isRoutine(kind, path, entry)) {
            CallStack stack = trace.callStack();
            if (entry.isEmpty() || kind == EventKind.LIST || !(stack.cameThrough(LOADERS) || stack.cameThrough(ZIP))) {
                trace.note(new File(path).exists() ? kind : EventKind.MISS, path, stack);
            }
        }
    }

    /**
     * Returns whether an access looks like a class loader's routine check of a class path entry. The loader asks every
     * folder for each class of a library, which is too often to inspect the stack.
     */
    private boolean isRoutine(EventKind kind, String path, String entry) {
        if (entry.isEmpty() || kind != EventKind.STAT) {
            return false;
        }
        return path.equals(entry)
                || (path.endsWith(CLASS)
                        && !config.isProjectClass(path.substring(entry.length() + 1, path.length() - CLASS.length())
                                .replace(File.separatorChar, '.')));
    }

    private void inJar(Object jar, EventKind kind, @Nullable Object entry) {
        boolean isLookUp = entry instanceof String && ((String) entry).endsWith(CLASS);
        if (entry != null && !isLookUp && config.isEntry(pathOf(((ZipFile) jar).getName()))) {
            CallStack stack = trace.callStack();
            if (!stack.cameThrough(LOADERS) && !stack.cameThrough(MANIFEST_CHECKS)) {
                trace.note(kind, entry instanceof ZipEntry ? ((ZipEntry) entry).getName() : entry.toString(), stack);
            }
        }
    }

    private void channel(Object file, @Nullable Set<?> options) {
        if (options == null
                || !(options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND))) {
            noteAccess(EventKind.READ, file);
        } else if (options.contains(StandardOpenOption.CREATE_NEW)) {
            create(file);
        } else {
            open(
                    file,
                    options.contains(StandardOpenOption.READ),
                    options.contains(StandardOpenOption.TRUNCATE_EXISTING));
        }
    }

    private void create(Object file) {
        noteAccess(EventKind.STAT, file);
        open(file, false, false);
    }

    private void open(Object file, boolean reads, boolean truncates) {
        String path = pathOf(file);
        if (truncates || !new File(path).exists()) {
            writersByPath.put(path, trace.running());
        } else if (reads) {
            noteAccess(EventKind.READ, file);
        }
    }

    private void makeFolder(Object folder) {
        if (!new File(pathOf(folder)).exists()) {
            noteAccess(EventKind.STAT, folder);
            madeFolders.add(pathOf(folder));
        }
    }

    private void delete(Object file) {
        if (!new File(pathOf(file)).isDirectory()) {
            open(file, false, true);
        }
    }

    private void copy(Object source, Object target) {
        noteAccess(EventKind.READ, source);
        if (madeFolders.contains(pathOf(source))) {
            makeFolder(target);
        } else if (!new File(pathOf(source)).isDirectory()) {
            open(target, false, true);
        }
    }

    /**
     * Returns the absolute path of a file, or the empty string if it has no valid one. No method of a given File is
     * called, as it may be a mock that counts calls.
     */
    private static String pathOf(@Nullable Object file) {
        try {
            File plain = file instanceof File
                    ? new File((File) file, "")
                    : new File(Objects.requireNonNull(file).toString());
            String path = plain.getAbsolutePath();
            return path.contains(File.separator + ".")
                    ? new File(path).toPath().normalize().toString()
                    : path;
        } catch (NullPointerException | InvalidPathException e) {
            return "";
        }
    }
}
