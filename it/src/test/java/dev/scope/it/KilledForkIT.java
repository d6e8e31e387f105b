package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills a fork at a random moment, again and again. */
@Tag("stress")
class KilledForkIT extends Scenario {
    private static final int CLASSES = 12;
    private static final int SUITE_MILLIS = 2_500;

    static IntStream seeds() {
        return IntStream.range(0, 50);
    }

    /** The planted failure shows only the first time, so any rerun of it would turn the build green. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyClassIsAccountedForAndAPlantedFailureIsNeverLost(int seed) throws InterruptedException {
        Random random = new Random(seed * 7919L);
        Framework framework =
                List.of(Framework.JUNIT4, Framework.JUNIT5, Framework.TESTNG).get(seed % 3);
        Project project =
                project(top().framework(framework).surefire("<forkCount>" + (1 + random.nextInt(2)) + "</forkCount>"));
        int planted = seed % 2 == 0 ? random.nextInt(CLASSES) : -1;
        for (int i = 0; i < CLASSES; i++) {
            String first = project.testMethod("first", i == planted ? TestStatements.once(TestStatements.FAIL) : "");
            project.testSource(
                    "Case" + i + "Test",
                    "public class %s {" + first + project.testMethod("second", "Thread.sleep(200);") + "}");
        }
        Command maven = project.start("test");
        TestStatements.await(maven, () -> fork(maven).isPresent());
        Thread.sleep(random.nextInt(SUITE_MILLIS));
        fork(maven).ifPresent(ProcessHandle::destroyForcibly);

        Build build = project.finish(maven);

        if (build.output().contains("did not start with Scope's agent")) {
            assertThat(build.ran()).hasSize(2 * CLASSES);
            assertThat(build.exitCode() == 0).isEqualTo(planted < 0);
            return;
        }
        for (int i = 0; i < CLASSES; i++) {
            String name = "Case" + i + "Test";
            String outcome = build.decided(name, "outcome");
            long started = build.ran().stream().filter(name::equals).count();
            if (i == planted && project.path("../once-" + name).toFile().exists()) {
                assertThat(outcome).as(build.output()).isEqualTo("failed");
            }
            if (outcome.equals("failed") || outcome.equals("not-run")) {
                build.failed();
            } else {
                assertThat(outcome).isIn("passed", "recovered");
                assertThat(started).as(build.output()).isBetween(2L, outcome.equals("passed") ? 2L : 4L);
            }
        }
    }

    private static Optional<ProcessHandle> fork(Command maven) {
        return maven.process()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java")
                        && process.info().commandLine().orElse("").contains("surefire"))
                .findFirst();
    }
}
