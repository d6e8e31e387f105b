package dev.scope.it;

import static dev.scope.it.harness.Pom.configuration;
import static dev.scope.it.harness.Pom.execution;
import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoverageIT extends Scenario {
    private static final String CHECK = execution(
            "check",
            "check",
            configuration("<rules><rule><limits><limit><counter>CLASS</counter><minimum>1</minimum></limit></limits>"
                    + "</rule></rules>"));

    @Test
    void aThresholdKeepsTheUnitAndIntegrationTestsOfItsModuleTogether() {
        project(top("a", "b").jacoco(CHECK), module("a").failsafe(""), module("b"))
                .mainSource("a/Cart", "public class %s {}")
                .mainSource("a/Price", "public class %s {}")
                .test("a/CartIT", "new Cart();")
                .test("a/PriceTest", "new Price();")
                .tests("b/BTest")
                .base()
                .editTest("a/CartIT")
                .verifyChanges()
                .passed()
                .ranExactly("CartIT", "PriceTest")
                .said("All coverage checks have been met", "1 for a coverage threshold");
    }

    @Test
    void anAbstractBaseIsNoTestAndSoDoesNotTriggerTheThreshold() {
        Project project = project(top().jacoco(CHECK)).mainSource("Cart", "public class %s {}");
        project.testSource("BaseTest", "public abstract class %s {" + project.testMethod("runs", "new Cart();") + "}")
                .testSource("CartTest", "public class %s extends BaseTest {}")
                .base()
                .mvn("verify", RECORD)
                .passed()
                .outcomes("CartTest passed");

        project.file("README.md", "The shop")
                .verifyChanges(RECORD)
                .passed()
                .ranExactly()
                .said("0 of 1 test class");
    }

    @Test
    void classesKeepSurefiresOrderWhileCoverageIsMeasured() {
        Project project = project(top().jacoco()).tests("ATest", "BTest", "CTest");
        List<String> natural =
                project.base().mvn("test", "-Dscope.skip").passed().ran();

        project.editTest(natural.get(2)).mainSource("Cart", "class %s {}");

        assertThat(project.verifyChanges(RECORD).passed().ran()).isEqualTo(natural);
    }

    @Test
    void aReportWithoutAThresholdIsCalledPartial() {
        Project project = editedCart(top().jacoco(execution("report", "report", "")));

        Build build = project.verifyChanges().passed().ranExactly("CartTest").said("coverage is partial");

        assertThat(build.decision().get("coverage").getAsString()).isEqualTo("partial");
        assertThat(project.read("target/scope/summary.md")).contains("coverage is partial");
        assertThat(project.path("target/jacoco.exec")).isNotEmptyFile();
    }
}
