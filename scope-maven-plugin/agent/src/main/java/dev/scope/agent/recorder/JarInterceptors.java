package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Notes what is taken from the project's jars, other than by a class loader. */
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
            if (call[1] != null && pathsByOpenJar.containsKey(call[0])) {
                noteEntry(call[1] instanceof ZipEntry ? ((ZipEntry) call[1]).getName() : call[1].toString());
            }
        });
        jdk.before(JARS, "getManifest", call -> {
            if (pathsByOpenJar.containsKey(call[0])) {
                noteEntry(JarFile.MANIFEST_NAME);
            }
        });
        jdk.before(JARS, "entries stream versionedStream size getComment", call -> {
            String path = pathsByOpenJar.get(call[0]);
            if (path != null) {
                trace.note(EventKind.NAMES, path, trace.callStack());
            }
        });
    }

    private void opened(Object jar, String path) {
        if (!config.isEntry(path)) {
            return;
        }
        CallStack stack = trace.callStack();
        if (stack.cameThrough(FileAccesses.JAR_URLS)) {
            pathsByOpenJar.put(jar, path);
        } else if (!stack.cameThrough(FileAccesses.LOADERS)) {
            pathsByOpenJar.put(jar, path);
            trace.note(EventKind.JAR, path, stack);
        }
    }

    private void noteEntry(String name) {
        CallStack stack =
                name.equals(JarFile.MANIFEST_NAME) ? trace.callStack() : trace.callersOf(EventKind.RESOURCE, name);
        if (stack != null && !stack.cameThrough(MANIFEST_CHECKS)) {
            trace.note(EventKind.RESOURCE, name, stack);
        }
    }
}
