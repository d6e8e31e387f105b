package dev.scope.it.team;

import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.feature.ci.Workflow;
import dev.scope.it.harness.Build;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the Maven commands of generated workflows, each job in a clone of its own. */
class WorkflowIT extends Scenario {
    private static final String CART = "public class %s { static void total() {} static void tax() {} }";

    private Project shop() {
        return project(top())
                .mainSource("Cart", CART)
                .test("TaxTest", "Cart.tax();")
                .test("TotalTest", "Cart.total();");
    }

    private static Project withOtherTotal(Project project) {
        return project.mainSource("Cart", CART.replace("total() {}", "total() { Math.abs(1); }"));
    }

    private Project onGitHub(Project runner, String event, String base) {
        return runner.file("../event.json", "{\"pull_request\": {\"base\": {\"sha\": \"" + base + "\"}}}")
                .environment("GITHUB_ACTIONS", "true")
                .environment("GITHUB_EVENT_NAME", event)
                .environment("GITHUB_EVENT_PATH", scratch.resolve("event.json").toString())
                .environment("BASE", event.equals("push") ? base : "auto");
    }

    private static Project newMachine(Project origin, String folder, String timeZone) {
        return origin.cloneTo(folder).withoutScopeInTheLocalRepository().environment("TZ", timeZone);
    }

    @Test
    void fromInitThroughMainAndAPullRequestToALaptop() {
        Project origin =
                shop().on(Maven.release("3.9.16")).delete(".mvn/extensions.xml").commit();
        origin.git("branch", "-m", "master");
        String before = origin.git("rev-parse", "HEAD");
        origin.mvn(
                        InitIT.INIT,
                        "-Dscope.workflow=github",
                        "-Dscope.store=" + scratch.resolve("store").toUri())
                .passed();
        String base = origin.commit().git("rev-parse", "HEAD");
        String workflow = origin.read(Workflow.GITHUB.path());
        assertThat(workflow).contains("'refs/heads/master'");
        WorkflowJob test = WorkflowJob.allIn(workflow).get("test");

        List<Build> push = test.run(onGitHub(newMachine(origin, "push", "UTC"), "push", before), true);
        push.get(0).ranExactly("TaxTest", "TotalTest");
        push.get(1).said("Scope published");

        Project request = withOtherTotal(newMachine(origin, "request", "UTC")).commit();
        assertThat(test.run(onGitHub(request, "pull_request", base), false))
                .singleElement()
                .satisfies(build -> build.ranExactly("TotalTest"));

        withOtherTotal(newMachine(origin, "a laptop", "Europe/Berlin"))
                .mvn("test", "-Dscope.local")
                .passed()
                .ranExactly("TotalTest")
                .said("the time zone was UTC and is Europe/Berlin here");
    }

    /** One shard is unlike the machine that recorded, so it would run the classes that the other one skips. */
    @ParameterizedTest
    @EnumSource(names = {"GITHUB_SHARDED", "GITLAB_SHARDED"})
    void shardsOnUnlikeMachinesAddUpFromThePlansFiles(Workflow kind) {
        Map<String, WorkflowJob> jobs = WorkflowJob.allIn(
                kind.textFor(new Workflow.Project("main", 17, false, "", List.of(), Optional.empty())));
        Project plan = shop().tests("ATest", "BTest").base();
        String base = plan.git("rev-parse", "HEAD");
        plan.environment("TZ", "UTC")
                .mvn("test", "-Dscope.record", "-Dscope.updateTimings")
                .passed();
        UnaryOperator<Project> inARequest = runner -> kind == Workflow.GITHUB_SHARDED
                ? onGitHub(runner, "pull_request", base)
                : runner.environment("BASE", "auto").environment("CI_MERGE_REQUEST_DIFF_BASE_SHA", base);
        jobs.get("select").run(inARequest.apply(withOtherTotal(plan).commit()), false);

        Project gate = plan.cloneTo("gate").file("target/scope/.gitignore", "*");
        List<String> ran = new ArrayList<>();
        for (String index : List.of("1", "2")) {
            Project shard = inARequest
                    .apply(plan.cloneTo("shard " + index))
                    .environment("TZ", index.equals("1") ? "UTC" : "Asia/Tokyo")
                    .environment("SHARD", index + "/2")
                    .environment("CI_NODE_INDEX", index)
                    .environment("CI_NODE_TOTAL", "2");
            shard.shell("cp -r '../the project/.scope' .").passed();
            ran.addAll(jobs.get("test").run(shard, false).get(0).ran());
            shard.shell("cp -r target/scope/shard-* ../gate/target/scope").passed();
        }

        assertThat(ran).contains("TotalTest").doesNotHaveDuplicates().hasSizeBetween(2, 3);
        jobs.get("gate").run(gate, false).get(0).said("Scope ran " + ran.size() + " of 4");
    }
}
