package dev.scope.internal.feature.ci;

import dev.scope.internal.change.BaseSource;
import dev.scope.internal.change.ChangeRequest;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the change request that a CI system is building, from its environment variables and GitHub's event file. */
public final class CiSystems {
    private static final String GITHUB_HISTORY = "Set fetch-depth: 0 on actions/checkout.";

    private final Map<String, String> environment;

    private CiSystems(Map<String, String> environment) {
        this.environment = environment;
    }

    public static BaseSource baseSource(Map<String, String> environment) {
        return new CiSystems(environment).baseSource();
    }

    /** Returns whether the variables are those of a CI system, known or not. */
    public static boolean isCi(Map<String, String> environment) {
        CiSystems system = new CiSystems(environment);
        return !system.value("CI").matches("(?i)|false|0")
                || system.anySet(
                        "GITHUB_ACTIONS",
                        "GITLAB_CI",
                        "TF_BUILD",
                        "JENKINS_URL",
                        "JENKINS_HOME",
                        "TEAMCITY_VERSION",
                        "CODEBUILD_BUILD_ID",
                        "bamboo_buildKey",
                        "GO_PIPELINE_NAME")
                || system.byTargetBranch().isPresent()
                || system.anySet("CIRCLECI");
    }

    private BaseSource baseSource() {
        if (anySet("GITHUB_ACTIONS", "GITHUB_EVENT_NAME")) {
            return gitHub();
        } else if (anySet("GITLAB_CI", "CI_MERGE_REQUEST_DIFF_BASE_SHA")) {
            return gitLab();
        } else if (anySet("TF_BUILD", "SYSTEM_PULLREQUEST_TARGETBRANCH")) {
            return azure();
        }
        return byTargetBranch()
                .orElseGet(
                        () -> Fallback.unavailable(
                                anySet("CIRCLECI")
                                        ? "the base is auto, and CircleCI does not say what a pull request is to be merged into"
                                        : "the base is auto, and Scope knows no CI system here",
                                "Name the base yourself: fetch the target branch, and pass -Dscope.changedSince=origin/main..."));
    }

    /**
     * Reads the CI systems that give only the name of the target branch. Some of them set it for a push too, so the
     * kind of build is checked as well.
     */
    private Optional<BaseSource> byTargetBranch() {
        if (anySet("JENKINS_URL", "JENKINS_HOME", "CHANGE_TARGET", "ghprbTargetBranch", "gitlabTargetBranch")) {
            String variable = Stream.of("CHANGE_TARGET", "ghprbTargetBranch")
                    .filter(this::anySet)
                    .findFirst()
                    .orElse("gitlabTargetBranch");
            return requestInto("Jenkins", variable, !value("gitlabActionType").endsWith("PUSH"));
        } else if (anySet("BITBUCKET_BUILD_NUMBER", "BITBUCKET_PR_DESTINATION_BRANCH")) {
            return requestInto("Bitbucket Pipelines", "BITBUCKET_PR_DESTINATION_BRANCH", true);
        } else if (anySet("BUILDKITE", "BUILDKITE_PULL_REQUEST_BASE_BRANCH")) {
            return requestInto(
                    "Buildkite",
                    "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
                    !value("BUILDKITE_PULL_REQUEST").equals("false"));
        } else if (value("CI").equals("woodpecker") || anySet("CI_COMMIT_TARGET_BRANCH")) {
            return requestInto("Woodpecker", "CI_COMMIT_TARGET_BRANCH", isARequestOrUnset("CI_PIPELINE_EVENT"));
        } else if (anySet("DRONE", "DRONE_TARGET_BRANCH")) {
            return requestInto("Drone", "DRONE_TARGET_BRANCH", isARequestOrUnset("DRONE_BUILD_EVENT"));
        } else if (anySet("TRAVIS", "TRAVIS_PULL_REQUEST")) {
            return requestInto(
                    "Travis CI", "TRAVIS_BRANCH", !value("TRAVIS_PULL_REQUEST").matches("|false"));
        }
        return Optional.empty();
    }

