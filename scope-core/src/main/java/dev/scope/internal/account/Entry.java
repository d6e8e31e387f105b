package dev.scope.internal.account;

import dev.scope.internal.run.Status;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.timing.ClassKey;
import java.util.List;
import java.util.Optional;

/**
 * One class in one execution.
 *
 * @param groups the groups that it is in
 * @param earlierMillis what it took when it was last timed
 * @param result empty if it was skipped or not supervised
 */
public record Entry(
        ClassKey key, Reason reason, List<String> groups, Optional<Long> earlierMillis, Optional<Result> result) {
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
        return isAudited() && ended(Status.FAILED);
    }

    /** An estimate of what skipping it saved. */
    public long savedMillis() {
        return isSkipped() ? earlierMillis.orElse(0L) : 0;
    }

    public boolean ended(Status status) {
        return result.filter(ran -> ran.status() == status).isPresent();
    }

    public long millis() {
        return result.map(Result::millis).orElse(0L);
    }
}
