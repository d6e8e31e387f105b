package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Intercepts the places in the JDK that every access to the default file system passes through. */
final class FileInterceptors {
    private static final String FILE = "java.io.File";
    private static final String PATHS = "sun.nio.fs.UnixPath sun.nio.fs.WindowsPath";
    private static final String PROVIDERS = "sun.nio.fs.UnixFileSystemProvider sun.nio.fs.WindowsFileSystemProvider";
    /** The providers that answer some questions about attributes without calling their superclass. */
    private static final String OTHER_PROVIDERS =
            " sun.nio.fs.AbstractFileSystemProvider sun.nio.fs.LinuxFileSystemProvider"
                    + " sun.nio.fs.BsdFileSystemProvider sun.nio.fs.MacOSXFileSystemProvider sun.nio.fs.AixFileSystemProvider"
                    + " sun.nio.fs.SolarisFileSystemProvider";

    private static final String OPEN_FOLDER = "sun.nio.fs.UnixSecureDirectoryStream";
    private static final String CHANNEL = "sun.nio.ch.FileChannelImpl";
    private static final String CHANNELS = "newByteChannel newFileChannel newAsynchronousFileChannel";

    private final FileAccesses files;
    /** A secure directory stream reaches files by names that are relative to its folder. */
    private final Map<Object, Path> foldersByStream = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<Object, String> pathsByWritingChannel = Collections.synchronizedMap(new WeakHashMap<>());

    FileInterceptors(FileAccesses files) {
        this.files = files;
    }

    void register(JdkInstrumenter jdk) {
        registerStreams(jdk);
        registerFile(jdk);
        registerProviders(jdk);
        registerOpenFolders(jdk);
        registerChannels(jdk);
        jdk.before("*netty.channel.unix.FileDescriptor", "from", call -> files.beforeWrite(call[1], true))
                .optional();
        String loader = "jdk.internal.loader.URLClassPath$FileLoader sun.misc.URLClassPath$FileLoader";
        jdk.before(loader, "getResource", call -> files.setSoughtByLoader((String) call[1]))
                .optional();
        jdk.after(loader, "getResource", call -> files.setSoughtByLoader(null)).optional();
    }

    private void registerStreams(JdkInstrumenter jdk) {
        jdk.before("java.io.FileInputStream", "open", call -> files.note(EventKind.READ, call[1]));
        jdk.before("java.io.FileOutputStream", "open", call -> {
            if (call[2].equals(0)) {
                files.beforeWrite(call[1], true);
            } else {
                files.beforeAppend(call[1]);
            }
        });
        jdk.after("java.io.FileOutputStream", "open", call -> {
            if (call[2].equals(0)) {
                files.wrote(call[1]);
            }
        });
        jdk.before("java.io.RandomAccessFile", "open", call -> {
            boolean readOnly = ((Integer) call[2] & 1) != 0;
            if (readOnly) {
                files.note(EventKind.READ, call[1]);
            } else {
                files.beforeUpdate(call[1], true);
            }
        });
    }

    /**
     * Intercepts the size and position of channels, which reveal a file's size even if it was opened only for writing.
     */
    private void registerChannels(JdkInstrumenter jdk) {
        jdk.after(CHANNEL, "open", call -> {
            if (call[2] instanceof String && Integer.valueOf(0).equals(call[3])) {
                pathsByWritingChannel.put(JdkInstrumenter.resultOf(call), (String) call[2]);
            }
        });
        jdk.before(CHANNEL, "size position", call -> files.note(EventKind.STAT, pathsByWritingChannel.remove(call[0])));
    }

    private void registerFile(JdkInstrumenter jdk) {
        jdk.before(
                FILE,
                "exists isFile isDirectory isHidden length lastModified canRead canWrite canExecute getCanonicalPath delete"
                        + " getUsableSpace getFreeSpace getTotalSpace setLastModified setReadOnly setReadable setWritable setExecutable",
                call -> files.note(EventKind.STAT, call[0]));
        jdk.before(FILE, "list listFiles", call -> files.note(EventKind.LIST, call[0]));
        jdk.before(FILE, "createNewFile mkdir", call -> files.beforeWrite(call[0], false));
        jdk.after(FILE, "createNewFile mkdir", ifTrue(call -> files.wrote(call[0])));
        jdk.before(FILE, "createTempFile", call -> files.note(EventKind.STAT, call[3]));
        jdk.after(FILE, "createTempFile", call -> files.wrote(JdkInstrumenter.resultOf(call)));
        jdk.after(FILE, "delete", ifTrue(call -> files.deleted(call[0])));
        jdk.before(FILE, "renameTo", call -> beforeMove(call[0], call[1], File.separatorChar == '/'));
        jdk.after(FILE, "renameTo", ifTrue(call -> moved(call[0], call[1])));
    }