    private boolean isARequestOrUnset(String event) {
        return value(event).matches("|pull_request");
    }

    private Optional<BaseSource> requestInto(String system, String variable, boolean isARequest) {
        String fetch = ("Turn off the shallow clone, and fetch the target: git fetch origin"
                        + " \"+refs/heads/$%1$s:refs/remotes/origin/$%1$s\"")
                .formatted(variable);
        return Optional.of(
                isARequest && anySet(variable)
                        ? new ChangeRequest("change request", "", List.of(mergeBaseWith(value(variable))), fetch, fetch)
                        : noRequest("this " + system + " build is not for a change request"));
    }

    private BaseSource gitHub() {
        String event = value("GITHUB_EVENT_NAME");
        if (!event.startsWith("pull_request") && !event.equals("merge_group")) {
            return noRequest("the GitHub event is " + (event.isEmpty() ? "unknown" : event)
                    + ", not a pull request or a merge queue");
        }
        try {
            return StoredJson.readUnversioned(
                    Path.of(value("GITHUB_EVENT_PATH")),
                    event.equals("merge_group") ? CiSystems::mergeQueue : CiSystems::pullRequest);
        } catch (UnusableFileException | InvalidPathException e) {
            return Fallback.unavailable(
                    "GitHub's event file " + (anySet("GITHUB_EVENT_PATH") ? e.getMessage() : "is not named"),
                    "In a container, pass GITHUB_EVENT_PATH and mount that file.");
        }
    }

    private static BaseSource pullRequest(JsonFields event) {
        JsonFields request = event.object("pull_request");
        JsonFields base = request.object("base");
        return new ChangeRequest(
                "pull request",
                request.has("head") ? request.object("head").optionalText("sha").orElse("") : "",
                Stream.concat(
                                Stream.of(base.text("sha") + "..."),
                                base.optionalText("ref").map(CiSystems::mergeBaseWith).stream())
                        .toList(),
                "Set fetch-depth: 2 on actions/checkout.",
                GITHUB_HISTORY);
    }

    /**
     * Reads the event of a GitHub merge queue. The target branch is the preferred base, because a queue can be set to
     * merge the entries before this one although they failed.
     */
    private static BaseSource mergeQueue(JsonFields event) {
        JsonFields group = event.object("merge_group");
        return new ChangeRequest(
                "merge queue",
                "",
                Stream.concat(
                                group.optionalText("base_ref").map(CiSystems::mergeBaseWith).stream(),
                                Stream.of(group.text("base_sha")))
                        .toList(),
                GITHUB_HISTORY,
                GITHUB_HISTORY);
    }

    private BaseSource gitLab() {
        String base = value("CI_MERGE_REQUEST_DIFF_BASE_SHA");
        String deepen = "Set the variable GIT_DEPTH: \"0\".";
        return base.isEmpty()
                ? noRequest("this GitLab pipeline is not a merge request pipeline")
                : new ChangeRequest(
                        "merge request", value("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA"), List.of(base), deepen, deepen);
    }

    private BaseSource azure() {
        String target = value("SYSTEM_PULLREQUEST_TARGETBRANCH");
        return target.isEmpty()
                ? noRequest("this Azure Pipelines run is not for a pull request")
                : new ChangeRequest(
                        "pull request",
                        value("SYSTEM_PULLREQUEST_SOURCECOMMITID"),
                        List.of(mergeBaseWith(target)),
                        "Set fetchDepth: 2 on the checkout step.",
                        "Set fetchDepth: 0 on the checkout step.");
    }

    private static String mergeBaseWith(String branch) {
        return "refs/remotes/origin/" + branch.replaceFirst("^refs/heads/", "") + "...";
    }

    private static Fallback noRequest(String reason) {
        return Fallback.byDesign(reason, "");
    }

    private boolean anySet(String... names) {
        return Stream.of(names).anyMatch(name -> !value(name).isEmpty());
    }

    /** Returns the value of a variable, or the empty string. On Windows, Maven gives the names in upper case. */
    private String value(String name) {
        return environment
                .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }
}
