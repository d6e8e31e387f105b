package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** The workflow templates. Their Maven commands run on the example project, as a runner would run them. */
class WorkflowIT extends Scenario {
    private static final Path TEMPLATES =
            Maven.TOP.resolve("scope-maven-plugin/src/main/resources/dev/scope/maven/workflows");

    private static Map<String, Map<String, Object>> jobs(String template) throws IOException {
        Map<String, Map<String, Object>> workflow = new Yaml().load(Files.readString(TEMPLATES.resolve(template)));
        return new Yaml().load(new Yaml().dump(template.startsWith("github") ? workflow.get("jobs") : workflow));
    }

    private static List<String> commands(Map<String, Object> job) {
        Stream<?> steps = ((List<?>) job.getOrDefault("steps", job.get("script"))).stream();
        return steps.map(step -> String.valueOf(step instanceof Map<?, ?> named ? named.get("run") : step))
                .filter(line -> line.startsWith("mvn "))
                .toList();
    }

    private Project pullRequest() {
        Project project =
                project(Pom.top()).copy(Maven.TOP.resolve("it/example")).base();
        String base = project.git("rev-parse", "HEAD");
        project.edit("money/src/main/java/example/shop/money/Money.java", "// Edited.\n")
                .commit();
        return project.file("../event.json", "{\"pull_request\": {\"base\": {\"sha\": \"" + base + "\"}}}")
                .environment("MAIN", "false")
                .environment("BASE", "auto")
                .environment("CI_MERGE_REQUEST_DIFF_BASE_SHA", base);
    }

    /** A shell expands each of the job's commands. The last build is returned. */
    private static Build run(Project project, Map<String, Object> job) {
        List<Build> builds = new ArrayList<>();
        for (String command : commands(job)) {
            Build words = project.shell("mvn() { printf '%s\\n' \"$@\"; }; " + command)
                    .passed();
            builds.add(
                    project.mvn(words.output().lines().toArray(String[]::new)).passed());
        }
        return builds.get(builds.size() - 1);
    }

    @Test
    void gitHubSelectsShardsAndMerges() throws IOException {
        Map<String, Map<String, Object>> jobs = jobs("github-sharded.yml");
        Project project = pullRequest()
                .environment("GITHUB_EVENT_NAME", "pull_request")
                .environment("GITHUB_EVENT_PATH", scratch.resolve("event.json").toString())
                .environment("GITHUB_OUTPUT", scratch.resolve("output").toString());
        run(project, jobs.get("select"));
        assertThat(project.read("../output")).contains("packaging=true", "shards=[1]");

        run(project.environment("SHARD", "1/2"), jobs.get("test")).said("Scope ran 2 of 4 test classes in shard 1/2");
        run(project.environment("SHARD", "2/2"), jobs.get("shards")).said("Scope ran 2 of 4 test classes in shard 2/2");
        run(project, jobs.get("merge"))
                .said("Scope ran 4 of 4 test classes", "4 passed", "Any test classes in shipping");
        assertThat(project.path(".scope/timings.json")).doesNotExist();

        run(
                        project.environment("GITHUB_EVENT_NAME", "push")
                                .environment("MAIN", "true")
                                .environment("BASE", "base"),
                        jobs("github.yml").get("test"))
                .said("6 passed", "Passed: no miss among the 2 classes");
        assertThat(project.path(".scope/timings.json")).exists();
        assertThat(project.path(".scope/footprints")).isNotEmptyDirectory();
    }

    @Test
    void gitLabSelectsShardsAndMerges() throws IOException {
        Map<String, Map<String, Object>> jobs = jobs("gitlab.yml");
        Project project = pullRequest().environment("CI_NODE_TOTAL", "2");
        run(project, jobs.get("select"));
        assertThat(project.read("target/scope/jobs.env")).contains("packaging=true");
        run(project.environment("CI_NODE_INDEX", "1"), jobs.get("test"));
        run(project.environment("CI_NODE_INDEX", "2"), jobs.get("test"));
        run(project, jobs.get("gate"))
                .said("Scope ran 4 of 4 test classes", "4 passed", "Any test classes in shipping");
    }

    @ParameterizedTest
    @ValueSource(strings = {"github.yml", "github-sharded.yml"})
    void onGitHubOnlyALiteralFalseSkipsAJobAndTheGateAlwaysRuns(String template) throws IOException {
        Map<String, Map<String, Object>> jobs = jobs(template);
        assertThat(jobs.get("packaging"))
                .containsEntry("if", "${{ !cancelled() && needs.select.outputs.packaging != 'false' }}");
        assertThat(jobs.get("gate")).containsEntry("if", "${{ always() }}");
        assertThat(jobs.get("test")).doesNotContainKeys("needs", "if");
        assertThat(jobs.get("lint")).doesNotContainKeys("needs", "if");
        assertThat(jobs.values().stream().flatMap(job -> commands(job).stream()))
                .isNotEmpty()
                .noneMatch(line -> line.contains("${{"));
    }

    @Test
    void onGitLabAJobDoesItsWorkIfTheSelectorSaidNothing() throws IOException {
        Map<String, Object> job = jobs("gitlab.yml").get("packaging");
        String script = ((List<?>) job.get("script")).get(0) + "; echo worked";
        Project project = project(Pom.top());
        assertThat(job).containsEntry("when", "always");
        project.shell(script).said("worked");
        project.environment("packaging", "false").shell(script).passed().didNotSay("worked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"github.yml", "github-sharded.yml", "gitlab.yml"})
    void theManualShowsTheTemplate(String template) throws IOException {
        assertThat(Maven.TOP.resolve("src/site/markdown/workflows.md"))
                .content()
                .contains(Files.readString(TEMPLATES.resolve(template)));
    }

    @Test
    @EnabledIfSystemProperty(named = "it.actionlint", matches = ".+")
    void gitHubWorkflowsPassActionlint() {
        List<String> command = List.of(
                System.getProperty("it.actionlint"),
                "github.yml",
                "github-sharded.yml",
                Maven.TOP.resolve(".github/workflows/build.yml").toString());
        Command.Result result = Command.start(TEMPLATES, Map.of(), command).finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
    }
}
