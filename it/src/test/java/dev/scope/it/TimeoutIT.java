package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.TestStatements.ALPHABETICAL;
import static dev.scope.it.harness.TestStatements.FAIL;
import static dev.scope.it.harness.TestStatements.HANG_WITH_CHILD;
import static dev.scope.it.harness.TestStatements.SLEEP;
import static dev.scope.it.harness.TestStatements.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Order(Scenario.SLOW)
class TimeoutIT extends Scenario {
    private static final String IF_POISONED = "if (Boolean.getBoolean(\"poisoned\")) ";

    /**
     * Returns a project in which ATest sets the property "poisoned", and then BTest runs the statements with a limit of
     * two seconds.
     */
    private Project withLimitedSecondClass(Framework framework, String statements) {
        Project project = project(top().framework(framework).surefire(ALPHABETICAL))
                .test("ATest", "System.setProperty(\"poisoned\", \"true\");");
        String limited = switch (framework) {
            case JUNIT4 -> "Test(timeout = 2000)";
            case TESTNG -> "Test(timeOut = 2000)";
            default -> "Test @org.junit.jupiter.api.Timeout(2)";
        };
        return project.testSource(
                "BTest",
                "public class %s {" + project.testMethod("runs", statements).replaceFirst("Test", limited) + "}");
    }

    @ParameterizedTest
    @EnumSource(names = {"JUNIT4", "JUNIT5", "TESTNG"})
    void aTimeoutCausedByAnEarlierClassRecoversInAFreshJvm(Framework framework) throws IOException {
        Project project = withLimitedSecondClass(framework, IF_POISONED + SLEEP);

        project.mvn("test")
                .passed()
                .ranExactly("ATest", "BTest", "BTest")
                .outcomes("ATest passed", "BTest recovered")
                .reported("ATest passed", "BTest passed");

        try (Stream<Path> kept =
                Files.list(project.path("target/surefire-reports/scope-attempts/top.surefire-default-test/1"))) {
            assertThat(kept).anyMatch(file -> file.toString().endsWith(".xml.txt"));
        }
    }

    @Test
    void anAssertionCausedByAnEarlierClassIsNotRerun() {
        withLimitedSecondClass(Framework.JUNIT4, IF_POISONED + FAIL)
                .mvn("test")
                .failed()
                .ranExactly("ATest", "BTest")
                .outcomes("ATest passed", "BTest failed");
    }

    @Test
    void aTimeoutThatRecursStandsUnlessFailuresAreIgnored() {
        withLimitedSecondClass(Framework.JUNIT4, SLEEP)
                .mvn("test", "-Dmaven.test.failure.ignore")
                .passed()
                .ranExactly("ATest", "BTest", "BTest")
                .outcomes("ATest passed", "BTest failed")
                .reported("ATest passed", "BTest error");
    }

    /** Each class has a module of its own, as one real failure would keep the others from a rerun. */
    @Test
    void whatOnlyLooksLikeATimeoutIsNotRerun() {
        String junit4 = Pom.dependency("junit", "junit", "4.13.2", "<scope>test</scope>");
        project(
                        top("a", "b", "c", "d").framework(Framework.JUNIT5),
                        Pom.module("a"),
                        Pom.module("b"),
                        Pom.module("c").library(junit4),
                        Pom.module("d"))
                .test(
                        "a/FutureTest",
                        "throw new java.util.concurrent.TimeoutException(\"runs() timed out after 1 second\");")
                .test(
                        "b/AssertTest",
                        "org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(java.time.Duration.ofMillis(50), () -> {"
                                + SLEEP + "});")
                .test(
                        "c/ForgedTest",
                        "throw new org.junit.runners.model.TestTimedOutException(1, java.util.concurrent.TimeUnit.SECONDS);")
                .testSource(
                        "d/LateTest",
                        "class %s { @org.junit.jupiter.api.Test @org.junit.jupiter.api.Timeout(1) void runs() throws Exception {"
                                + Project.note("\"LateTest\"") + "try {" + SLEEP + "} finally {" + FAIL + "} } }")
                .mvn("test", "-fae")
                .failed()
                .ranExactly("FutureTest", "AssertTest", "ForgedTest", "LateTest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dscope.classTimeout=4", "-Dsurefire.timeout=8"})
    void aClassThatBlocksForEverIsEndedWithItsChild(String limit) {
        Project project = project(top().surefire(ALPHABETICAL).property("maven.compiler.release", "17"))
                .test("ATest", HANG_WITH_CHILD)
                .tests("BTest");

        Build build = project.mvn("test", limit)
                .failed()
                .ranExactly("ATest", "BTest", "ATest")
                .reported("ATest error", "BTest passed");

        assertThat(TestStatements.survivors(project)).isEmpty();
        Matcher dump = Pattern.compile("threads are in (\\S+)").matcher(build.output());
        assertThat(dump.find()).as(build.output()).isTrue();
        assertThat(project.read(dump.group(1))).contains("shop.ATest.runs");
    }

    @Tag("matrix")
    @Test
    void aFrozenJvmIsEndedToo() {
        String freeze = "new ProcessBuilder(\"sh\", \"-c\", \"kill -STOP $PPID\").start().waitFor();";

        project(top().failsafe(""))
                .test("AIT", once(freeze))
                .mvn("verify", "-Dscope.classTimeout=4")
                .passed()
                .outcomes("AIT recovered")
                .said("gave no thread dump");
    }

    @Test
    void stoppingMavenLeavesNoProcessAndStartsNoClass() throws InterruptedException {
        Project project = project(top().surefire(ALPHABETICAL).property("maven.compiler.release", "17"))
                .test("ATest", HANG_WITH_CHILD)
                .tests("BTest");
        Command maven = project.start("test");
        TestStatements.await(maven, () -> project.path("../pids").toFile().length() > 0);

        maven.process().destroy();

        project.finish(maven).failed().ranExactly("ATest");
        assertThat(TestStatements.survivors(project)).isEmpty();
    }
}
