package dev.scope.internal.selection;

import java.util.List;

/**
 * Whether one test class runs, and why.
 *
 * @param groups the groups that it is in
 */
public record Verdict(String testClass, Reason reason, List<String> groups) {
    public boolean runs() {
        return reason.rule().runs();
    }

    public Verdict because(Reason other) {
        return new Verdict(testClass, other, groups);
    }
}
