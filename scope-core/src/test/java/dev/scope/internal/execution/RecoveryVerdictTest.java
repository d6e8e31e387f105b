package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.AttemptScript.Event;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryVerdictTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # A's attempts    | B     | ignores failures | most flakes | verdict
            CRASH PASS        | PASS  | false | 0 | PASSED
            CRASH PASS        | PASS  | true  | 0 | PASSED
            TIME_OUT PASS     | PASS  | false | 1 | PASSED
            TIME_OUT FAIL     | PASS  | false | 0 | FAILED
            TIME_OUT FAIL     | PASS  | true  | 0 | FAILURES_IGNORED
            CRASH CRASH       | PASS  | false | 0 | UNFINISHED
            CRASH CRASH       | PASS  | true  | 0 | UNFINISHED
            PASS              | CRASH_AFTER | true | 0 | UNFINISHED
            CRASH FLAKE       | FLAKE | false | 0 | PASSED
            CRASH FLAKE       | FLAKE | false | 3 | PASSED
            CRASH FLAKE       | FLAKE | false | 2 | TOO_MANY_FLAKES
            CRASH FLAKE       | FLAKE | false | 1 | TOO_MANY_FLAKES
            CRASH FLAKE       | FLAKE | true  | 1 | PASSED
            TIME_OUT FAIL     | FLAKE | false | 1 | FAILED
            """)
    void anUnfinishedRunOutweighsFailuresAndThoseOutweighFlakes(
            String first, Event second, boolean ignoresFailures, int failOnFlakeCount, RecoveryVerdict expected) {
        ExecutionResults results = new AttemptScript()
                .with("A", Stream.of(first.split(" ")).map(Event::valueOf).toArray(Event[]::new))
                .with("B", second)
                .play(0);

        assertThat(RecoveryVerdict.of(results, ignoresFailures, failOnFlakeCount))
                .isEqualTo(expected);
    }
}
