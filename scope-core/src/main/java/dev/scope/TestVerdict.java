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

    /** The module's folder, as given to {@link Scope#module}. */
    public String module() {
        return module;
    }

    /** The binary name of the class. */
    public String className() {
        return verdict.testClass();
    }

    public boolean runs() {
        return verdict.runs();
    }

    /** A clause whose subject is the class. For people: the wording may change. */
    public String reason() {
        return verdict.reason().text();
    }

    @Override
    public String toString() {
        return (runs() ? "run " : "skip ") + className() + ": " + reason();
    }
}
