package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Command;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pairs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** What Scope costs in a full, passing build of the caller's checkout. */
@EnabledIfSystemProperty(named = "benchmark.checkout", matches = ".+")
class SupervisionBenchmark {
    @Test
    void aFullBuildWithAndWithoutScope() {
        Pairs.compare("Without Scope", this::build, "With Scope", () -> build("-Dmaven.ext.class.path=" + Maven.JAR));
    }

    private void build(String... more) {
        List<String> command = new ArrayList<>(List.of(Maven.CURRENT.executable(), "-B"));
        command.addAll(List.of(
                System.getProperty("benchmark.arguments", "clean verify").split(" +")));
        command.addAll(List.of(more));
        Command.Result result = Command.start(
                        Path.of(System.getProperty("benchmark.checkout")), Map.of("MAVEN_OPTS", ""), command)
                .finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
    }
}
