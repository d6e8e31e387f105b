package dev.scope.internal.execution;

import dev.scope.internal.support.protocol.TestOutcome;
import java.util.List;
import java.util.Set;

/**
 * The run of one test class in one attempt.
 *
 * @param aliases other names under which reports may show its tests: nested classes, suite members, display names
 */
public record ClassAttempt(End end, long millis, List<TestResult> tests, Set<String> aliases) {
    /** How the run of a class ended. */
    public enum End {
        FINISHED,
        /** The fork was lost before the class finished. */
        INTERRUPTED,
        /** The user's {@code skipAfterFailureCount} cut the class short. */
        CANCELLED
    }

    public boolean has(TestOutcome kind) {
        return tests.stream().anyMatch(test -> test.kind() == kind);
    }

    boolean hasFinalFailure() {
        return tests.stream().anyMatch(TestResult::isFinalFailure);
    }

    boolean failedOrInterrupted() {
        return end == End.INTERRUPTED || tests.stream().anyMatch(TestResult::failed);
    }

    boolean ranATest() {
        return tests.stream().anyMatch(test -> test.kind() != TestOutcome.SKIPPED);
    }
}
