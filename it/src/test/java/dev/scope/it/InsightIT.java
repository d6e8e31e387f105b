package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The audit, replay, {@code scope:explain} and the goals that read stored runs. */
class InsightIT extends Scenario {
    @Test
    void anAuditNamesAMissAndItsAdviceMendsIt() {
        Project project = project(top("a", "b"), module("a"), module("b"))
                .tests("a/ATest")
                .test("b/BTest", "if (new java.io.File(\"../a/rates.csv\").exists()) throw new AssertionError();")
                .base()
                .file("a/rates.csv", "");
        String expect = "<expect changed=\"a/rates.csv\" runs=\"shop.BTest\"/>";
        String test = "<test>**/shop/BTest.*</test>";

        Build build = project.verifyChanges("-Dscope.audit")
                .failed()
                .ranExactly("ATest", "BTest")
                .said("1 miss among", expect, test);

        assertThat(build.decision().getAsJsonArray("misses")).hasSize(1);
        assertThat(project.read("target/scope/summary.md")).contains("1 miss among");
        assertThat(project.read("target/scope/report.html")).contains("failed, a miss", "&lt;expect changed=");
        project.policy("<scope infer='modules'>" + expect + "</scope>")
                .mvn("scope:check")
                .failed()
                .said("should run shop.BTest");
        project.policy("<scope infer='modules'><baseline>" + test + "</baseline>" + expect + "</scope>")
                .mvn("scope:check")
                .passed()
                .said("none is false");
    }

    @Test
    void replayComparesACandidateWithThePresentPolicy() {
        Project project = project(top())
                .tests("CartTest", "DbTest")
                .base()
                .file("tools/a", "")
                .commit()
                .file("sql/a", "")
                .commit()
                .file(
                        "../candidate.xml",
                        "<scope><group name='db'><test>**/DbTest.java</test><input>sql/</input></group><baseline><input>tools/</input></baseline></scope>");

        JsonObject replay = project.mvn("scope:replay", "-Dscope.policy=../candidate.xml")
                .passed()
                .ranExactly()
                .said("an estimated 25% of the test work of 2 commits", "With today's policy")
                .json("target/scope/replay.json");

        assertThat(Stream.of("baselineOnly", "someGroups", "full")
                        .map(count -> replay.get(count).getAsInt()))
                .containsExactly(1, 1, 0);
        assertThat(replay.getAsJsonObject("present").get("full").getAsInt()).isEqualTo(2);
    }

    @Test
    void explainAnswersForOneClassAndForAPathThatHasNotChanged() {
        Project project = project(top("a", "b"), module("a"), module("b"))
                .tests("a/ATest", "b/BTest")
                .base()
                .editTest("a/ATest")
                .commit();
        project.mvn("scope:explain", SINCE_BASE, "-Dscope.class=BTest")
                .passed()
                .said("Scope would skip BTest", "is reached by no changed path");
        project.mvn("scope:explain", "-Dscope.path=b/src/main/java/New.java")
                .passed()
                .said("would run 1 of 2", "selects module b");
    }

    @Test
    void aDamagedFileIsNamed() {
        Project project = project(top()).file("target/scope/decision.json", "{").file("run.json", "[");
        project.mvn("scope:report", "scope:measure", "-Dscope.runs=run.json")
                .failed()
                .said("target/scope/decision.json is damaged", "run.json is damaged");
    }
}
