package dev.scope.internal.execution;

import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.internal.support.protocol.TestOutcome;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Extends a rerun to the classes that TestNG skipped because the class to rerun had timed out. Without them, its
 * recovery would make the build pass although their tests never ran.
 */
public final class SkippedDependents {
    private SkippedDependents() {}

    /** Returns the plan with those classes added, if it is a rerun. */
    public static AttemptPlan addTo(AttemptPlan plan, List<Attempt> attempts, TestDependencies dependencies) {
        if (plan.purpose() != AttemptPlan.Purpose.RERUN) {
            return plan;
        }
        Set<String> classes = new TreeSet<>(plan.classes());
        for (Attempt attempt : attempts) {
            List<String> timedOut = plan.classes().stream()
                    .filter(name -> failedIn(attempt, name))
                    .toList();
            dependencies.dependingOn(timedOut, true).keySet().stream()
                    .filter(name -> wasSkippedIn(attempt, name))
                    .forEach(classes::add);
        }
        return new AttemptPlan(plan.purpose(), classes);
    }

    private static boolean failedIn(Attempt attempt, String name) {
        ClassAttempt run = attempt.classes().get(name);
        return run != null && run.tests().stream().anyMatch(TestResult::failed);
    }

    /** Returns whether tests of the class were left out. A class that failed itself gets a rerun of its own. */
    private static boolean wasSkippedIn(Attempt attempt, String name) {
        ClassAttempt run = attempt.classes().get(name);
        return run == null
                ? attempt.loss().isEmpty() && attempt.plan().classes().contains(name)
                : run.has(TestOutcome.SKIPPED) && !run.failedOrInterrupted();
    }
}
