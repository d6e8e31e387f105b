package dev.scope.it;

import static dev.scope.it.harness.TestStatements.FAIL;
import static dev.scope.it.harness.TestStatements.HALT;
import static dev.scope.it.harness.TestStatements.SLEEP;
import static dev.scope.it.harness.TestStatements.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Narrowed runs keep the dependencies that TestNG classes declare on each other. */
class DependentTestNgIT extends Scenario {
    private static final String ISOLATE = "-Dscope.isolate";
    private static final String LOGIN = "groups = \"login\"";
    private static final String AFTER_LOGIN = "dependsOnGroups = \"login\"";
    private static final String BOOT =
            "public class %s { static void start() { System.setProperty(\"shop\", \"open\"); } }";

    private Project testNg(Pom pom) {
        return project(pom.framework(Framework.TESTNG));
    }

    private static void test(Project project, String name, String attributes, String statements) {
        project.testSource(
                name,
                "public class %s {"
                        + project.testMethod("runs" + name.replace("Test", ""), statements)
                                .replaceFirst("Test", "Test(" + attributes + ")")
                        + "}");
    }

    @Test
    void aClassBringsItsGroupsAndMethodsIntoEveryShard() {
        Project project = testNg(Pom.top()).tests("OtherTest");
        test(project, "LoginTest", LOGIN, "");
        test(project, "CartTest", AFTER_LOGIN, "");
        test(project, "PayTest", "dependsOnMethods = \"shop.CartTest.runsCart\"", "");
        project.base().editTest("PayTest");

        Build build = project.verifyChanges()
                .passed()
                .ranExactly("LoginTest", "CartTest", "PayTest")
                .said("2 needed by another class");
        assertThat(build.decided("LoginTest", "reason")).isEqualTo("provides group login, which shop.CartTest needs");

        assertThat(List.of("1/2", "2/2"))
                .flatMap(shard -> project.mvn("test", Project.SINCE_BASE, "-Dscope.shard=" + shard)
                        .passed()
                        .ran())
                .containsOnlyOnce("PayTest")
                .doesNotContain("OtherTest");
        project.mvn("scope:merge").passed().outcomes("LoginTest passed", "CartTest passed", "PayTest passed");
    }

    @Test
    void aSuitesSetUpRunsAlthoughItsFootprintHoldsAndIsNotIsolated() {
        Project project = testNg(Pom.top())
                .mainSource("Boot", BOOT)
                .tests("OtherTest")
                .test("PriceTest", "org.testng.Assert.assertEquals(System.getProperty(\"shop\"), \"open\");");
        project.testSource(
                "SetupTest",
                "public class %s { @org.testng.annotations.BeforeSuite public void boot() { Boot.start(); }"
                        + project.testMethod("runs", "") + "}");
        project.base().mvn("test", RECORD, ISOLATE).passed().said("ignores scope.isolate", "3 footprints");

        project.editTest("PriceTest").verifyChanges(RECORD, ISOLATE).passed().ranExactly("PriceTest", "SetupTest");

        project.git("tag", "-f", "base");
        project.mainSource("Boot", BOOT.replace("open", "shut"))
                .verifyChanges(RECORD, ISOLATE)
                .failed()
                .outcomes("PriceTest failed", "SetupTest passed", "OtherTest passed");
    }

    @Test
    void aClassGetsItsFactoryItsGroupsSetUpAndTheListenersOfOthers() {
        Project project = testNg(Pom.top()).tests("OtherTest");
        String runs = project.testMethod("runs", "");
        String checks =
                project.testMethod("runs", "assert Boolean.getBoolean(\"heard\") && Boolean.getBoolean(\"db\");");
        project.testSource(
                        "Ear",
                        "public class %s implements org.testng.ITestListener { public void onStart(org.testng.ITestContext run) { System.setProperty(\"heard\", \"true\"); } }")
                .testSource(
                        "ListeningTest", "@org.testng.annotations.Listeners(Ear.class) public class %s {" + runs + "}")
                .testSource(
                        "DatabaseTest",
                        "public class %s { @org.testng.annotations.BeforeGroups(\"db\") public void start() { System.setProperty(\"db\", \"true\"); }"
                                + runs + "}")
                .testSource(
                        "MakerTest",
                        "public class %s { @org.testng.annotations.Factory public Object[] make() { return new Object[] {new CartTest(1), new CartTest(2)}; } }")
                .testSource(
                        "CartTest",
                        "@org.testng.annotations.Test(groups = \"db\") public class %s { %s(int size) {}" + checks
                                + "}");

        project.base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest", "CartTest", "ListeningTest", "DatabaseTest");
    }

    @Test
    void eachAttemptAfterALostForkRunsThePrerequisitesAgain() {
        Project project = testNg(Pom.top());
        test(project, "LoginTest", LOGIN, "");
        test(project, "CartTest", "groups = \"cart\", " + AFTER_LOGIN, once(HALT));
        test(project, "PayTest", "dependsOnGroups = \"cart\"", "");

        Build build = project.mvn("test")
                .passed()
                .outcomes("LoginTest passed", "CartTest recovered", "PayTest passed")
                .reported("LoginTest passed", "CartTest passed", "PayTest passed");

        assertThat(String.join(" ", build.ran()).replace("Test", "")).isEqualTo("Login Cart Login Cart Pay Login Cart");
    }

    @Test
    void aRecoveryDoesNotHideTheFailureOfAClassThatTheTimeoutSkipped() {
        Project project = testNg(Pom.top());
        test(project, "LoginTest", LOGIN + ", timeOut = 2000", once(SLEEP));
        test(project, "CartTest", AFTER_LOGIN, FAIL);

        project.mvn("test")
                .failed()
                .ranExactly("LoginTest", "LoginTest", "CartTest")
                .outcomes("LoginTest recovered", "CartTest failed");
    }

    @Test
    @Tag("matrix")
    void aSuiteFileThatSurefireIgnoresDoesNotPreventNarrowing() {
        testNg(Pom.top()
                        .surefireVersion("3.6.0")
                        .surefire("<suiteXmlFiles><suiteXmlFile>src/test/suite.xml</suiteXmlFile></suiteXmlFiles>"))
                .file("src/test/suite.xml", "<suite name='none'/>")
                .tests("CartTest", "OtherTest")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }
}
