package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A finished Maven build, with assertions that show its output when they fail.
 *
 * @param ran the simple names that tests noted, in order and with repeats
 */
public record Build(Project project, int exitCode, String output, List<String> ran) {
    private static final Pattern GOAL = Pattern.compile("--- \\S+:([\\w-]+) \\(\\S+\\) @ (\\S+) ---");

    public Build passed() {
        assertThat(exitCode).as("exit code of:%n%s", output).isZero();
        return this;
    }

    public Build failed() {
        assertThat(exitCode).as("exit code of:%n%s", output).isNotZero();
        return this;
    }

    /** Asserts that exactly these tests ran, each as often as it is named. */
    public Build ranExactly(String... names) {
        assertThat(ran).as(() -> "tests that ran in:\n" + output + reasons()).containsExactlyInAnyOrder(names);
        return this;
    }

    private List<String> reasons() {
        return Files.exists(project.path("target/scope/decision.json"))
                ? decision().getAsJsonArray("tests").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(test -> "\n" + test.get("class") + " " + test.get("reason"))
                        .toList()
                : List.of();
    }

    /**
     * Asserts that Maven's log shows exactly these goals for the module. Spaces separate the goals, as in "compile
     * jar".
     */
    public Build ranGoals(String module, String goals) {
        assertThat(String.join(" ", goalsIn(module)))
                .as("goals of %s in:%n%s", module, output)
                .isEqualTo(goals);
        return this;
    }

    /** Asserts that exactly these modules compiled their main code. */
    public Build compiled(String... modules) {
        assertThat(GOAL.matcher(output)
                        .results()
                        .filter(goal -> goal.group(1).equals("compile"))
                        .map(goal -> goal.group(2)))
                .as("modules that compiled in:%n%s", output)
                .containsExactlyInAnyOrder(modules);
        return this;
    }

    public List<String> goalsIn(String module) {
        return GOAL.matcher(output)
                .results()
                .filter(goal -> goal.group(2).equals(module))
                .map(goal -> goal.group(1))
                .toList();
    }

    public Build said(String... texts) {
        assertThat(output).contains(texts);
        return this;
    }

    public Build didNotSay(String... texts) {
        assertThat(output).doesNotContain(texts);
        return this;
    }

    public JsonObject decision() {
        return json("target/scope/decision.json");
    }

    public JsonObject json(String path) {
        return JsonParser.parseString(project.read(path)).getAsJsonObject();
    }

    /** Asserts the outcomes in decision.json, each written as "CartTest passed". */
    public Build outcomes(String... expected) {
        List<String> outcomes = decision().getAsJsonArray("tests").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(test -> test.has("outcome"))
                .map(test -> test.get("class").getAsString().replace("shop.", "") + " "
                        + test.get("outcome").getAsString())
                .toList();
        assertThat(outcomes).as("outcomes of:%n%s", output).containsExactlyInAnyOrder(expected);
        return this;
    }

    /**
     * Asserts the test cases that a CI system would find below target/, each written as "CartTest passed" or "CartTest
     * error".
     */
    public Build reported(String... expected) {
        assertThat(XmlReports.casesIn(project.path("target")))
                .as("reports of:%n%s", output)
                .containsExactlyInAnyOrder(expected);
        return this;
    }

    /** Returns a field of a class's entry in decision.json. */
    public String decided(String simpleName, String field) {
        return decision().getAsJsonArray("tests").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(test -> test.get("class").getAsString().endsWith("." + simpleName))
                .map(test -> test.get(field).getAsString())
                .findFirst()
                .orElseThrow(() -> new AssertionError(simpleName + " is not in " + decision()));
    }
}
