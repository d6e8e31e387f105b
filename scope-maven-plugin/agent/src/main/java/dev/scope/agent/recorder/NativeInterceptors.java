package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.io.File;
import org.jspecify.annotations.Nullable;

/** Notes the ways in which a test hands work to code that the recorder cannot watch: processes and native libraries. */
final class NativeInterceptors {
    private final RecorderConfig config;
    private final TraceWriter trace;
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();

    NativeInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
    }

    void register(JdkInstrumenter jdk) {
        jdk.before("java.lang.ProcessImpl", "start", call -> trace.note(EventKind.PROCESS, "", trace.callStack()));
        jdk.before("java.lang.Runtime", "load0 loadLibrary0", call -> noteAttempt((Class<?>) call[1]));
        jdk.after(
                "java.lang.Runtime",
                "load0 loadLibrary0",
                call -> noteLoaded((Class<?>) call[1], String.valueOf(call[2])));
        jdk.before(
                        "jdk.internal.foreign.abi.AbstractLinker jdk.internal.foreign.AbstractCLinker",
                        "downcallHandle",
                        call -> trace.noteWithCallers(EventKind.NATIVE, ""))
                .optional();
        jdk.before(
                        "java.util.prefs.WindowsPreferences java.util.prefs.MacOSXPreferences",
                        "getSpi keysSpi childrenNamesSpi",
                        call -> trace.noteWithCallers(EventKind.UNTRACED, "read the system's preferences"))
                .optional();
    }

    private void noteAttempt(@Nullable Class<?> caller) {
        if (caller != null && config.isProjectClass(caller.getName())) {
            trace.note(EventKind.NATIVE, "", trace.callStack());
        }
    }

    /**
     * Notes a native library that was loaded. A failed attempt by a library does not count, since Tomcat, for one,
     * looks for its native part at every start.
     */
    private void noteLoaded(@Nullable Class<?> caller, String library) {
        if (caller != null && !isOfTheJdk(caller)) {
            trace.note(EventKind.NATIVE, new File(library).getName(), trace.callStack());
        }
    }

    /**
     * Returns whether the class is the JDK's. Its name counts too, as the application's loader defines the JDK's tools,
     * such as the attach API.
     */
    private boolean isOfTheJdk(Class<?> type) {
        return type.getClassLoader() == null
                || type.getClassLoader().equals(platform)
                || type.getName().startsWith("sun.")
                || type.getName().startsWith("jdk.");
    }
}
