package dev.scope.maven.execution.surefire;

/**
 * Thrown when the internals of Surefire or Failsafe are not as Scope expects. The execution must then run untouched.
 */
public final class UnsupportedSurefireException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnsupportedSurefireException(String problem) {
        super(problem);
    }

    UnsupportedSurefireException(Throwable cause) {
        super(String.valueOf(cause.getCause() == null ? cause : cause.getCause()), cause);
    }
}
