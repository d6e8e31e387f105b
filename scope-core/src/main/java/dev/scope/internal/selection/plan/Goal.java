package dev.scope.internal.selection.plan;

/**
 * One execution of a plugin's goal in a module.
 *
 * @param name the plugin's prefix and the goal, such as "compiler:compile"
 */
public record Goal(String name, String execution) {
    public boolean runsTests() {
        return name.equals("surefire:test") || name.equals("failsafe:integration-test");
    }

    @Override
    public String toString() {
        return execution.startsWith("default") ? name : name + "@" + execution;
    }
}
