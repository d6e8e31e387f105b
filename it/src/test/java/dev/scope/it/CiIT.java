package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finding the base in CI, deciding jobs, and splitting the tests into shards. */
class CiIT extends Scenario {
    private static final String AUTO = "-Dscope.changedSince=auto";

    @Test
    void aTestThatOnePushBrokeStillRunsAfterTheNext() {
        Project project = project(top("a", "b", "c"), module("a"), module("b"), module("c"))
                .tests("a/ATest", "b/BTest", "c/CTest")
                .base();
        project.environment("CI_MERGE_REQUEST_DIFF_BASE_SHA", project.git("rev-parse", "HEAD"));
        project.test("a/ATest", TestStatements.FAIL)
                .commit()
                .mvn("verify", AUTO, "-fae")
                .failed()
                .ranExactly("ATest");
        project.editTest("b/BTest")
                .commit()
                .mvn("verify", AUTO, "-fae")
                .failed()
                .ranExactly("ATest", "BTest")
                .said("base of the merge request");
    }

    @Test
    void jobsAreDecidedWithoutCompilingOrResolvingAnything() {
        Project project = project(top().library(Pom.dependency("shop", "absent", "1", "")))
                .policy(
                        "<scope><job name='windows'><ignore>docs/</ignore></job><job name='site'><ignore>src/</ignore></job></scope>")
                .mainSource("Cart", "does not compile")
                .file("docs/old.md", "Old")
                .base()
                .delete("docs/old.md")
                .file("docs/a\nsite=false <b>.md", "")
                .commit()
                .environment("GITHUB_OUTPUT", scratch.resolve("output").toString())
                .environment("GITHUB_STEP_SUMMARY", scratch.resolve("summary").toString());

        Build build = project.mvn("scope:jobs", SINCE_BASE).passed().said("Scope runs 1 of 2 jobs", "Took");

        assertThat(project.read("../output")).isEqualTo("windows=false\nsite=true\nshardCount=1\nshards=[1]\n");
        assertThat(project.read("target/scope/jobs.env")).isEqualTo("windows=false\nsite=true\nshardCount=1\n");
        assertThat(build.json("target/scope/jobs.json").getAsJsonArray("jobs")).hasSize(2);
        assertThat(project.read("../summary"))
                .contains("windows ignores every changed path", "&lt;b&gt;", "docs/old.md");
        project.mvn("scope:jobs", AUTO).passed().said("Scope runs 2 of 2 jobs: the base is auto");
    }

    @Test
    void shardsOfAllModulesAndExecutionsAddUpOnlyIfTheyShareTreeAndTimings() {
        Project project = project(top("a", "b"), module("a").failsafe(""), module("b"))
                .tests("a/ATest", "a/AIT", "b/BTest", "b/CTest")
                .base();
        List<String> ran = new ArrayList<>(project.mvn("verify", "-Dscope.shard=1/2")
                .passed()
                .said("partial: shard 1/2")
                .ran());
        project.mvn("scope:merge").failed().said("Shard 2/2 is missing");
        ran.addAll(project.mvn("verify", "-Dscope.shard=2/2").passed().ran());
        assertThat(ran).containsExactlyInAnyOrder("ATest", "AIT", "BTest", "CTest");

        Build merged = project.mvn("scope:merge", "-Dscope.updateTimings")
                .passed()
                .outcomes("ATest passed", "AIT passed", "BTest passed", "CTest passed");
        assertThat(merged.decision().get("partial").getAsBoolean()).isFalse();

        project.mvn("verify", "-Dscope.shard=2/2").passed();
        project.mvn("scope:merge").failed().said("Shards 1/2 and 2/2 were split by different timings");
        project.editTest("b/BTest").commit().mvn("verify", "-Dscope.shard=1/2").passed();
        project.mvn("scope:merge").failed().said("Shards 1/2 and 2/2 ran on different commits");
    }

    @Test
    void aShardThatDoesNotExistStopsTheBuildBeforeAnyTest() {
        project(top())
                .tests("CartTest")
                .mvn("verify", "-Dscope.shard=5/4")
                .failed()
                .ranExactly()
                .said("scope.shard is \"5/4\"");
    }
}
