package dev.scope.internal.project.reactor;

import java.util.Comparator;
import java.util.regex.Pattern;

/**
 * Identifies one execution of Surefire or Failsafe in a build.
 *
 * @param name unique in its module and usable as a file name, such as "surefire-default-test"
 */
public record ExecutionId(String module, String name) implements Comparable<ExecutionId> {
    private static final Pattern UNSAFE_IN_FILE_NAME = Pattern.compile("[^\\p{L}\\p{N}._-]");
    private static final Comparator<ExecutionId> ORDER =
            Comparator.comparing(ExecutionId::module).thenComparing(ExecutionId::name);

    /** Returns the id of the plugin's execution whose {@code <id>} in the module's POM is {@code idInPom}. */
    public static ExecutionId of(String module, TestPlugin plugin, String idInPom) {
        return new ExecutionId(
                module, plugin.prefix() + UNSAFE_IN_FILE_NAME.matcher(idInPom).replaceAll("_"));
    }

    public boolean isOf(TestPlugin plugin) {
        return name.startsWith(plugin.prefix());
    }

    public ClassKey key(String testClass) {
        return new ClassKey(this, testClass);
    }

    /** Returns the execution as messages and stored evidence name it: "surefire-default-test of shop". */
    public String describe() {
        return name + " of " + module;
    }

    @Override
    public int compareTo(ExecutionId other) {
        return ORDER.compare(this, other);
    }
}
