package dev.scope.internal.feature.ci;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.Checkout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clones as each CI system makes them. The request has two commits, and main has moved on since it branched. */
class CiSystemsTest {
    @TempDir
    private Path folder;

    private Repo server;
    private String branchPoint;
    private String head;
    private String main;

    @BeforeEach
    void openARequest() {
        server = Repo.create(folder.resolve("server"));
        server.git("config", "uploadpack.allowAnySHA1InWant", "true");
        branchPoint = server.git("rev-parse", "HEAD");
        server.git("checkout", "-q", "-b", "feature");
        head = server.write("first", "").commit().write("second", "").commit().git("rev-parse", "HEAD");
        server.git("checkout", "-q", "main");
        main = server.write("on-main", "").commit().git("rev-parse", "HEAD");
        server.git("checkout", "-q", "-b", "merge");
        server.git("merge", "-q", "--no-ff", "-m", "Merge", "feature");
    }

    /** Depth 0 fetches all history and all branches. */
    private Comparison compare(String branch, int depth, Map<String, String> environment) {
        Repo runner = new Repo(folder.resolve("runner-" + branch + depth)).write(".git/keep", "");
        runner.git("init", "-q");
        String source = server.root().toUri().toString();
        if (depth == 0) {
            runner.git("fetch", "-q", source, "+refs/heads/*:refs/remotes/origin/*");
        } else {
            runner.git("fetch", "-q", "--depth=" + depth, source, branch);
        }
        runner.git("checkout", "-q", "--detach", server.git("rev-parse", branch));
        return new Checkout(runner.root())
                .inspect(CiSystems.baseSource(environment), false)
                .comparison();
    }

    private Map<String, String> gitHub(String event, String payload) {
        new Repo(folder).write("event.json", payload.replace('\'', '"'));
        return Map.of(
                "GITHUB_ACTIONS",
                "true",
                "GITHUB_EVENT_NAME",
                event,
                "GITHUB_EVENT_PATH",
                folder.resolve("event.json").toString());
    }

    private Map<String, String> pullRequest() {
        return gitHub(
                "pull_request",
                "{'pull_request':{'base':{'sha':'" + main + "','ref':'main'},'head':{'sha':'" + head + "'}}}");
    }

    private static void assertCoversTheRequest(Comparison comparison) {
        assertThat(comparison)
                .isInstanceOfSatisfying(
                        ChangeSet.class, changes -> assertThat(changes.paths()).containsExactly("first", "second"));
    }

    private static void assertRunsEverything(Comparison comparison, String words) {
        assertThat(comparison)
                .isInstanceOfSatisfying(
                        Fallback.class,
                        all -> assertThat(all.reason() + " " + all.remedy()).contains(words));
    }

    @Test
    void aGitHubMergeCommitNeedsADepthOfTwo() {
        assertCoversTheRequest(compare("merge", 2, pullRequest()));
        assertRunsEverything(compare("merge", 1, pullRequest()), "fetch-depth: 2");
    }

    @Test
    void aGitHubHeadNeedsTheMergeBase() {
        assertCoversTheRequest(compare("feature", 0, pullRequest()));
        assertRunsEverything(compare("feature", 2, pullRequest()), "fetch-depth: 0");
    }

    @Test
    void aHeadThatMergesMainIsNotTakenForTheRequestsMergeCommit() {
        server.git("checkout", "-q", "feature");
        server.git("merge", "-q", "--no-ff", "-m", "Catch up", "main");
        head = server.git("rev-parse", "HEAD");
        assertCoversTheRequest(compare("feature", 0, pullRequest()));
    }

    @Test
    void aMergeQueueCoversTheEntriesBeforeItIfTheCloneHasTheTarget() {
        String previous = server.git("rev-parse", "merge");
        server.write("third", "").commit();
        Map<String, String> queue =
                gitHub("merge_group", "{'merge_group':{'base_sha':'" + previous + "','base_ref':'refs/heads/main'}}");
        assertThat(((ChangeSet) compare("merge", 0, queue)).paths()).containsExactly("first", "second", "third");
        assertThat(((ChangeSet) compare("merge", 2, queue)).paths()).containsExactly("third");
        assertRunsEverything(compare("merge", 1, queue), "fetch-depth: 0");
    }

    @Test
    void gitLabCoversTheRequestInDetachedAndMergedResultsPipelines() {
        Map<String, String> detached = Map.of("GITLAB_CI", "true", "CI_MERGE_REQUEST_DIFF_BASE_SHA", branchPoint);
        assertCoversTheRequest(compare("feature", 20, detached));
        assertRunsEverything(compare("feature", 2, detached), "GIT_DEPTH");
        assertCoversTheRequest(compare(
                "merge",
                20,
                Map.of("CI_MERGE_REQUEST_DIFF_BASE_SHA", branchPoint, "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA", head)));
    }

