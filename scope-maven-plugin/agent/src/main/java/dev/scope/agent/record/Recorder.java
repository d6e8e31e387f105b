package dev.scope.agent.record;

import dev.scope.agent.boot.Probes;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.Optional;

/** Sets the recording of one JVM up. */
public final class Recorder {
    private Recorder() {}

    /** Empty unless the plugin has put the probes on the boot class path. A failure only spoils the trace. */
    public static Optional<Trace> start(File folder, String name, Instrumentation instrumentation) throws IOException {
        if (Probes.class.getClassLoader() != null) {
            return Optional.empty();
        }
        Brief brief = Brief.read(new File(folder.getParent() + "-recorder", "brief.txt"));
        Methods methods = new Methods();
        Trace trace = new Trace(new FileOutputStream(new File(folder, name + ".trace")), methods, brief);
        trace.guard(
                jvm -> {
                    Taps taps = new Taps(trace);
                    MethodProbes probes = new MethodProbes(brief, methods, trace);
                    new FileTaps(brief, trace).register(taps);
                    new ClassTaps(brief, trace, probes).register(taps);
                    new WorldTaps(brief, trace).register(taps);
                    // A class that a tap first needed while the JVM loads another could not be loaded.
                    new Caller(brief).fields("", "");
                    taps.install(jvm);
                    jvm.addTransformer(probes, true);
                    probes.refuseEarlier(jvm.getAllLoadedClasses());
                },
                instrumentation);
        return Optional.of(trace);
    }
}