    private void registerProviders(JdkInstrumenter jdk) {
        jdk.before(PROVIDERS, CHANNELS, call -> beforeOpen(call[1], (Set<?>) call[2]));
        jdk.after(PROVIDERS, CHANNELS, call -> opened(call[1], (Set<?>) call[2]));
        jdk.before(PROVIDERS, "newDirectoryStream", call -> files.note(EventKind.LIST, call[1]));
        jdk.before(
                PROVIDERS + OTHER_PROVIDERS,
                "checkAccess readAttributes readAttributesIfExists getFileAttributeView setAttribute exists isDirectory isRegularFile"
                        + " isReadable isWritable isExecutable isHidden isSameFile getFileStore readSymbolicLink implDelete",
                call -> files.note(EventKind.STAT, call[1]));
        jdk.before(PROVIDERS, "isSameFile", call -> files.note(EventKind.STAT, call[2]));
        jdk.before(PATHS, "toRealPath toUri register", call -> files.note(EventKind.STAT, call[0]));
        jdk.after(PROVIDERS, "implDelete", call -> files.deleted(call[1]));
        jdk.before(
                PROVIDERS, "createDirectory createLink createSymbolicLink", call -> files.beforeWrite(call[1], false));
        jdk.after(PROVIDERS, "createDirectory", call -> files.wrote(call[1]));
        jdk.before(PROVIDERS, "createLink", call -> files.note(EventKind.READ, call[2]));
        jdk.after(
                PROVIDERS,
                "createSymbolicLink",
                call -> files.note(EventKind.STAT, ((Path) call[1]).resolveSibling((Path) call[2])));
        jdk.after(PROVIDERS, "createLink createSymbolicLink", call -> files.placed(call[1]));
        jdk.before(PROVIDERS, "copy", call -> beforeCopy(call[1], call[2], replaces(call[3])));
        jdk.after(PROVIDERS, "copy", call -> files.placed(call[2]));
        jdk.before(PROVIDERS, "move", call -> beforeMove(call[1], call[2], replaces(call[3])));
        jdk.after(PROVIDERS, "move", call -> moved(call[1], call[2]));
    }

    private void registerOpenFolders(JdkInstrumenter jdk) {
        jdk.after(PROVIDERS + " " + OPEN_FOLDER, "newDirectoryStream", call -> {
            if (JdkInstrumenter.resultOf(call) instanceof SecureDirectoryStream) {
                foldersByStream.put(JdkInstrumenter.resultOf(call), inFolder(call[0], call[1]));
            }
        });
        jdk.before(OPEN_FOLDER, "newDirectoryStream", call -> files.note(EventKind.LIST, inFolder(call[0], call[1])))
                .optional();
        jdk.before(OPEN_FOLDER, "newByteChannel", call -> beforeOpen(inFolder(call[0], call[1]), (Set<?>) call[2]))
                .optional();
        jdk.after(OPEN_FOLDER, "newByteChannel", call -> opened(inFolder(call[0], call[1]), (Set<?>) call[2]))
                .optional();
        jdk.before(
                        OPEN_FOLDER,
                        "getFileAttributeView deleteFile deleteDirectory",
                        call -> files.note(EventKind.STAT, inFolder(call[0], call[1])))
                .optional();
        jdk.before(
                        OPEN_FOLDER,
                        "move",
                        call -> beforeMove(inFolder(call[0], call[1]), inFolder(call[2], call[3]), true))
                .optional();
        jdk.after(OPEN_FOLDER, "move", call -> moved(inFolder(call[0], call[1]), inFolder(call[2], call[3])))
                .optional();
    }

    private Path inFolder(Object stream, Object name) {
        return foldersByStream.getOrDefault(stream, Paths.get("")).resolve(name instanceof Path ? name.toString() : "");
    }

    private static TraceWriter.Work<Object[]> ifTrue(TraceWriter.Work<Object[]> listener) {
        return call -> {
            if (JdkInstrumenter.resultOf(call).equals(1)) {
                listener.run(call);
            }
        };
    }

    private static boolean writes(@Nullable Set<?> options) {
        return options != null
                && (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND));
    }

    private static boolean empties(Set<?> options) {
        return options.contains(StandardOpenOption.CREATE_NEW)
                || options.contains(StandardOpenOption.TRUNCATE_EXISTING);
    }

    private void beforeOpen(Object file, Set<?> options) throws IOException {
        if (!writes(options)) {
            files.note(EventKind.READ, file);
        } else if (empties(options)) {
            files.beforeWrite(
                    file,
                    options.contains(StandardOpenOption.CREATE) && !options.contains(StandardOpenOption.CREATE_NEW));
        } else if (options.contains(StandardOpenOption.APPEND) && options.contains(StandardOpenOption.CREATE)) {
            files.beforeAppend(file);
        } else {
            files.beforeUpdate(file, options.contains(StandardOpenOption.READ));
        }
    }

    private void opened(Object file, Set<?> options) {
        if (writes(options) && empties(options)) {
            files.wrote(file);
        }
    }

    private static boolean replaces(@Nullable Object options) {
        return options != null && Arrays.asList((Object[]) options).contains(StandardCopyOption.REPLACE_EXISTING);
    }

    private void beforeCopy(Object source, Object target, boolean replaces) throws IOException {
        files.note(EventKind.READ, source);
        // A copy takes over the executable bit.
        files.note(EventKind.STAT, source);
        files.beforeWrite(target, replaces);
    }

    private void beforeMove(Object source, Object target, boolean replaces) throws IOException {
        beforeCopy(source, target, replaces);
        files.beforeMove(source);
    }

    private void moved(Object source, Object target) {
        files.deleted(source);
        files.placed(target);
    }
}
