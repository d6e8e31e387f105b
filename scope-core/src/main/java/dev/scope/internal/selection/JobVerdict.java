package dev.scope.internal.selection;

import dev.scope.internal.project.policy.Job;
import dev.scope.internal.support.text.Words;
import java.util.List;

/** Whether a specialised CI job runs, and why. */
public record JobVerdict(String name, boolean runs, String reason) {
    /** A job is skipped only if it ignores every changed path. */
    public static List<JobVerdict> allOf(Impact impact) {
        return impact.policy().jobs().stream().map(job -> of(job, impact)).toList();
    }

    private static JobVerdict of(Job job, Impact impact) {
        if (impact.fallback().isPresent()) {
            return new JobVerdict(job.name(), true, "runs with everything else: " + impact.reason());
        }
        List<String> heeded = impact.paths().stream()
                .filter(path -> !ignores(job, path))
                .map(ChangedPath::path)
                .toList();
        return heeded.isEmpty()
                ? new JobVerdict(job.name(), false, "ignores every changed path")
                : new JobVerdict(job.name(), true, "does not ignore " + Words.list(heeded, 3));
    }

    private static boolean ignores(Job job, ChangedPath path) {
        return job.ignored().match(path.path())
                && (!path.folder() || job.ignored().match(path.path() + "/any/file"));
    }
}
