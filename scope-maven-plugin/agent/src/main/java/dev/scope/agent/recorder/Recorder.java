package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.RecorderSetting;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.Collections;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Sets up the recording of one JVM. */
public final class Recorder {
    private Recorder() {}

    /**
     * Starts the recorder and returns its trace, or returns empty if the plugin has not put the probes on the boot
     * class path. A failure to instrument only marks the trace incomplete.
     */
    public static Optional<TraceWriter> start(File folder, String name, Instrumentation instrumentation)
            throws IOException {
        if (Probes.class.getClassLoader() != null) {
            return Optional.empty();
        }
        RecorderConfig config = RecorderConfig.read(RecorderSetting.fileFor(folder.getParentFile()));
        MethodRegistry methods = new MethodRegistry();
        TraceWriter trace =
                new TraceWriter(new FileOutputStream(new File(folder, name + TraceEntry.FILE_SUFFIX)), methods, config);
        trace.runUnrecorded(
                jvm -> {
                    if (System.getProperty("jdk.module.path") != null) {
                        trace.note(EventKind.LIBRARY_MODULES, "");
                    }
                    JdkInstrumenter jdk = new JdkInstrumenter(trace);
                    Scopes scopes = new Scopes(trace);
                    ProbeInserter probes = new ProbeInserter(config, methods, trace, jdk, scopes);
                    LibraryProbeInserter libraries = new LibraryProbeInserter(config, trace);
                    FileAccesses files = new FileAccesses(config, trace);
                    new FileInterceptors(files).register(jdk);
                    new JarInterceptors(config, trace, files).register(jdk);
                    new ClassInterceptors(config, trace, probes, libraries).register(jdk);
                    new ReflectionInterceptors(config, trace).register(jdk);
                    new EnvironmentInterceptors(config, trace).register(jdk);
                    new NativeInterceptors(config, trace).register(jdk);
                    new SocketInterceptors(trace).register(jdk);
                    new JUnitInterceptors(trace, scopes).register(jdk);
                    new SpringInterceptors(config, trace, scopes).register(jdk);
                    new QuarkusInterceptors(trace, scopes).register(jdk);
                    new JacocoInterceptors(config, trace).register(jdk);
                    loadOwnClasses();
                    trace.callStack().fields(EventKind.READ, "");
                    jdk.install(jvm);
                    jvm.addTransformer(probes, true);
                    jvm.addTransformer(libraries, true);
                    probes.requireNoneLoaded(jvm.getAllLoadedClasses());
                },
                instrumentation);
        // Writing a span loads the classes for that too, before any thread waits for the writer.
        trace.endAll();
        return Optional.of(trace);
    }

    /**
     * Loads the recorder's classes now. They could not be loaded while the JVM loads another, and what a later agent
     * reads when it sees one of them would pass for the recorder's own work.
     */
    private static void loadOwnClasses() throws IOException, URISyntaxException, ClassNotFoundException {
        URL jar = Recorder.class.getProtectionDomain().getCodeSource().getLocation();
        try (ZipFile zip = new ZipFile(new File(jar.toURI()))) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class")) {
                    String name = entry.getName().replace(".class", "").replace('/', '.');
                    Class.forName(name, false, Recorder.class.getClassLoader());
                }
            }
        }
    }
}
