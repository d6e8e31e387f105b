package dev.scope.internal.report.model;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.project.reactor.ExecutionId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Estimates the test time that a build saved. */
public final class Saving {
    private Saving() {}

    /**
     * Returns the milliseconds saved in each execution: what its skipped classes took in a full run, less what the
     * others took beyond their own times there. That excess is start-up which only moved, such as a Spring context's.
     */
    public static Map<ExecutionId, Long> byExecution(List<ReportedClass> tests) {
        Map<ExecutionId, Long> saved = new TreeMap<>();
        tests.stream().collect(groupingBy(test -> test.key().execution())).forEach((execution, classes) -> {
            long skipped = classes.stream()
                    .filter(ReportedClass::isSkipped)
                    .mapToLong(test -> test.earlierMillis().orElse(0L))
                    .sum();
            long moved = classes.stream()
                    .filter(test -> test.result().isPresent())
                    .mapToLong(test -> test.millis() - test.earlierMillis().orElse(0L))
                    .sum();
            saved.put(execution, Math.max(0, skipped - Math.max(0, moved)));
        });
        return saved;
    }
}
