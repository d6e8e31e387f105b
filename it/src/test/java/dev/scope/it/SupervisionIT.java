package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.TestStatements.ALPHABETICAL;
import static dev.scope.it.harness.TestStatements.FAIL;
import static dev.scope.it.harness.TestStatements.HALT;
import static dev.scope.it.harness.TestStatements.once;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Scope follows each test JVM through its agent, or says why it cannot. */
class SupervisionIT extends Scenario {
    @Test
    void everyPlannedClassIsAccountedForInAParallelRun() {
        String parallel =
                "<argLine>-Dmine=kept -Djunit.jupiter.execution.parallel.enabled=true -Djunit.jupiter.execution.parallel.mode.default=concurrent</argLine>";
        Project project = project(top().framework(Framework.JUNIT5)
                .surefire(parallel + "<rerunFailingTestsCount>1</rerunFailingTestsCount>"));
        String runs = project.testMethod("runs", "");
        project.test("PlainTest", "System.getProperty(\"mine\").length();")
                .test("FlakyTest", once(FAIL))
                .testSource("AbstractShopTest", "abstract class %s {" + runs + "}")
                .testSource("EmptyTest", "class %s {}")
                .testSource("OffTest", "@org.junit.jupiter.api.Disabled class %s {" + runs + "}")
                .testSource("OuterTest", "class %s { @org.junit.jupiter.api.Nested class Inner {" + runs + "} }");

        project.mvn("test")
                .passed()
                .ranExactly("PlainTest", "FlakyTest", "FlakyTest", "Inner")
                .outcomes(
                        "PlainTest passed",
                        "FlakyTest flaky",
                        "EmptyTest without-tests",
                        "OffTest disabled",
                        "OuterTest passed")
                .said("1 flaky, 2 passed, 1 disabled, 1 without tests", "Flaky     shop.FlakyTest");
    }

    @Test
    void suiteMembersAndParallelMethodsBelongToTheirClass() {
        project(top().surefire("<parallel>all</parallel><threadCount>6</threadCount>"))
                .tests("ATest")
                .test("Member", FAIL)
                .testSource(
                        "AllTest",
                        "@org.junit.runner.RunWith(org.junit.runners.Suite.class) @org.junit.runners.Suite.SuiteClasses(Member.class) public class %s {}")
                .mvn("test")
                .failed()
                .ranExactly("ATest", "Member")
                .outcomes("ATest passed", "AllTest failed");
    }

    @Test
    void aStopThatTheUserAskedForIsRespected() {
        project(top().surefire(ALPHABETICAL + "<skipAfterFailureCount>1</skipAfterFailureCount>"))
                .test("ATest", FAIL)
                .tests("BTest", "CTest")
                .mvn("test")
                .failed()
                .ranExactly("ATest")
                .outcomes("ATest failed", "BTest not-run", "CTest not-run");
    }

    @Test
    void withoutAForkNothingIsRerunAndTheSummarySaysSo() {
        project(top().surefire("<forkCount>0</forkCount>"))
                .ownJvm()
                .test("ATest", FAIL)
                .mvn("test")
                .failed()
                .ranExactly("ATest")
                .said("not supervised", "Maven's own JVM");
    }

    @Test
    void aProviderThatTheLedgerDoesNotKnowIsLeftToSurefire() {
        Project project = project(top().surefire(ALPHABETICAL));
        String provider = Pom.dependency("org.apache.maven.surefire", "surefire-junit3", Pom.SUREFIRE, "");
        String test = "public class %s extends junit.framework.TestCase { public void testIt() throws Exception {"
                + Project.note("\"%s\"");
        project.pom(top().mavenPlugin(
                                "surefire",
                                Pom.configuration(ALPHABETICAL) + "<dependencies>" + provider + "</dependencies>"))
                .testSource("ATest", test + "} }")
                .testSource("BTest", test + once(HALT) + "} }");

        project.mvn("test")
                .failed()
                .ranExactly("ATest", "BTest")
                .said("not supervised", "cannot follow the progress of its test provider");
    }

    @Test
    void aJvmThatCannotLoadAnAgentStillRunsItsTests() {
        project(top().surefire("<jvm>${basedir}/bin/java</jvm>"))
                .executable(
                        "bin/java",
                        "#!/bin/sh\ncase \"$*\" in *-javaagent*) exit 1;; esac\nexec '"
                                + System.getProperty("java.home") + "/bin/java' \"$@\"\n")
                .tests("ATest")
                .mvn("test")
                .passed()
                .ranExactly("ATest")
                .said("did not start with Scope's agent");
    }

    @Test
    void recoveryWorksOnTheModulePathAndInAnIsolatedClassLoader() {
        project(
                        top("a", "b").framework(Framework.JUNIT5).property("maven.compiler.release", "17"),
                        Pom.module("a"),
                        Pom.module("b").surefire("<useSystemClassLoader>false</useSystemClassLoader>"))
                .file("a/src/main/java/module-info.java", "module shop {}")
                .mainSource("a/Cart", "public class %s {}")
                .test("a/ATest", "getClass().getModule().getName().length();" + once(HALT))
                .test("b/BTest", once(HALT))
                .mvn("test")
                .passed()
                .outcomes("ATest recovered", "BTest recovered");
    }

    @Tag("matrix")
    @EnabledIfSystemProperty(named = "it.java8", matches = ".+")
    @Test
    void recoveryWorksOnAJava8TestJvm() {
        project(top().framework(Framework.JUNIT5)
                        .surefire("<jvm>" + System.getProperty("it.java8") + "/bin/java</jvm>"))
                .test(
                        "ATest",
                        "assert System.getProperty(\"java.version\").startsWith(\"1.8\");" + once(TestStatements.SLEEP))
                .mvn("test", "-Dscope.classTimeout=4")
                .passed()
                .outcomes("ATest recovered")
                .said("threads are in");
    }
}
