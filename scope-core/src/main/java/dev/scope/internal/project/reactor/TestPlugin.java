package dev.scope.internal.project.reactor;

import dev.scope.internal.support.text.EnumCodes;
import java.util.Optional;
import java.util.stream.Stream;

/** The plugins whose executions Scope selects and supervises. */
public enum TestPlugin {
    SUREFIRE("test"),
    FAILSAFE("integration-test");

    private final String goal;

    TestPlugin(String goal) {
        this.goal = goal;
    }

    /** Finds the plugin that is named as groupId:artifactId. */
    public static Optional<TestPlugin> withKey(String key) {
        return Stream.of(values())
                .filter(plugin -> key.equals("org.apache.maven.plugins:maven-" + plugin.prefix() + "plugin"))
                .findFirst();
    }

    /** Returns the goal that runs the tests. */
    public String goal() {
        return goal;
    }

    /** Returns what the names of the plugin's executions start with. */
    String prefix() {
        return EnumCodes.of(this) + "-";
    }
}
