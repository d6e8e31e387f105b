package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.AttemptScript.Event;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryRulesTest {
    private static Event[] events(String names) {
        return Stream.of(names.split(" ")).map(Event::valueOf).toArray(Event[]::new);
    }

    @ParameterizedTest
    @CsvSource({
        "PASS, FLAKE, SKIP, 0, abc, PASSED FLAKY DISABLED, true",
        "PASS, CRASH, PASS, 0, abc c b, PASSED RECOVERED PASSED, true",
        "CRASH, CRASH, CRASH, 0, abc bc c a b c, RECOVERED RECOVERED RECOVERED, true",
        "PASS, CRASH_BEFORE, PASS, 0, abc bc, PASSED PASSED PASSED, true",
        "PASS, CRASH_BEFORE CRASH_BEFORE, PASS, 0, abc bc, PASSED NOT_RUN NOT_RUN, false",
        "PASS, PASS, CRASH_AFTER, 0, abc, PASSED PASSED PASSED, false",
        "TIME_OUT, FLAKE, PASS, 0, abc a, RECOVERED FLAKY PASSED, true",
        "TIME_OUT TIME_OUT, TIME_OUT, PASS, 0, abc a b, FAILED RECOVERED PASSED, false",
        "TIME_OUT FAIL, TIME_OUT, PASS, 0, abc a, FAILED FAILED PASSED, false",
        "TIME_OUT SKIP, PASS, PASS, 0, abc a, FAILED PASSED PASSED, false",
        "TIME_OUT CRASH_BEFORE, PASS, PASS, 0, abc a, FAILED PASSED PASSED, false",
        "TIME_OUT, ERR, PASS, 0, abc, FAILED FAILED PASSED, false",
        "FAIL, CRASH, PASS, 0, abc c, FAILED FAILED PASSED, false",
        "FAIL_THEN_CRASH, PASS, PASS, 0, abc bc, FAILED PASSED PASSED, false",
        "FAIL, CRASH, PASS, 1, abc, FAILED FAILED NOT_RUN, false",
        "FAIL, CRASH, PASS, 2, abc c, FAILED FAILED PASSED, false"
    })
    void eachSequenceOfEventsGivesItsAttemptsAndOutcomes(
            String a, String b, String c, int stopAfter, String plans, String outcomes, boolean green) {
        AttemptScript script =
                new AttemptScript().with("a", events(a)).with("b", events(b)).with("c", events(c));

        ExecutionResults results = script.play(stopAfter);

        assertThat(String.join(" ", script.plans())).isEqualTo(plans);
        assertThat(results.classes())
                .extracting(result -> result.outcome().name())
                .containsExactly(outcomes.split(" "));
        assertThat(results.green()).isEqualTo(green);
    }

    @Property(seed = "3", tries = 5_000)
    void attemptsEndAndNoRealFailureEndsGreen(
            @ForAll @Size(min = 1, max = 6) List<@Size(max = 3) List<Event>> classes,
            @ForAll @IntRange(max = 2) int stopAfter) {
        AttemptScript script = new AttemptScript();
        for (int i = 0; i < classes.size(); i++) {
            script.with("c" + i, classes.get(i).toArray(Event[]::new));
        }

        ExecutionResults results = script.play(stopAfter);

        assertThat(results.classes()).hasSameSizeAs(classes).allMatch(result -> result.attempts() <= 2);
        long realFailures = script.played().stream()
                .filter(Set.of(Event.FAIL, Event.ERR, Event.FAIL_THEN_CRASH)::contains)
                .count();
        assertThat(Stream.concat(
                                results.classes().stream().flatMap(one -> one.tests().stream()),
                                results.failuresOutsideClasses().stream())
                        .filter(TestResult::isFinalFailure)
                        .count())
                .isEqualTo(realFailures);
        if (results.green()) {
            assertThat(realFailures).isZero();
            assertThat(results.classes())
                    .allMatch(result -> result.finalAttempt().isPresent() && result.finished());
        }
    }
}
