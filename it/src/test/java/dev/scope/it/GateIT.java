package dev.scope.it;

import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Command;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Test;

class GateIT extends Scenario {
    private static final String GATE = "scope:gate";

    private static String ifFileExists(String flag, String statements) {
        return "if (new java.io.File(\"../" + flag + "\").exists()) { " + statements + " }";
    }

    @Test
    void onlyARunOfTheTestsOpensTheGateAndOnlyForThatTree() {
        Project project = project(Pom.top()).tests("CartTest", "PriceTest").base();

        project.mvn("verify", "-DskipTests").passed();
        project.mvn(GATE).failed().said("Missing", "Run: mvn verify");
        project.mvn("verify", "-Ddb.password=hunter2", "-Dcheckstyle.skip").passed();
        project.git(
                "-c",
                "user.name=Scope",
                "-c",
                "user.email=scope@example.invalid",
                "commit",
                "--amend",
                "-qm",
                "Reworded");
        project.mvn(GATE, "-Ddb.password=hunter2").passed().said("gate is open");
        project.shell("grep -r hunter2 .scope target/scope; test $? = 1").passed();

        project.editTest("CartTest").commit().mvn(GATE).failed().said("Stale", "CartTest.java changed");
    }

    @Test
    void aSelectedRunServesItsOwnBaseAndEnvironment() {
        Project project = editedCart(Pom.top());
        project.verifyChanges().passed().ranExactly("CartTest");

        project.mvn(GATE, SINCE_BASE).passed();
        project.mvn(GATE).failed().said("only a full run counts");
        project.ownJvm()
                .environment("TZ", "Asia/Tokyo")
                .mvn(GATE, SINCE_BASE)
                .failed()
                .said("the environment differs in", "TZ");
    }

    @Test
    void aPassThatNeededAPropertyServesOnlyAGateWithThatProperty() {
        String passes = "Boolean.getBoolean(\"slow.skip\") || \"strict\".equals(System.getProperty(\"tokenizer\"))";
        Project project = project(Pom.top())
                .test("CartTest", "if (!(" + passes + ")) throw new Error();")
                .base();

        project.mvn("verify", "-Dslow.skip=true").passed();
        project.mvn(GATE).failed().said("the environment differs in -Dslow.skip");
        project.mvn("verify", "-Dtokenizer=strict", GATE).passed();
        project.mvn(GATE).failed().said("the environment differs in -Dtokenizer");
        project.mvn(GATE, "-Dtokenizer=lax").failed().said("the environment differs in -Dtokenizer");
        project.mvn("verify").failed().ranExactly("CartTest");
    }

    @Test
    void theFilesThatABuildLeftAreNamed() {
        String leave = "for (int i = 1; i < 8; i++) new java.io.FileWriter(\"left-\" + i).close();";
        Project project = project(Pom.top())
                .test("CartTest", leave)
                .file("left-1", "tracked")
                .base();

        project.mvn("verify")
                .passed()
                .said(
                        "does not count for scope:gate, as the checkout changed during it. If a plugin rewrote left-1, left-2");
        project.mvn(GATE).failed().said("left-1, left-2, left-3, left-4, left-5 and 2 more", ".gitignore");
    }

    @Test
    void aDirtyTreeGivesNoEvidence() {
        Project project = project(Pom.top()).tests("CartTest").base();
        project.file("notes.txt", "").mvn("verify").passed();

        project.delete("notes.txt").mvn(GATE).failed().said("it has not run on this tree");
    }

    @Test
    void validEvidenceIsReusedOnRequestUntilAnIgnoredFailureOverridesIt() {
        Project project = project(Pom.top())
                .test("CartTest", ifFileExists("broken", TestStatements.FAIL))
                .base();
        project.mvn("verify").passed();
        project.mvn("verify", "-Dscope.reuse", GATE).passed().ranExactly().said("evidence", "gate is open");

        project.file("../broken", "")
                .mvn("verify", "-Dmaven.test.failure.ignore")
                .passed();

        project.mvn(GATE).failed().said("it failed in mvn verify");
    }

    @Test
    void unitAndIntegrationTestsFromTwoBuildsAddUp() {
        Project project =
                project(Pom.top().failsafe("")).tests("CartTest", "CartIT").base();

        project.mvn("verify", "-DskipITs", GATE).failed().ranExactly("CartTest");
        project.mvn("test-compile", "failsafe:integration-test", "failsafe:verify")
                .passed()
                .ranExactly("CartIT");

        project.mvn(GATE).passed().said("2 of 2 requirements");
    }

    @Test
    void shardsCountOnceMerged() {
        Project project = project(Pom.top()).tests("CartTest", "PriceTest").base();
        project.mvn("verify", "-Dscope.shard=1/2").passed();
        project.mvn("verify", "-Dscope.shard=2/2").passed();
        project.mvn(GATE).failed().said("partial");

        project.mvn("scope:merge", GATE).passed();
    }

    @Test
    void aCommandIsJudgedByItsExitStatusAndKeepsItsEvidenceWhileItsInputsStay() {
        Project project = project(Pom.top().with("<packaging>pom</packaging>"))
                .file("lint.sh", "echo lint >> ../ran.txt; echo all is well; exit 1")
                .policy("<scope><check name='lint' command='sh lint.sh'><input>*.sh</input></check></scope>")
                .base();
        project.mvn(GATE, "-Dscope.runChecks").failed().ranExactly("lint").said("check lint: it failed");

        project.file("lint.sh", "echo lint >> ../ran.txt; echo ERROR").commit();
        project.mvn(GATE, "-Dscope.runChecks").passed().ranExactly("lint");

        project.file("README.md", "")
                .commit()
                .mvn(GATE, "-Dscope.runChecks")
                .passed()
                .ranExactly();
    }

    @Test
    void aGoalCountsOnlyIfItWasNotSwitchedOff() {
        Project project = project(Pom.top().with("<packaging>pom</packaging>"))
                .policy("<scope><check goal='resources:resources'/></scope>")
                .base();
        project.mvn("resources:resources", "-Dmaven.resources.skip").passed();
        project.mvn(GATE).failed().said("Run: mvn resources:resources");

        project.mvn("resources:resources", GATE).passed();
    }

    @Test
    void aRunningOrKilledBuildKeepsTheGateClosedUntilALaterOnePasses() throws InterruptedException {
        Project project = project(Pom.top())
                .test("CartTest", TestStatements.once(TestStatements.SLEEP))
                .base();
        Command hanging = project.start("test");
        TestStatements.await(
                hanging, () -> project.path("../once-CartTest").toFile().exists());
        project.mvn(GATE).failed().said("did not finish");

        var children = hanging.process().descendants().toList();
        hanging.process().destroyForcibly().waitFor();
        children.forEach(ProcessHandle::destroyForcibly);
        project.mvn(GATE).failed().said("did not finish").didNotSay("Warning");

        project.mvn("verify", GATE).passed();
        assertThat(project.git("status", "--short")).isEmpty();
    }
}
