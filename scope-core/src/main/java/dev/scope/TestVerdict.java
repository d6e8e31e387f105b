package dev.scope;

import dev.scope.internal.selection.Verdict;

/** Whether one test class must run, and why. */
public final class TestVerdict {
    private final String module;
    private final Verdict verdict;

    TestVerdict(String module, Verdict verdict) {
        this.module = module;
        this.verdict = verdict;
    }

    /** Returns the folder of the class's module, as given to {@link Scope#module}. */
    public String module() {
        return module;
    }

    /** Returns the binary name of the test class. */
    public String className() {
        return verdict.testClass();
    }

    public boolean runs() {
        return verdict.runs();
    }

    /**
     * Returns why the class runs or is skipped, as a clause to follow its name, such as "is reached by no changed
     * path". The text is for people, and may change.
     */
    public String reason() {
        return verdict.reason().text();
    }

    @Override
    public String toString() {
        return (runs() ? "run " : "skip ") + className() + ": " + reason();
    }
}
