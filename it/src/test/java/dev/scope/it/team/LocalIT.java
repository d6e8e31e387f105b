package dev.scope.it.team;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A developer's loop of editing and running, with {@code scope.local}. */
class LocalIT extends Scenario {
    private static final String LOCAL = "-Dscope.local";
    private static final String CART =
            "public class %s { static int total() { return 1; } static int tax() { return 2; } }";

    private Project shop() {
        return project(top())
                .mainSource("Cart", CART)
                .test("TaxTest", "if (Cart.tax() != 2) throw new AssertionError();")
                .test("TotalTest", "if (Cart.total() != 1) throw new AssertionError();");
    }

    private static Project returning(Project project, String total, String tax) {
        return project.mainSource(
                "Cart", CART.replace("return 1", "return " + total).replace("return 2", "return " + tax));
    }

    @Test
    void onlyWhatTheLastEditAffectsRunsAndABranchKeepsItsFootprints() {
        Project project = shop().testSource(
                        "OffTest", "@org.junit.Ignore public class %s { @org.junit.Test public void runs() {} }")
                .base();
        project.mvn("test", LOCAL).passed().ranExactly("TaxTest", "TotalTest").didNotSay("WARNING]   ", "Hint");
        project.mvn("test", LOCAL).passed().said("Scope ran 0 of 3");

        project.git("checkout", "-q", "-b", "feature");
        returning(project, "Math.abs(1)", "2").mvn("test", LOCAL).passed().ranExactly("TotalTest");
        returning(project, "Math.abs(1)", "Math.abs(2)").editTest("TotalTest");
        project.mvn("test", LOCAL, "-Dtest=TaxTest").passed().ranExactly("TaxTest");
        project.mvn("test", LOCAL).passed().ranExactly("TotalTest");
        project.commit().mvn("test", LOCAL).passed().said("Scope ran 0 of 3");

        project.git("checkout", "-q", "main");
        project.mvn("test", LOCAL).passed().ranExactly();
        project.git("checkout", "-q", "feature");
        project.mvn("test", LOCAL).passed().ranExactly();
        assertThat(project.path(".scope/footprints")).doesNotExist();
    }

    @Test
    void aFailedClassRunsFirstAndUntilItPassesAndMainKeepsItsFootprints() throws IOException {
        Project project = shop().base();
        project.mvn("test", "-Dscope.record").passed();
        Path ofMain = project.path(".scope/footprints/top.surefire-default-test.json.gz");
        byte[] recorded = Files.readAllBytes(ofMain);

        returning(project, "7", "2").mvn("test", LOCAL).failed().ranExactly("TotalTest");
        project.shell("rm -r target").passed();
        Build repaired = returning(project, "1", "2")
                .editTest("TaxTest")
                .mvn("test", LOCAL)
                .passed();

        assertThat(repaired.ran()).containsExactly("TotalTest", "TaxTest");
        assertThat(repaired.decided("TotalTest", "rule")).isEqualTo("failed-before");
        assertThat(ofMain).hasBinaryContent(recorded);
        project.mvn("test", LOCAL).passed().ranExactly();
    }

    @Test
    void anotherTimeZoneIsAcceptedButIsNoEvidenceAndNotInCi() {
        Project project = shop().environment("TZ", "UTC").base();
        project.mvn("test", "-Dscope.record").passed();
        project.git("checkout", "-q", "-b", "feature");
        project.editTest("TaxTest").commit().environment("TZ", "Asia/Tokyo");

        project.mvn("verify", LOCAL)
                .passed()
                .ranExactly("TaxTest")
                .said("the variable TZ was UTC and is Asia/Tokyo here");
        project.mvn("scope:gate", LOCAL).failed();
        project.environment("CI", "true").mvn("verify", LOCAL).passed().ranExactly("TotalTest");
        project.mvn("scope:gate", LOCAL).passed();
    }

    @Test
    void aChangeThatRunsEverythingDoesSoOnceAndAPrunedBuildKeepsAFailure() {
        Project project = project(top("a", "b"), module("a"), module("b"))
                .tests("a/ATest")
                .test("b/BTest", "if (System.getenv(\"BROKEN\") != null) throw new AssertionError();")
                .base();

        project.file(".mvn/notes.txt", "1").mvn("test", LOCAL).passed().ranExactly("ATest", "BTest");
        project.mvn("test", LOCAL).passed().ranExactly().said("changed, but the others have already passed");
        project.file(".mvn/notes.txt", "2").environment("BROKEN", "");
        project.mvn("test", LOCAL, "-pl", "b").failed().ranExactly("BTest");
        project.delete(".mvn/notes.txt").editTest("a/ATest");
        project.mvn("test", LOCAL, "-Dscope.prune").failed().ranExactly("ATest", "BTest");
    }

    @Test
    void twoBuildsAtOnceBothKeepWhatTheyRecorded() {
        Project project = shop().base();
        project.mvn("test-compile").passed();

        // Surefire deletes its temporary folder when it ends, so each build needs its own.
        Stream.of("TaxTest", "TotalTest")
                .map(name -> project.start("surefire:test@default-test", LOCAL, "-Dtest=" + name, "-DtempDir=" + name))
                .toList()
                .forEach(build -> project.finish(build).passed());

        project.mvn("test", LOCAL).passed().ranExactly().didNotSay("damaged");
    }
}
