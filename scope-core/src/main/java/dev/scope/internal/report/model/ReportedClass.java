package dev.scope.internal.report.model;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import java.util.List;
import java.util.Optional;

/**
 * One class in one execution.
 *
 * @param groups the groups that it is in
 * @param earlierMillis what it took when it was last timed
 * @param result empty if it was skipped or not supervised
 */
public record ReportedClass(
        ClassKey key,
        Reason reason,
        List<String> groups,
        Optional<Long> earlierMillis,
        Optional<ReportedResult> result) {
    public boolean runs() {
        return reason.rule().runs();
    }

    /** Whether no shard runs it. */
    public boolean isSkipped() {
        return !runs() && reason.rule() != Rule.OTHER_SHARD;
    }

    /** Whether it runs only because the build is an audit. */
    public boolean isAudited() {
        return reason.rule() == Rule.AUDITED;
    }

    public boolean isMiss() {
        return isAudited() && ended(Outcome.FAILED);
    }

    /** An estimate of what skipping it saved. */
    public long savedMillis() {
        return isSkipped() ? earlierMillis.orElse(0L) : 0;
    }

    public boolean ended(Outcome status) {
        return result.filter(ran -> ran.outcome() == status).isPresent();
    }

    public long millis() {
        return result.map(ReportedResult::millis).orElse(0L);
    }
}
