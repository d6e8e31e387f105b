package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.TestStatements.ALPHABETICAL;
import static dev.scope.it.harness.TestStatements.FAIL;
import static dev.scope.it.harness.TestStatements.HALT;
import static dev.scope.it.harness.TestStatements.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LostForkIT extends Scenario {
    /** Returns a project with ATest, BTest and CTest, of which BTest runs the statements. */
    private Project withMiddleClass(Pom pom, String statements) {
        return project(pom).tests("ATest", "CTest").test("BTest", statements).base();
    }

    private static Build assertRecovered(Build build) {
        return build.passed()
                .ranExactly("ATest", "BTest", "CTest", "BTest")
                .outcomes("ATest passed", "BTest recovered", "CTest passed")
                .reported("ATest passed", "BTest passed", "CTest passed")
                .said("1 class passed only in a new JVM", "Recovered shop.BTest (its fork");
    }

    @ParameterizedTest
    @EnumSource(names = {"JUNIT4", "JUNIT5", "TESTNG"})
    void aClassThatHaltsOnceIsRerunAfterTheRemainingClasses(Framework framework) {
        Build build = assertRecovered(withMiddleClass(top().framework(framework).surefire(ALPHABETICAL), once(HALT))
                .mvn("test"));

        assertThat(build.ran()).containsExactly("ATest", "BTest", "CTest", "BTest");
        assertThat(build.project().read("target/scope/summary.md")).contains("Recovered", "exited with code 3");
        assertThat(build.project().git("status", "--porcelain")).isEmpty();
    }

    @Tag("matrix")
    @ParameterizedTest
    @CsvSource({"2.12.4,JUNIT4", "2.22.2,JUNIT4", "2.22.2,JUNIT5", "2.22.2,TESTNG", "3.2.5,JUNIT5", "3.5.6,JUNIT6"})
    void otherSurefiresRecoverToo(String version, Framework framework) {
        Pom pom = top().framework(framework)
                .surefireVersion(version)
                .surefire(ALPHABETICAL)
                .property("maven.compiler.release", "17");
        if (framework == Framework.JUNIT5) {
            pom.library(
                    Pom.dependency("org.junit.platform", "junit-platform-launcher", "1.14.4", "<scope>test</scope>"));
        }

        assertRecovered(withMiddleClass(pom, once("System.exit(0);")).mvn("test"));
    }

    @Tag("matrix")
    @ParameterizedTest
    @EnumSource(names = {"JUNIT4", "JUNIT5", "TESTNG"})
    void theSurefireThatRunsAllThroughThePlatformRecoversToo(Framework framework) {
        Pom pom = top().framework(framework).surefireVersion("3.6.1").surefire(ALPHABETICAL);

        assertRecovered(
                withMiddleClass(pom, once(HALT)).on(Maven.release("3.9.16")).mvn("test"));
    }

    @Test
    void withoutRecoveryALostForkAndATimeoutStayRed() {
        Project project = project(top("a", "b").surefire(ALPHABETICAL), Pom.module("a"), Pom.module("b"))
                .test("a/ATest", once(HALT))
                .tests("a/BTest");
        project.testSource(
                "b/CTest",
                "public class %s { @org.junit.Test(timeout = 1000) public void runs() throws Exception {"
                        + Project.note("\"%s\"") + once(TestStatements.SLEEP) + "} }");

        project.mvn("test", "-fae", "-Dscope.recover=false")
                .failed()
                .ranExactly("ATest", "CTest")
                .outcomes("ATest failed", "BTest not-run", "CTest failed")
                .said("on project a:", "on project b:");
    }

    @Test
    void aRecoveryLeavesTheReportsOfOtherModulesInASharedFolder() {
        String shared = "<reportsDirectory>${project.basedir}/../target/reports</reportsDirectory>";
        // Module b writes a report during the first attempt of module a, and module c starts after the recovery.
        Project project = project(
                        top("a", "b", "c").surefire(shared),
                        Pom.module("a"),
                        Pom.module("b"),
                        Pom.module("c").dependsOn("a"))
                .test(
                        "a/ATest",
                        once(TestStatements.waitFor("../target/reports/TEST-shop.CTest.xml") + HALT)
                                .replace("../once", "../../once"))
                .test("b/BTest", TestStatements.waitFor("../../once-ATest") + once(HALT))
                .tests("b/CTest", "c/DTest");

        project.mvn("test", "-T2")
                .passed()
                .outcomes("ATest recovered", "BTest recovered", "CTest passed", "DTest passed")
                .reported("ATest passed", "BTest passed", "CTest passed", "DTest passed");
    }

    @Test
    void aCrashDoesNotEraseAnAssertionFailureOfItsClass() {
        Project project = project(top().framework(Framework.JUNIT5).surefire(ALPHABETICAL))
                .tests("CTest");
        project.testSource(
                "BTest",
                "@org.junit.jupiter.api.TestMethodOrder(org.junit.jupiter.api.MethodOrderer.MethodName.class) class %s {"
                        + project.testMethod("first", once(FAIL)) + project.testMethod("second", HALT) + "}");

        project.mvn("test")
                .failed()
                .ranExactly("BTest", "BTest", "CTest")
                .outcomes("BTest failed", "CTest passed")
                .reported("BTest failure", "BTest error", "CTest passed")
                .said("planted <failure>");
    }

    @Test
    void aFailureElsewhereKeepsAnInterruptedClassFromItsRerun() {
        withMiddleClass(top().surefire(ALPHABETICAL), once(HALT))
                .test("CTest", FAIL)
                .mvn("test")
                .failed()
                .ranExactly("ATest", "BTest", "CTest")
                .reported("ATest passed", "BTest error", "CTest failure");
    }

    @Test
    void anIntegrationTestThatAlwaysHaltsFailsTheBuildEvenIfFailuresAreIgnored() {
        project(top().failsafe(ALPHABETICAL))
                .test("AIT", HALT)
                .tests("BIT")
                .mvn("verify", "-Dmaven.test.failure.ignore")
                .failed()
                .ranExactly("AIT", "BIT", "AIT")
                .reported("AIT error", "BIT passed")
                .said(":verify (its) on project");
    }

    @Test
    void failsafeVerifyAgreesWithARecoveryAndCoverageAddsUp() {
        String agent = Pom.execution("agent", "prepare-agent", Pom.configuration("<append>false</append>"));
        Pom pom = top().failsafe(ALPHABETICAL + "<argLine>@{argLine} -Dmine=kept</argLine>")
                .plugin(
                        Pom.coordinates("org.jacoco", "jacoco-maven-plugin", Pom.JACOCO),
                        Pom.executions(agent, Pom.execution("report", "report", "")));
        Project project = project(pom)
                .mainSource("Cart", "public class %s {}")
                .mainSource("Price", "public class %s {}")
                .test("AIT", "new Cart(); System.getProperty(\"mine\").length();" + once(HALT))
                .test("BIT", "new Price();");

        project.mvn("verify")
                .passed()
                .ranExactly("AIT", "BIT", "AIT")
                .reported("AIT passed", "BIT passed")
                .said("coverage may be partial");

        assertThat(project.read("target/failsafe-reports/failsafe-summary.xml"))
                .contains("<completed>2<", "<errors>0<");
        assertThat(project.read("target/site/jacoco/jacoco.csv")).contains("Cart,0,3", "Price,0,3");
    }

    @Test
    void withSeveralForksEachLostOneIsMadeUpFor() {
        withMiddleClass(top().surefire("<forkCount>2</forkCount><groups>shop.Fast,!shop.Fast</groups>"), once(HALT))
                .testSource("Fast", "public interface %s {}")
                .test("ATest", once(HALT))
                .tests("DTest")
                .mvn("test")
                .passed()
                .ranExactly("ATest", "ATest", "BTest", "BTest", "CTest", "DTest")
                .outcomes("ATest recovered", "BTest recovered", "CTest passed", "DTest passed")
                .reported("ATest passed", "BTest passed", "CTest passed", "DTest passed");
    }

    @Test
    void anExhaustedHeapIsALostForkOnJUnit5AndAnErrorOnJUnit4() {
        String exhaust = once("long[] all = new long[1 << 28];");
        String options = ALPHABETICAL + "<argLine>-Xmx64m</argLine>";
        assertRecovered(withMiddleClass(top().framework(Framework.JUNIT5).surefire(options), exhaust)
                .mvn("test"));

        new Project(scratch.resolve("other"), top().surefire(options))
                .test("BTest", exhaust)
                .mvn("test")
                .failed()
                .ranExactly("BTest");
    }

    @Test
    void anAttemptWithoutProgressIsTheLastAndItsClassesDidNotRun() {
        Project project = project(top().framework(Framework.TESTNG)).tests("ATest");
        project.testSource(
                "BTest", "public class %s { static { " + HALT + " } " + project.testMethod("runs", "") + "}");

        project.mvn("test", "-Dmaven.test.failure.ignore")
                .failed()
                .ranExactly()
                .outcomes("ATest not-run", "BTest not-run");
    }

    @Test
    void aForkThatIsLostAfterItsLastClassFailsTheBuild() {
        Project project = project(top().framework(Framework.TESTNG))
                .testSource("AbstractShopTest", "public abstract class %s {}");
        project.testSource(
                "ATest",
                "public class %s { @org.testng.annotations.AfterSuite public void close() { " + HALT + " } "
                        + project.testMethod("runs", "") + "}");

        project.mvn("test").failed().ranExactly("ATest").said("outside any class");
    }

    @Test
    void aSelectedRunIsSupervisedTooAndALaterBuildForgetsTheRecovery() {
        Project project =
                withMiddleClass(top().framework(Framework.TESTNG), once(HALT)).editTest("BTest");

        project.verifyChanges().passed().ranExactly("BTest", "BTest").outcomes("BTest recovered");
        project.mvn("test", Project.SINCE_BASE).passed().ranExactly("BTest").outcomes("BTest passed");

        assertThat(project.path("target/surefire-reports/scope-attempts/top.surefire-default-test"))
                .doesNotExist();
    }
}
