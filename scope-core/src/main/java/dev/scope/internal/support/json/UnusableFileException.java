package dev.scope.internal.support.json;

/** A file that Scope cannot use. The message completes a sentence that starts with the file's name. */
public final class UnusableFileException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Problem problem;

    /** Why a file cannot be used. */
    public enum Problem {
        MISSING,
        DAMAGED,
        /** The file may be intact, as one from a newer version of Scope is, so it must not be replaced. */
        UNREADABLE
    }

    public UnusableFileException(Problem problem, String message) {
        super(message);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
