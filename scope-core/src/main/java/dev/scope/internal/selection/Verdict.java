package dev.scope.internal.selection;

/** Whether one test class runs, and why. */
public record Verdict(String testClass, Reason reason) {
    public boolean runs() {
        return reason.rule().runs();
    }
}
