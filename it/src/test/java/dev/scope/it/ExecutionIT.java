package dev.scope.it;

import static dev.scope.it.harness.Pom.configuration;
import static dev.scope.it.harness.Pom.execution;
import static dev.scope.it.harness.Pom.executions;
import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Narrowing keeps the user's own configuration of Surefire and Failsafe. */
class ExecutionIT extends Scenario {
    private static String includes(String pattern) {
        return "<includes><include>" + pattern + "</include></includes>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.12.4", "2.22.2", "3.6.1"})
    void otherVersionsOfSurefireAreNarrowedAndAFailureFailsTheBuild(String version) {
        project(top("a", "b").surefireVersion(version), module("a"), module("b"))
                .tests("a/ATest", "b/CartTest", "b/PriceTest")
                .base()
                .test("b/CartTest", "assert false;")
                .verifyChanges()
                .failed()
                .ranExactly("CartTest")
                .didNotSay("Tests are skipped", "cannot narrow");
    }

    @Test
    void aChangedClassRunsOnceInItsOwnExecution() {
        String both = executions(
                execution("default-test", "test", configuration(includes("**/Fast*"))),
                execution("slow", "test", configuration(includes("**/Slow*"))));
        Project project = project(top().mavenPlugin("surefire", both))
                .tests("FastTest", "SlowTest", "SlowerTest")
                .base()
                .editTest("SlowTest");

        project.verifyChanges().passed().ranExactly("SlowTest");

        assertThat(project.read("target/scope/surefire-slow.txt")).isEqualTo("shop.SlowTest\n");
        assertThat(project.read("target/scope/surefire-default-test.txt")).isEmpty();
    }

    @Test
    void anExecutionThatSurefireWouldNotRepeatIsNotRepeated() {
        editedCart(top()).verifyChanges("test").passed().ranExactly("CartTest");
    }

    @Test
    void aFailingNestedClassRunsThroughItsOuterClass() {
        Project project = project(top().framework(Framework.JUNIT5));
        String outer = "class %s { @org.junit.jupiter.api.Nested class Inner { METHOD } }";
        project.testSource("OuterTest", outer.replace("METHOD", project.testMethod("runs", "")))
                .tests("OtherTest")
                .base()
                .testSource("OuterTest", outer.replace("METHOD", project.testMethod("runs", "assert false;")))
                .verifyChanges()
                .failed()
                .ranExactly("Inner");
    }

    @Test
    void aClassThatNamesTheChangedOneInAStringRunsAndTagsAndForksStillApply() {
        Project project = project(top().framework(Framework.JUNIT5)
                .surefire("<excludedGroups>slow</excludedGroups><forkCount>2</forkCount>"));
        project.testSource(
                        "CartTest",
                        "class %s { static int[] cases() { return new int[] {1}; } " + project.testMethod("runs", "")
                                + " @org.junit.jupiter.api.Tag(\"slow\") " + project.testMethod("slow", "assert false;")
                                + " }")
                .testSource(
                        "PriceTest",
                        "class %s { @org.junit.jupiter.params.ParameterizedTest"
                                + " @org.junit.jupiter.params.provider.MethodSource(\"shop.CartTest#cases\")"
                                + " void runs(int n) throws Exception { " + Project.note("\"PriceTest\"") + " } }")
                .tests("OtherTest")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest", "PriceTest");
    }

    @Test
    void aModulesOwnExcludesFileAndParallelismStillApply() {
        project(
                        top("a"),
                        module("a")
                                .surefire("<excludesFile>broken.txt</excludesFile><parallel>classes</parallel>"
                                        + "<threadCount>2</threadCount>"))
                .file("a/broken.txt", "**/BrokenTest.java\n")
                .tests("a/CartTest", "a/PriceTest")
                .base()
                .test("a/BrokenTest", "assert false;")
                .test("a/CartTest", "assert !Thread.currentThread().getName().equals(\"main\");")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }

    @Test
    void executionsWithNothingSelectedPassDespiteFailIfNoTestsAndOldSummaries() {
        String failure = "<failsafe-summary result=\"255\" timeout=\"false\"><completed>1</completed><errors>0</errors>"
                + "<failures>1</failures><skipped>0</skipped><failureMessage/></failsafe-summary>";
        String strict = "<failIfNoTests>true</failIfNoTests>";
        String summary = "target/failsafe-reports/other.xml";
        project(
                        top("a", "b"),
                        module("a").surefire(strict).failsafe(strict),
                        module("b")
                                .failsafe("<summaryFile>" + summary + "</summaryFile><summaryFiles><summaryFile>"
                                        + summary + "</summaryFile></summaryFiles>"))
                .tests("a/ATest", "a/AIT", "b/BIT")
                .base()
                .file("README.md", "Shop\n")
                .file("a/target/failsafe-reports/failsafe-summary.xml", failure)
                .verifyChanges()
                .passed()
                .ranExactly()
                .said("Scope ran 0 of 3 test classes")
                .didNotSay("Tests are skipped");
    }

    @Test
    void aFailingIntegrationTestFailsTheBuildAlthoughALaterExecutionIsEmpty() {
        String both = executions(
                execution("first", "integration-test", configuration(includes("**/Cart*"))),
                execution("second", "integration-test verify", configuration(includes("**/Price*"))));
        project(top().mavenPlugin("failsafe", both))
                .tests("CartIT", "CartViewIT", "PriceIT", "UnitTest")
                .base()
                .test("CartIT", "assert false;")
                .verifyChanges()
                .failed()
                .ranExactly("CartIT")
                .said("verify (second)");
    }

    @Test
    void aSuiteFileRunsWholeOrNotAtAll() {
        String suites = "<suiteXmlFiles><suiteXmlFile>src/test/suite.xml</suiteXmlFile></suiteXmlFiles>";
        String suite = "<suite name='all'><test name='all'><packages><package name='shop'/></packages></test></suite>";
        project(
                        top("a", "b").framework(Framework.TESTNG).surefireVersion("3.5.6"),
                        module("a").surefire(suites),
                        module("b").surefire(suites))
                .file("a/src/test/suite.xml", suite)
                .file("b/src/test/suite.xml", suite)
                .tests("a/CartCheck", "a/PriceTest", "b/BTest")
                .base()
                .editTest("a/CartCheck")
                .verifyChanges()
                .passed()
                .ranExactly("CartCheck", "PriceTest")
                .said("of a runs whole: it runs suiteXmlFiles", "of b is skipped whole");
    }

    @Test
    void aSuiteFileHasOneFootprintAndCountsItsClassesAlsoWhenItIsSkipped() {
        Function<String, Pom> pom = version -> top().version(version)
                .framework(Framework.TESTNG)
                .surefireVersion("3.5.6")
                .surefire("<suiteXmlFiles><suiteXmlFile>src/test/suite.xml</suiteXmlFile></suiteXmlFiles>");
        String cart = "class %s { static int total() { return 1; } static int size() { return 1; } }";
        Project project = project(pom.apply("1"))
                .file(
                        "src/test/suite.xml",
                        "<suite name='all'><test name='all'><packages><package name='shop'/></packages></test></suite>")
                .mainSource("Cart", cart)
                .test("CartCheck", "assert Cart.total() == 1;")
                .tests("PriceTest");
        project.base().mvn("test", RECORD).passed().said("all 2 test classes", "1 footprint");

        project.pom(pom.apply("2")).mainSource("Cart", cart.replace("size() { return 1", "size() { return 2"));
        project.verifyChanges().passed().ranExactly().said("0 of 2 test classes");
        Build broken = project.mainSource("Cart", cart.replace("return 1", "return 2"))
                .verifyChanges()
                .failed()
                .ranExactly("CartCheck", "PriceTest");
        assertThat(broken.decided("PriceTest", "reason"))
                .isEqualTo("is in a suite that runs Cart.total, which changed");
        project.mainSource("Cart", cart).verifyChanges().passed().ranExactly("CartCheck", "PriceTest");
    }

    @Test
    void onTheModulePathASelectedClassCanExtendOneFromAnotherPackage() {
        Project project = project(top().framework(Framework.JUNIT5).property("maven.compiler.release", "17"));
        project.file("src/main/java/module-info.java", "module shop {}")
                .mainSource("Cart", "public class %s {}")
                .file(
                        "src/test/java/shop/base/BaseTest.java",
                        "package shop.base; public class BaseTest { @org.junit.jupiter.api.BeforeEach protected void"
                                + " setUp() {} "
                                + project.testMethod("runs", "assert getClass().getModule().isNamed();")
                                + " }")
                .testSource("CartTest", "class %s extends shop.base.BaseTest {}")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }
}
