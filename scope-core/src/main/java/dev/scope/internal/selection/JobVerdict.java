package dev.scope.internal.selection;

import dev.scope.internal.project.policy.Job;
import dev.scope.internal.support.text.Words;
import java.util.List;

/** Whether a specialised CI job runs, and why. */
public record JobVerdict(String name, boolean runs, String reason) {
    /**
     * Returns a verdict for each job of the policy. A job is skipped only if it ignores every changed path, and never
     * in a full run.
     */
    public static List<JobVerdict> allOf(Impact impact) {
        return impact.policy().jobs().stream().map(job -> of(job, impact)).toList();
    }

    private static JobVerdict of(Job job, Impact impact) {
        if (impact.fallback().isPresent()) {
            return new JobVerdict(job.name(), true, "runs with everything else: " + impact.reason());
        }
        List<String> notIgnored = impact.paths().stream()
                .filter(path -> !ignores(job, path))
                .map(ChangedPath::path)
                .toList();
        return notIgnored.isEmpty()
                ? new JobVerdict(job.name(), false, "ignores every changed path")
                : new JobVerdict(job.name(), true, "does not ignore " + Words.list(notIgnored, 3));
    }

    private static boolean ignores(Job job, ChangedPath path) {
        return job.ignored().match(path.path())
                && (!path.folder() || job.ignored().match(path.path() + "/any/file"));
    }
}
