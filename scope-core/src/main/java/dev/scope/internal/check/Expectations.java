package dev.scope.internal.check;

import dev.scope.internal.code.ClassNames;
import dev.scope.internal.policy.Expectation;
import dev.scope.internal.policy.Policy;
import dev.scope.internal.reactor.Reactor;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.text.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tests a policy's expectations with the one selector. */
public final class Expectations {
    private final Map<String, List<Finding>> byName = new HashMap<>();

    private record Finding(boolean runs, String words) {}

    private Expectations(Impact impact, List<ExecutionDecision> decisions) {
        JobVerdict.allOf(impact).forEach(job -> add(job.name(), new Finding(job.runs(), "the job " + job.reason())));
        for (ExecutionDecision decided : decisions) {
            for (Verdict verdict : decided.verdicts()) {
                Finding finding = new Finding(
                        verdict.runs(),
                        verdict.testClass() + " " + verdict.reason().text());
                Stream.concat(
                                verdict.groups().stream(),
                                Stream.of(
                                        decided.execution().module(),
                                        verdict.testClass(),
                                        ClassNames.simple(verdict.testClass())))
                        .forEach(name -> add(name, finding));
            }
        }
    }

    private void add(String name, Finding finding) {
        byName.computeIfAbsent(name, absent -> new ArrayList<>()).add(finding);
    }

    /** A sentence for each claim that is false. */
    public static List<String> failures(Policy policy, Reactor reactor, Path root) throws IOException {
        Selector selector = Selector.ofSources(Impact.unchanged(policy, reactor), root);
        List<String> failures = new ArrayList<>();
        for (Expectation expected : policy.expectations()) {
            Impact impact = Supposition.thatChanges(expected.changed(), policy, reactor, root);
            Expectations found = new Expectations(impact, selector.on(impact).decideAll());
            String start = "Line " + expected.line() + ": a change to " + expected.changed();
            expected.runs()
                    .forEach(name -> found.objection(name, true, policy)
                            .ifPresent(why -> failures.add(start + " should run " + name + ", but " + why)));
            expected.skips()
                    .forEach(name -> found.objection(name, false, policy)
                            .ifPresent(why -> failures.add(start + " should skip " + name + ", but " + why)));
        }
        return failures;
    }

    private Optional<String> objection(String name, boolean runs, Policy policy) {
        List<Finding> findings = byName.get(name);
        if (findings != null) {
            return findings.stream()
                    .filter(finding -> finding.runs != runs)
                    .map(Finding::words)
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
