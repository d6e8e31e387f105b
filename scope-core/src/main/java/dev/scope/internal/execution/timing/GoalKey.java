package dev.scope.internal.execution.timing;

import dev.scope.internal.selection.plan.Goal;
import java.util.Comparator;

/** Identifies one execution of a goal in a build. */
public record GoalKey(String module, Goal goal) implements Comparable<GoalKey> {
    private static final Comparator<GoalKey> ORDER = Comparator.comparing(GoalKey::module)
            .thenComparing(key -> key.goal.name())
            .thenComparing(key -> key.goal.execution());

    /** Returns how a note names it, as in {@code spotless:check in core}. */
    public String label() {
        return goal.name() + " in " + module;
    }

    @Override
    public int compareTo(GoalKey other) {
        return ORDER.compare(this, other);
    }
}
