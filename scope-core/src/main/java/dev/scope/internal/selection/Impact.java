package dev.scope.internal.selection;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.support.text.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the change set means for a build, worked out once and before anything is built.
 *
 * @param fallback present if everything runs
 */
public record Impact(
        Policy policy, Reactor reactor, Optional<Base> base, List<ChangedPath> paths, Optional<Fallback> fallback) {

    /** Gives the text of changed files, leaving out those for which it is not known. */
    public interface Texts {
        Map<String, FileVersions> versions(Base base, Collection<String> paths) throws IOException;
    }

    public static Impact everything(Policy policy, Reactor reactor, Fallback fallback) {
        return new Impact(policy, reactor, Optional.empty(), List.of(), Optional.of(fallback));
    }

    public static Impact unchanged(Policy policy, Reactor reactor) {
        return new Impact(policy, reactor, Optional.empty(), List.of(), Optional.empty());
    }

    /**
     * Returns whether a changed path would be of the kind {@link ChangedPath.Kind#UNKNOWN}, and would not force a full
     * run as a shared input, the policy or a file in {@code .mvn/} does.
     */
    public static boolean isUnknown(Policy policy, Reactor reactor, String path) {
        return !isBuildSetUp(policy, path)
                && !policy.sharedInputs().matchLoosely(path)
                && new PathClassifier(policy, reactor, path, false)
                                .classify(Optional.empty())
                                .kind()
                        == ChangedPath.Kind.UNKNOWN;
    }

    public static Impact of(Policy policy, Reactor reactor, Comparison comparison, Texts texts) throws IOException {
        if (!(comparison instanceof ChangeSet changes)) {
            return everything(policy, reactor, (Fallback) comparison);
        }
        List<PathClassifier> classifiers = changes.paths().stream()
                .map(path -> new PathClassifier(
                        policy, reactor, path, changes.folders().contains(path)))
                .toList();
        Map<String, FileVersions> versions = texts.versions(
                changes.base(),
                classifiers.stream()
                        .filter(PathClassifier::isTestSource)
                        .map(PathClassifier::path)
                        .toList());
        List<ChangedPath> paths = classifiers.stream()
                .map(classifier -> classifier.classify(Optional.ofNullable(versions.get(classifier.path()))))
                .toList();
        return new Impact(policy, reactor, Optional.of(changes.base()), paths, sharedChange(policy, changes));
    }

    /**
     * Returns the impact as if the given paths had not changed. The result has no fallback, so the paths must include
     * every one that forces a full run.
     */
    public Impact without(Set<String> omitted) {
        return new Impact(
                policy,
                reactor,
                base,
                paths.stream().filter(path -> !omitted.contains(path.path())).toList(),
                Optional.empty());
    }

    /** Returns why every test class runs, or else what was compared. */
    public String reason() {
        return fallback.map(Fallback::reason)
                .orElseGet(() -> Words.count(paths.size(), "changed file")
                        + base.map(since -> " since " + since.describe()).orElse(""));
    }

    private static Optional<Fallback> sharedChange(Policy policy, ChangeSet changes) {
        List<String> shared = changes.paths().stream()
                .filter(path -> isBuildSetUp(policy, path)
                        || policy.sharedInputs().matchLoosely(path)
                        || (changes.folders().contains(path)
                                && policy.sharedInputs().mayMatchBeneath(path)))
                .toList();
        if (shared.isEmpty()) {
            return Optional.empty();
        }
        String reason;
        if (policy.file().filter(shared::contains).isPresent()) {
            reason = "the policy changed";
        } else if (shared.stream().anyMatch(path -> isBuildSetUp(policy, path))) {
            reason = "Maven's set-up in .mvn/ changed";
        } else {
            reason = "a shared input changed";
        }
        return Optional.of(
                new Fallback(false, reason, "None is needed. Selection resumes once this change is merged.", shared));
    }

    private static boolean isBuildSetUp(Policy policy, String path) {
        return ProjectPaths.within(".mvn", path)
                || policy.file().filter(path::equals).isPresent();
    }
}
