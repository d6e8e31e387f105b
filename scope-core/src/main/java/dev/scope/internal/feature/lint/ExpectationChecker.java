package dev.scope.internal.feature.lint;

import dev.scope.internal.project.policy.Expectation;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a policy's {@code <expect>} elements with the same {@link Selector} that builds use. */
public final class ExpectationChecker {
    private final Map<String, List<Observation>> byName = new HashMap<>();

    private record Observation(boolean runs, String words) {}

    private ExpectationChecker(Impact impact, List<ExecutionDecision> decisions) {
        JobVerdict.allOf(impact)
                .forEach(job -> add(job.name(), new Observation(job.runs(), "the job " + job.reason())));
        for (ExecutionDecision decided : decisions) {
            for (Verdict verdict : decided.verdicts()) {
                Observation observation = new Observation(
                        verdict.runs(),
                        verdict.testClass() + " " + verdict.reason().text());
                Stream.concat(
                                verdict.groups().stream(),
                                Stream.of(
                                        decided.execution().module(),
                                        verdict.testClass(),
                                        ClassNames.simple(verdict.testClass())))
                        .forEach(name -> add(name, observation));
            }
        }
    }

    private void add(String name, Observation observation) {
        byName.computeIfAbsent(name, absent -> new ArrayList<>()).add(observation);
    }

    /** Returns a sentence for each name in an expectation that does not run, or is not skipped, as expected. */
    public static List<String> failures(Policy policy, Reactor reactor, Path root) throws IOException {
        Selector selector = Selector.ofSources(Impact.unchanged(policy, reactor), root);
        List<String> failures = new ArrayList<>();
        for (Expectation expected : policy.expectations()) {
            Impact impact = SimulatedChange.impactOf(expected.changed(), policy, reactor, root);
            ExpectationChecker found =
                    new ExpectationChecker(impact, selector.on(impact).decideAll());
            String start = "Line " + expected.line() + ": a change to " + expected.changed();
            expected.runs()
                    .forEach(name -> found.whyFalse(name, true, policy)
                            .ifPresent(why -> failures.add(start + " should run " + name + ", but " + why)));
            expected.skips()
                    .forEach(name -> found.whyFalse(name, false, policy)
                            .ifPresent(why -> failures.add(start + " should skip " + name + ", but " + why)));
        }
        return failures;
    }

    private Optional<String> whyFalse(String name, boolean runs, Policy policy) {
        List<Observation> observations = byName.get(name);
        if (observations != null) {
            return observations.stream()
                    .filter(observation -> observation.runs != runs)
                    .map(Observation::words)
                    .findFirst();
        } else if (policy.groups().stream().anyMatch(group -> group.name().equals(name))) {
            return Optional.of("that group has no test class");
        }
        return Optional.of("no group, job, tested module or test class has that name"
                + Spelling.closest(name, byName.keySet())
                        .map(meant -> ". Did you mean " + meant + "?")
                        .orElse(""));
    }
}