    @Test
    void jenkinsNamesOnlyTheTargetBranch() {
        Map<String, String> jenkins = Map.of("JENKINS_URL", "x", "CHANGE_TARGET", "main");
        assertCoversTheRequest(compare("feature", 0, jenkins));
        assertCoversTheRequest(compare("merge", 0, jenkins));
        assertRunsEverything(compare("feature", 9, jenkins), "git fetch origin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "refs/heads/main"})
    void azureNamesTheTargetInEitherForm(String target) {
        assertCoversTheRequest(
                compare("merge", 0, Map.of("TF_BUILD", "True", "SYSTEM_PULLREQUEST_TARGETBRANCH", target)));
        Map<String, String> withHead =
                Map.of("SYSTEM_PULLREQUEST_TARGETBRANCH", target, "SYSTEM_PULLREQUEST_SOURCECOMMITID", head);
        assertCoversTheRequest(compare("merge", 2, withHead));
        assertRunsEverything(compare("merge", 1, withHead), "fetchDepth: 2");
    }

    @Test
    void otherEventsAndUnknownSystemsHaveNoBase() {
        for (String event : List.of("push", "schedule", "workflow_dispatch")) {
            assertRunsEverything(
                    (Fallback) CiSystems.baseSource(gitHub(event, "{'before':'" + main + "'}")), "event is " + event);
        }
        for (String system : List.of("GITLAB_CI", "TF_BUILD", "JENKINS_URL")) {
            assertRunsEverything((Fallback) CiSystems.baseSource(Map.of(system, "true")), " request");
        }
        assertRunsEverything((Fallback) CiSystems.baseSource(Map.of("CI", "true")), "Name the base yourself");
    }

    @Test
    void anUnusableEventFileRunsEverything() {
        for (String payload : List.of("", "{", "[]", "{}", "{'pull_request':{'base':7}}")) {
            assertRunsEverything(
                    (Fallback) CiSystems.baseSource(gitHub("pull_request", payload)), "event file is damaged");
        }
        assertRunsEverything(
                (Fallback) CiSystems.baseSource(Map.of("GITHUB_EVENT_NAME", "merge_group")), "event file is not named");
    }

    private static Map<String, String> variables(String text) {
        return Stream.of(text.split(" ")).map(one -> one.split("=", -1)).collect(toMap(one -> one[0], one -> one[1]));
    }

    @Test
    void systemsThatNameATargetBranchCoverTheWholeRequest() {
        for (String system : List.of(
                "BITBUCKET_BUILD_NUMBER=7 BITBUCKET_PR_DESTINATION_BRANCH=main",
                "BUILDKITE=true BUILDKITE_PULL_REQUEST=7 BUILDKITE_PULL_REQUEST_BASE_BRANCH=main",
                "CI=woodpecker CI_PIPELINE_EVENT=pull_request CI_COMMIT_TARGET_BRANCH=main",
                "DRONE=true DRONE_BUILD_EVENT=pull_request DRONE_TARGET_BRANCH=main",
                "TRAVIS=true TRAVIS_PULL_REQUEST=7 TRAVIS_BRANCH=main",
                "JENKINS_URL=x ghprbTargetBranch=main",
                "JENKINS_URL=x GHPRBTARGETBRANCH=main",
                "JENKINS_URL=x gitlabActionType=MERGE gitlabTargetBranch=main")) {
            assertCoversTheRequest(compare("feature", 0, variables(system)));
            assertThat(CiSystems.isCi(variables(system))).as(system).isTrue();
        }
        assertRunsEverything(
                compare("feature", 9, variables("DRONE_TARGET_BRANCH=main")), "refs/heads/$DRONE_TARGET_BRANCH:");
    }

    @Test
    void aPushHasNoBaseEvenWhereItHasATargetBranch() {
        for (String system : List.of(
                "BITBUCKET_BUILD_NUMBER=7",
                "BUILDKITE=true BUILDKITE_PULL_REQUEST=false BUILDKITE_PULL_REQUEST_BASE_BRANCH=",
                "CI=woodpecker CI_PIPELINE_EVENT=push",
                "DRONE=true DRONE_BUILD_EVENT=push DRONE_TARGET_BRANCH=main",
                "TRAVIS=true TRAVIS_PULL_REQUEST=false TRAVIS_BRANCH=main",
                "JENKINS_URL=x gitlabActionType=PUSH gitlabTargetBranch=main")) {
            assertRunsEverything((Fallback) CiSystems.baseSource(variables(system)), "is not for a change request");
        }
        assertRunsEverything((Fallback) CiSystems.baseSource(variables("CIRCLECI=true")), "CircleCI does not say");
    }

    @Test
    void anUnknownSystemIsStillCi() {
        assertThat(Stream.of("CI=true", "TEAMCITY_VERSION=1", "CI=false", "HOME=/home")
                        .map(text -> CiSystems.isCi(variables(text))))
                .containsExactly(true, true, false, false);
    }
}
