package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.TestStatements.FAIL;
import static dev.scope.it.harness.TestStatements.once;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A test is flaky only if it passed a rerun of its own. */
class FlakyTestIT extends Scenario {
    private static final String RERUN = "<rerunFailingTestsCount>1</rerunFailingTestsCount>";
    private static final String PARALLEL = "<parallel>classes</parallel><threadCount>1</threadCount>";

    /** Two cases that JUnit 4 gives one name, of which the first always fails. */
    private static Project withSameNamedCases(Project project, String name) {
        return project.testSource(
                name,
                "@org.junit.runner.RunWith(org.junit.runners.Parameterized.class) public class %s {"
                        + "@org.junit.runners.Parameterized.Parameters(name = \"same\")"
                        + "public static Object[] cases() { return new Object[] {true, false}; }"
                        + "@org.junit.runners.Parameterized.Parameter public boolean fails;"
                        + project.testMethod("runs", "if (fails) " + FAIL) + "}");
    }

    @Test
    void thePassOfATestOfTheSameNameClearsNoFailure() {
        Project project = project(
                        top("a", "b", "c"),
                        Pom.module("a").surefire(RERUN),
                        Pom.module("b").surefire(RERUN + PARALLEL),
                        Pom.module("c").failsafe(RERUN))
                .file(".gitignore", "target/\nonce-*\n")
                .test("a/AOnceTest", once(FAIL))
                .test("b/BOnceTest", once(FAIL));
        withSameNamedCases(withSameNamedCases(withSameNamedCases(project, "a/ATest"), "b/BTest"), "c/CIT")
                .base();

        project.mvn("verify", "-fae")
                .failed()
                .outcomes("ATest failed", "AOnceTest flaky", "BTest failed", "BOnceTest flaky", "CIT failed")
                .said("on project a:", "on project b:", "on project c:", "failed and never passed");
        project.mvn("scope:gate")
                .failed()
                .said("surefire-default-test of a: it failed", "failsafe-its of c: it failed");
    }

    @Tag("matrix")
    @Test
    void aTestThatAlwaysFailsInOneOfTwoSuitesIsFailed() {
        Project project = project(top().framework(Framework.JUNIT5)
                .library(Pom.dependency("org.junit.platform", "junit-platform-suite", "1.14.4", "<scope>test</scope>"))
                .surefireVersion("3.5.2")
                .surefire(RERUN));
        String suite = "@org.junit.platform.suite.api.Suite @org.junit.platform.suite.api.SelectClasses(Shared.class)"
                + " class %s {}";
        project.testSource("OneTest", suite)
                .testSource("TwoTest", suite)
                .testSource(
                        "Shared",
                        "class %s { String id; @org.junit.jupiter.api.extension.RegisterExtension"
                                + " org.junit.jupiter.api.extension.BeforeEachCallback e = c -> id = c.getUniqueId();"
                                + project.testMethod("runs", "if (id.contains(\"TwoTest\")) " + FAIL) + "}")
                .base();

        project.mvn("verify").failed().outcomes("OneTest passed", "TwoTest failed");
        project.mvn("scope:gate").failed().said("it failed in mvn verify");
    }

    @Tag("matrix")
    @ParameterizedTest
    @CsvSource({
        "2.18.1,JUNIT4,false",
        "2.22.2,JUNIT4,false",
        "2.22.2,JUNIT4,true",
        "3.2.5,JUNIT5,false",
        "3.6.1,JUNIT4,false",
        "3.6.1,JUNIT5,false",
        "3.6.1,TESTNG,false"
    })
    void aRerunThatPassesKeepsTheBuildGreen(String version, Framework framework, boolean parallel) {
        project(top().framework(framework).surefireVersion(version).surefire(RERUN + (parallel ? PARALLEL : "")))
                .on(version.equals("3.6.1") ? Maven.release("3.9.16") : Maven.CURRENT)
                .test("ATest", once(FAIL))
                .mvn("test")
                .passed()
                .ranExactly("ATest", "ATest")
                .outcomes("ATest flaky");
    }
}
