package dev.scope.it.prune;

import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import org.junit.jupiter.api.Test;

/** The gate, shards, the audit, {@code scope:explain} and replay, beside pruning. */
class PrunedFeatureIT extends PrunedScenario {
    private static final String POLICY = "<scope infer='modules footprints'><baseline><input>*.md</input></baseline>"
            + "<check goal='checkstyle:check'><input>**/*.java</input></check></scope>";

    private Project chainWithCheckstyle() {
        return chain(top().checkstyle("rules.xml")).file("rules.xml", Pom.forbidding("TODO"));
    }

    @Test
    void theGateAcceptsWhatWasLeftOutForThatBaseOnly() {
        Project project = chainWithCheckstyle().policy(POLICY).base().editTest("d/DTest");
        prune(project).passed().compiled("d");

        project.mvn("scope:gate", SINCE_BASE).passed();
        project.mvn("scope:gate").failed().said("no valid evidence for 5 of 5");
    }

    @Test
    void eachShardBuildsOnlyWhatItsClassesNeedAndTheMergeJoinsTheirRecords() {
        Project project = chain(top()).base();
        project.mvn("verify", RECORD, "-Dscope.shard=1/2").passed();
        project.mvn("verify", RECORD, "-Dscope.shard=2/2").passed();
        project.mvn("scope:merge").passed();
        project.editTest("b/BTest")
                .editTest("d/DTest")
                .file(".github/ci.yml", "")
                .commit();

        project.mvn("verify", SINCE_BASE, PRUNE, "-Dscope.shard=1/2")
                .passed()
                .ranExactly("BTest")
                .compiled("a", "b");
        project.mvn("verify", SINCE_BASE, PRUNE, "-Dscope.shard=2/2")
                .passed()
                .ranExactly("DTest")
                .compiled("d");
        project.mvn("scope:merge").passed().said("Scope ran 2 of 4", "2 built");
        project.mvn("scope:gate", SINCE_BASE).passed();
    }

    @Test
    void theAuditNamesAFailingGoalThatPruningWouldHaveDropped() {
        Project project = chainWithCheckstyle()
                .edit("a/src/main/java/shop/Cart.java", "// TODO")
                .base()
                .editTest("b/BTest");

        prune(project, "-Dscope.audit")
                .failed()
                .said("checkstyle:check@style failed in a. Pruning would have dropped it");
    }

    @Test
    void explainShowsThePlanAndTheReportAndReplayShowWhatItSaves() {
        Project project = chain(top()).base();
        project.mvn("verify", RECORD, "-Dscope.updateTimings").passed();
        project.edit("pom.xml", "<!-- A comment. -->").editTest("b/BTest").commit();

        project.mvn("scope:explain", SINCE_BASE, PRUNE)
                .passed()
                .compiled()
                .said(
                        "Scope would run 1 of 4",
                        "a is needed by b. Drops",
                        "compiler:testCompile",
                        "d is affected by no change");
        Build build = project.mvn("verify", SINCE_BASE, PRUNE).passed().compiled("a", "b");

        JsonObject supplied = build.decision().getAsJsonArray("modules").get(1).getAsJsonObject();
        assertThat(supplied.get("plan").getAsString()).isEqualTo("supply");
        assertThat(supplied.get("dropped").toString()).contains("compiler:testCompile", "earlierMillis");
        assertThat(supplied.get("goals").toString()).contains("compiler:compile", "millis");
        assertThat(project.read("target/scope/report.html")).contains("Build plan", "Time by goal", "is needed by b");
        project.edit("README.md", " More.")
                .commit()
                .mvn("scope:replay")
                .passed()
                .said("% with -Dscope.prune");
    }
}
