package dev.scope.internal.report.model;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import java.util.List;
import java.util.Optional;

/**
 * The verdict and the result of one test class in one execution.
 *
 * @param groups the groups that it is in
 * @param earlierMillis what it last took in a full run
 * @param result empty if it was skipped or not supervised
 * @param coverageCarried whether it was skipped, and all its coverage was added to JaCoCo's data from a recording
 */
public record ReportedClass(
        ClassKey key,
        Reason reason,
        List<String> groups,
        Optional<Long> earlierMillis,
        Optional<ReportedResult> result,
        boolean coverageCarried) {
    ReportedClass withCoverageCarried() {
        return new ReportedClass(key, reason, groups, earlierMillis, result, true);
    }

    public boolean runs() {
        return reason.rule().runs();
    }

    /** Returns whether selection skipped the class. A class that another shard runs is not skipped. */
    public boolean isSkipped() {
        return !runs() && reason.rule() != Rule.OTHER_SHARD;
    }

    /** Returns whether the class runs only because the build is an audit. */
    public boolean isAudited() {
        return reason.rule() == Rule.AUDITED;
    }

    public boolean isMiss() {
        return isAudited() && ended(Outcome.FAILED);
    }

    /** Returns what changed to make the class run, such as a method or a path, or empty if no one change did. */
    public Optional<String> selectedBy() {
        String change = switch (reason.rule()) {
            case CHANGED -> "an edit of the class itself";
            case GROUP_CHANGED -> "an input of group " + reason.subject();
            case FOOTPRINT_CHANGED, REFERS_TO_CHANGED, REACHED, BASELINE -> reason.subject();
            default -> "";
        };
        return Optional.of(change).filter(text -> !text.isEmpty());
    }

    public boolean ended(Outcome outcome) {
        return result.filter(ran -> ran.outcome() == outcome).isPresent();
    }

    public long millis() {
        return result.map(ReportedResult::millis).orElse(0L);
    }
}
