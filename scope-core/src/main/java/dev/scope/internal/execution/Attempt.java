package dev.scope.internal.execution;

import dev.scope.internal.support.protocol.TestOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One call of Surefire or Failsafe, as the ledgers of its forks record it.
 *
 * @param classes the classes that started, which can include some that the plan does not name
 * @param failuresOutsideClasses failures that belong to no class
 * @param loss how a fork was lost, if one was
 * @param stopped whether the user's {@code skipAfterFailureCount}, or a shutdown of Maven, stopped the attempt
 */
public record Attempt(
        AttemptPlan plan,
        Map<String, ClassAttempt> classes,
        List<TestResult> failuresOutsideClasses,
        Optional<String> loss,
        boolean stopped) {

    public Stream<TestResult> tests() {
        return Stream.concat(
                classes.values().stream().flatMap(run -> run.tests().stream()), failuresOutsideClasses.stream());
    }

    /** Returns this attempt with one more failure outside any class, for a reason that the ledgers do not show. */
    public Attempt withFailureOutsideClasses(String message) {
        List<TestResult> all = new ArrayList<>(failuresOutsideClasses);
        all.add(new TestResult("execution", TestOutcome.ERROR, 0, message));
        return new Attempt(plan, classes, all, loss, stopped);
    }

    /** Returns the names under which reports may show the tests of this attempt. */
    public Set<String> names() {
        Set<String> names = new TreeSet<>(plan.classes());
        names.addAll(classes.keySet());
        classes.values().forEach(run -> names.addAll(run.aliases()));
        return names;
    }

    Set<String> unstarted() {
        Set<String> rest = new TreeSet<>(plan.classes());
        rest.removeIf(classes::containsKey);
        return rest;
    }

    boolean madeProgress() {
        return plan.classes().stream().anyMatch(classes::containsKey);
    }

    boolean interruptedAClass() {
        return classes.values().stream().anyMatch(run -> run.end() == ClassAttempt.End.INTERRUPTED);
    }

    /**
     * Returns this attempt brought into line with Surefire's own result. If Surefire failed it and the ledgers show no
     * failure, one is added. A test that failed in the ledgers stays failed, as some versions of Surefire take the pass
     * of another test of the same name for its rerun.
     *
     * @param surefireFailure the first line of Surefire's message, if it failed the attempt
     * @param ignoresFailures the user's {@code testFailureIgnore}, under which Surefire's silence proves nothing
     */
    public Attempt reconciledWith(Optional<String> surefireFailure, boolean ignoresFailures) {
        if (loss.isPresent()) {
            return this;
        } else if (surefireFailure.isPresent()) {
            return tests().anyMatch(TestResult::failed) ? this : withFailureOutsideClasses(surefireFailure.get());
        }
        List<TestResult> outside = failuresOutsideClasses.stream()
                .filter(failure -> ignoresFailures || !failure.equals(ForkLedger.ONLY_REPORTED))
                .toList();
        return new Attempt(plan, classes, outside, loss, stopped);
    }
}
