package dev.scope.it.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.feature.ci.Workflow;
import dev.scope.it.harness.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.yaml.snakeyaml.Yaml;

/** The text of generated workflows. */
class WorkflowTest {
    private static final Workflow.Project PLAIN =
            new Workflow.Project("main", 17, false, "", List.of(), Optional.empty());
    private static final Workflow.Project OTHER = new Workflow.Project(
            "release/2", 21, true, "shop", List.of("windows", "test", "end-to.end", "größe"), Optional.of("team"));

    @ParameterizedTest
    @EnumSource
    void aWorkflowFitsItsProject(Workflow workflow) {
        String plain = workflow.textFor(PLAIN);
        String other = workflow.textFor(OTHER);

        assertThat(plain)
                .contains("mvn -B verify", ".scope", "17")
                .doesNotContain("mvnw", "scope:publish", "-DskipTests");
        assertThat(other)
                .contains("./shop/mvnw -B -f shop/pom.xml scope:publish", "shop/target/scope", "21", "windows")
                .containsAnyOf("release/2", "$CI_DEFAULT_BRANCH")
                .doesNotContain("mvn -B", "17", "'main'", "heads/main");
        assertThat(plain + other).doesNotContainPattern("@[A-Z_]+@|(?m)^#(if|each|end) ");
        if (workflow != Workflow.JENKINS) {
            assertThat(List.of(plain, other)).allMatch(text -> new Yaml().load(text) instanceof Map);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GITHUB", "GITLAB"})
    void withoutDeclaredJobsThereIsOneJob(Workflow workflow) {
        assertThat(WorkflowJob.allIn(workflow.textFor(PLAIN))).containsOnlyKeys("test");
        assertThat(WorkflowJob.allIn(workflow.textFor(OTHER)))
                .containsKeys("test", "job_test", "windows", "end_to_end");
    }

    @ParameterizedTest
    @EnumSource(names = {"GITHUB", "GITHUB_SHARDED"})
    void onGitHubOnlyALiteralFalseSkipsAJobAndOnlyTheTestsCacheDownloads(Workflow workflow) {
        Map<String, WorkflowJob> jobs = WorkflowJob.allIn(workflow.textFor(OTHER));

        assertThat(jobs.get("windows").fields().get("if"))
                .isEqualTo("${{ !cancelled() && needs.select.outputs.windows != 'false' }}");
        assertThat(jobs.get("gate").fields().get("if")).isEqualTo("${{ always() }}");
        assertThat(jobs.get("gate").steps().toString())
                .contains("needs.test.result != 'success'", "needs.windows.result != 'success'");
        assertThat(jobs.keySet())
                .filteredOn(name -> jobs.get(name).steps().toString().contains("cache=maven"))
                .containsExactly("test");
        assertThat(workflow.textFor(OTHER)).doesNotContainPattern("run: .*\\$\\{\\{");
    }

    @Test
    void aNameThatCouldBeTakenForCodeIsFound() {
        assertThat(OTHER.unsafeName()).isEmpty();
        assertThat(new Workflow.Project("a'${b}", 17, false, "", List.of(), Optional.empty()).unsafeName())
                .contains("a'${b}");
    }

    @Test
    @EnabledIfSystemProperty(named = "it.actionlint", matches = ".+")
    void gitHubWorkflowsPassActionlint(@TempDir Path folder) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("it.actionlint")));
        for (Workflow workflow : List.of(Workflow.GITHUB, Workflow.GITHUB_SHARDED)) {
            for (Workflow.Project project : List.of(PLAIN, OTHER)) {
                command.add(Files.writeString(folder.resolve(command.size() + ".yml"), workflow.textFor(project))
                        .toString());
            }
        }
        try (Stream<Path> own = Files.list(Path.of("../.github/workflows").toAbsolutePath())) {
            own.forEach(file -> command.add(file.toString()));
        }
        Command.Result result = Command.start(folder, Map.of(), command).finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
    }
}
