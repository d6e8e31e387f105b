package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Notes what is taken from the project's jars and from libraries, other than by a class loader. */
final class JarInterceptors {
    private static final String ZIP = "java.util.zip.ZipFile";
    private static final String JARS = ZIP + " java.util.jar.JarFile sun.net.www.protocol.jar.URLJarFile";
    /** The methods in which the JDK reads a jar's manifest on its own, before any other entry. */
    private static final String[] MANIFEST_CHECKS = {
        "java.util.jar.JarFile.checkForSpecialAttributes", "java.util.jar.JarFile.maybeInstantiateVerifier"
    };

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final FileAccesses files;
    private final Map<Object, String> pathsByOpenJar = Collections.synchronizedMap(new WeakHashMap<>());

    JarInterceptors(RecorderConfig config, TraceWriter trace, FileAccesses files) {
        this.config = config;
        this.trace = trace;
        this.files = files;
    }

    void register(JdkInstrumenter jdk) {
        // The JDK shares one open file between all readers of an archive, so only the first would be seen otherwise.
        jdk.before(ZIP, "<init>", call -> files.note(EventKind.READ, call[1]));
        jdk.after(ZIP, "<init>", call -> opened(call[0], files.pathOf(call[1])));
        jdk.before(ZIP, "getEntry getInputStream", call -> {
            if (call[1] != null) {
                noteEntry(call[0], call[1] instanceof ZipEntry ? ((ZipEntry) call[1]).getName() : call[1].toString());
            }
        });
        jdk.before(JARS, "getManifest", call -> noteEntry(call[0], JarFile.MANIFEST_NAME));
        jdk.before(JARS, "entries stream versionedStream size getComment", call -> {
            String path = pathsByOpenJar.get(call[0]);
            if (path != null) {
                trace.note(config.isLibrary(path) ? EventKind.LIBRARY_NAMES : EventKind.NAMES, path, trace.callStack());
            }
        });
    }

    private void opened(Object jar, String path) {
        if (!config.isEntry(path) && !config.isLibrary(path)) {
            return;
        }
        CallStack stack = trace.callStack();
        if (stack.cameThrough(FileAccesses.JAR_URLS)) {
            pathsByOpenJar.put(jar, path);
        } else if (!stack.cameThrough(FileAccesses.LOADERS)) {
            pathsByOpenJar.put(jar, path);
            if (config.isLibrary(path)) {
                trace.note(EventKind.LIBRARY_OPENED, "");
            } else {
                trace.note(EventKind.JAR, path, stack);
            }
        }
    }

    private void noteEntry(Object jar, String name) {
        String path = pathsByOpenJar.get(jar);
        if (path == null) {
            return;
        }
        boolean library = config.isLibrary(path);
        if (name.equals(JarFile.MANIFEST_NAME)) {
            CallStack stack = trace.callStack();
            if (!stack.cameThrough(MANIFEST_CHECKS)) {
                trace.note(
                        library ? EventKind.LIBRARY_ENTRY : EventKind.RESOURCE,
                        library ? path + "!/" + name : name,
                        stack);
            }
        } else if (library) {
            trace.note(EventKind.LIBRARY_ENTRY, path + "!/" + name);
        } else {
            trace.noteWithCallers(EventKind.RESOURCE, name);
        }
    }
}
