package dev.scope.internal.change;

import java.util.List;

/**
 * Why everything runs.
 *
 * @param reason a clause that completes "Scope runs all test classes: "
 * @param remedy a sentence, or empty if there is nothing to mend
 * @param paths the paths behind the reason, if any
 */
public record Fallback(Cause cause, String reason, String remedy, List<String> paths) implements Comparison, Origin {
    /** The kinds of fallback. */
    public enum Cause {
        NO_BASE,
        COMPARISON_UNAVAILABLE,
        NO_CHANGES,
        UNCOMMITTED_CHANGES,
        SHARED_INPUT,
        INTERNAL_ERROR
    }

    public Fallback {
        paths = paths.stream().sorted().toList();
    }

    public Fallback(Cause cause, String reason, String remedy) {
        this(cause, reason, remedy, List.of());
    }

    public static Fallback noBase() {
        return new Fallback(
                Cause.NO_BASE, "no base was given", "To select tests, name one: -Dscope.changedSince=main...");
    }

    public static Fallback unavailable(String reason, String remedy) {
        return new Fallback(Cause.COMPARISON_UNAVAILABLE, reason, remedy);
    }

    public static Fallback internalError(Throwable error) {
        return new Fallback(
                Cause.INTERNAL_ERROR,
                "Scope failed while selecting (" + error + ")",
                "Run Maven with -X for the stack trace.");
    }

    /** Whether something is amiss, as opposed to a full run by design. */
    public boolean isWarning() {
        return cause != Cause.NO_BASE && cause != Cause.SHARED_INPUT;
    }
}
