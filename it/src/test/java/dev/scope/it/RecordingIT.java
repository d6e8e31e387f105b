package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a recording stores when the checkout, the store or the tests' environment is unusual. */
class RecordingIT extends Scenario {
    @Test
    void aVariableCountsAsTheTestJvmSeesIt() {
        Project project = project(Pom.top()
                        .surefire("<excludedEnvironmentVariables>HIDDEN</excludedEnvironmentVariables>"
                                + "<environmentVariables><PINNED>1</PINNED></environmentVariables>"))
                .test("HiddenTest", "if (System.getenv(\"HIDDEN\") != null) throw new Error();")
                .test("PinnedTest", "if (!System.getenv(\"PINNED\").equals(\"1\")) throw new Error();")
                .test("ShownTest", "if (!System.getenv(\"SHOWN\").equals(\"1\")) throw new Error();")
                .base();
        Stream.of("HIDDEN", "PINNED", "SHOWN").forEach(name -> project.environment(name, "1"));
        project.mvn("test", RECORD).passed();

        Stream.of("HIDDEN", "PINNED", "SHOWN").forEach(name -> project.environment(name, "2"));
        project.file("README.md", "").verifyChanges().failed().ranExactly("ShownTest");
    }

    @Test
    void nothingIsStoredOfARunDuringWhichAClassWasCompiled() {
        String compile = "new java.io.File(\"target/classes/shop/Cart.class\").setLastModified(1000);";
        Project project =
                FootprintIT.shop(project(Pom.top())).test("IdeTest", compile).base();

        project.mvn("test", RECORD)
                .passed()
                .said("Cart.class changed while the tests ran")
                .didNotSay("Recorded ");
    }

    @Test
    void whatATestMakesInTargetHoldsUntilTheBuildAddsToIt() {
        Project project = project(Pom.top())
                .test(
                        "PluginsTest",
                        "java.io.File folder = new java.io.File(\"target/plugins\"); folder.mkdir();"
                                + " assert folder.list().length == 0;")
                .base();
        project.mvn("test", RECORD).passed();
        project.file("Makefile", "").verifyChanges().passed().ranExactly();

        project.file("target/plugins/new.jar", "")
                .mvn("test", Project.SINCE_BASE)
                .failed()
                .ranExactly("PluginsTest");
    }

    @Test
    void footprintsThatCannotBeStoredAreNotCounted() {
        Project project = project(Pom.top())
                .tests("CartTest")
                .file(".gitignore", "target/\n.scope\n")
                .file(".scope", "a file")
                .base();

        project.mvn("test", RECORD).passed().said("was not recorded").didNotSay("Recorded ");
    }

    @Test
    void aFolderWhoseNameTheJvmWouldCutIsRecorded() {
        Project project = project(Pom.top()).tests("CartTest").base();
        project.shell("git clone -q . ../jdk=17").passed();

        project.mvnIn("../jdk=17", "test", RECORD)
                .passed()
                .ranExactly("CartTest")
                .said("Recorded  1 footprint");
    }

    @Test
    void footprintsOfTheFirstVersionSkipNothingUntilTheyAreRenewed() {
        Project project = FootprintIT.shop(project(Pom.top()))
                .policy("<scope infer='modules footprints'><hermetic><test>**</test></hermetic></scope>")
                .base();
        project.mvn("test", RECORD).passed();
        project.shell(
                        "for f in .scope/footprints/*; do zcat $f | sed 's/Version\":2/Version\":1/' | gzip >../old && mv ../old $f; done")
                .passed();

        Build renewal =
                FootprintIT.changeTotal(project).verifyChanges(RECORD).passed().ranExactly("TotalTest", "SizeTest");

        assertThat(renewal.output()).containsOnlyOnce("from an earlier release");
        project.mvn("test", Project.SINCE_BASE).passed().ranExactly().didNotSay("earlier release");
    }
}
