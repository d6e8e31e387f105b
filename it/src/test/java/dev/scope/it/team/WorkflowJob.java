package dev.scope.it.team;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** One job of a GitHub or GitLab workflow, whose Maven commands can be run as a runner would run them. */
record WorkflowJob(Map<?, ?> fields) {
    static Map<String, WorkflowJob> allIn(String text) {
        Map<String, Object> top = new Yaml().load(text);
        Map<?, ?> jobs = top.containsKey("jobs") ? (Map<?, ?>) top.get("jobs") : top;
        Map<String, WorkflowJob> byName = new LinkedHashMap<>();
        jobs.forEach((name, job) -> {
            if (job instanceof Map<?, ?> fields && (fields.containsKey("steps") || fields.containsKey("script"))) {
                byName.put(name.toString(), new WorkflowJob(fields));
            }
        });
        return byName;
    }

    List<?> steps() {
        return (List<?>) fields.get(fields.containsKey("steps") ? "steps" : "script");
    }

    /** Returns the Maven commands of a run on the default branch or off it. A GitHub step can be for the first only. */
    List<String> commands(boolean onMain) {
        return steps().stream()
                .filter(step -> onMain || !step.toString().contains("env.MAIN == 'true'"))
                .map(step -> String.valueOf(step instanceof Map<?, ?> named ? named.get("run") : step))
                .filter(line -> line.startsWith("mvn "))
                .toList();
    }

    /** Lets a shell expand each command, and returns the builds. */
    List<Build> run(Project runner, boolean onMain) {
        runner.environment("MAIN", Boolean.toString(onMain));
        return commands(onMain).stream()
                .map(command -> runner.shell("mvn() { printf '%s\\n' \"$@\"; }; " + command)
                        .passed())
                .map(words -> runner.mvn(words.output().lines().toArray(String[]::new))
                        .passed())
                .toList();
    }
}
