package dev.scope.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One call of Surefire or Failsafe, as its forks' ledgers tell it.
 *
 * @param runs the classes that started, which can include some that the plan does not name
 * @param strays failures that belong to no class
 * @param loss how a fork was lost, if one was
 * @param stopped whether the user had it stopped
 */
public record Attempt(
        Plan plan, Map<String, ClassRun> runs, List<TestResult> strays, Optional<String> loss, boolean stopped) {

    public Stream<TestResult> tests() {
        return Stream.concat(runs.values().stream().flatMap(run -> run.tests().stream()), strays.stream());
    }

    /** The same attempt, given that Surefire found no failure in it: its own reruns cleared them. */
    public Attempt acquitted() {
        Map<String, ClassRun> cleared = new TreeMap<>();
        runs.forEach((name, run) -> cleared.put(
                name,
                new ClassRun(
                        run.end(),
                        run.millis(),
                        run.tests().stream().map(TestResult::asFlaky).toList(),
                        run.aliases())));
        return new Attempt(plan, cleared, List.of(), loss, stopped);
    }

    /** The same attempt, given that Surefire failed it for a reason that the ledgers do not show. */
    public Attempt withStray(String message) {
        List<TestResult> all = new ArrayList<>(strays);
        all.add(new TestResult("execution", TestResult.Kind.ERROR, 0, message));
        return new Attempt(plan, runs, all, loss, stopped);
    }

    Set<String> unstarted() {
        Set<String> rest = new TreeSet<>(plan.classes());
        rest.removeIf(runs::containsKey);
        return rest;
    }

    boolean madeProgress() {
        return plan.classes().stream().anyMatch(runs::containsKey);
    }

    boolean interruptedAClass() {
        return runs.values().stream().anyMatch(run -> run.end() == ClassRun.End.INTERRUPTED);
    }
}
