package dev.scope.agent;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds process ids, through Java 9's API where the JVM has it. */
final class ProcessIds {
    private static final String HANDLE = "java.lang.ProcessHandle";

    private ProcessIds() {}

    /**
     * Returns this JVM's process id. Management beans are used on Java 8 only, as they are slow to start and may be
     * absent from a small JVM.
     */
    static String current() {
        try {
            return call("pid", call("current", null)).toString();
        } catch (ReflectiveOperationException e) {
            return ManagementFactory.getRuntimeMXBean().getName().replaceFirst("@.*", "");
        }
    }

    /** Returns the ids of the processes that descend from this JVM, or an empty list on Java 8. */
    static List<String> descendants() {
        try {
            List<String> pids = new ArrayList<>();
            for (Object process : ((Stream<?>) call("descendants", call("current", null))).toArray()) {
                pids.add(call("pid", process).toString());
            }
            return pids;
        } catch (ReflectiveOperationException e) {
            return new ArrayList<>();
        }
    }

    private static Object call(String method, @Nullable Object handle) throws ReflectiveOperationException {
        return Class.forName(HANDLE).getMethod(method).invoke(handle);
    }
}
