package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Command;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** The README's first command, with the jar that this build made. */
@Order(Scenario.SLOW)
class TryScriptIT extends Scenario {
    private String run(String... arguments) {
        Map<String, String> environment = new HashMap<>(Maven.environment());
        environment.put("SCOPE_JAR", Maven.JAR.toString());
        environment.put("TMPDIR", scratch.toString());
        environment.put("RAN", scratch.resolve("ran.txt").toString());
        environment.put("PATH", Maven.CURRENT.home().resolve("bin") + ":" + System.getenv("PATH"));
        Stream<String> script = Stream.of("bash", Maven.TOP.resolve("it/try.sh").toString());
        Command.Result result = Command.start(
                        scratch,
                        environment,
                        Stream.concat(script, Stream.of(arguments)).toList())
                .finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
        return result.output();
    }

    @Test
    void theExampleShowsADifferentSelectionForEachChange() {
        assertThat(run())
                .containsSubsequence(
                        "Scope ran 0 of 6",
                        "Scope ran 1 of 6",
                        "Scope ran 2 of 6",
                        "1 in group database",
                        "6 footprints",
                        "Scope ran 2 of 6",
                        "Money.percent",
                        "The build failed, as it should");
    }

    @Test
    void aUsersCheckoutIsTriedAndLeftUntouched() {
        Project project = project(top())
                .delete(".mvn/extensions.xml")
                .tests("CartTest", "PriceTest")
                .base()
                .editTest("CartTest")
                .commit();

        assertThat(run("the project", "base")).contains("Scope would run 1 of 2", "Scope ran 1 of 2");

        assertThat(run("the project")).contains("an estimated 50% of the test work of 1 commit");
        assertThat(project.ranSoFar()).containsExactly("CartTest");
        assertThat(project.git("status", "--porcelain", "--ignored")).isEmpty();
    }
}
