package dev.scope.internal.feature.contract;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.Contract;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Impact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which releases in a contract's version range its tests run against.
 *
 * @param inRange the versions in the range, in Maven's order
 */
public record ReleaseSelection(Contract contract, List<String> inRange, Impact impact) {
    private static final Pattern UNSTABLE = Pattern.compile(
            "(?i)(?<![a-z])(alpha|beta|milestone|rc|cr|snapshot|preview|pre|pr|ea|dev|nightly|[abm](?=[.-]?\\d))(?![a-z])");
    private static final Globs CI_DEFINITIONS = Globs.of(
            "**/.github/workflows/",
            "**/.github/actions/",
            "**/*.gitlab-ci.yml",
            "**/.gitlab/",
            "**/Jenkinsfile*",
            "**/*azure-pipelines*",
            "**/.circleci/",
            "**/.buildkite/",
            "**/.ci/",
            "**/.travis.yml",
            "**/bitbucket-pipelines.yml");

    public List<String> stable() {
        return inRange.stream()
                .filter(version -> !UNSTABLE.matcher(version).find())
                .toList();
    }

    /** Returns the versions that are not tested, each with the reason. */
    public Map<String, String> leftOut() {
        Map<String, String> reasons = new HashMap<>();
        List<String> stable = stable();
        inRange.stream()
                .filter(version -> !stable.contains(version))
                .forEach(version -> reasons.put(version, "not a stable release"));
        if (stable.size() > 2
                && impact.fallback().isEmpty()
                && impact.paths().stream().noneMatch(this::concerns)) {
            stable.subList(1, stable.size() - 1)
                    .forEach(version -> reasons.put(
                            version, "between the lowest and the highest, and no input of the contract changed"));
        }
        return reasons;
    }

    /**
     * Returns whether a changed path can affect the contract. Every support path can, as those include POMs and the
     * helpers that the contract's tests may use.
     */
    private boolean concerns(ChangedPath path) {
        return path.kind() == ChangedPath.Kind.SUPPORT
                || path.folder()
                || Stream.of(contract.tests(), contract.inputs(), CI_DEFINITIONS)
                        .anyMatch(globs -> globs.matchLoosely(path.path()));
    }
}
