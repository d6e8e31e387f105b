package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A change that a test selector could miss. Two classes do the same in one JVM, so whatever the first one cached is
 * hidden from the second, and both must run after the change. A third, if there is one, must not.
 */
final class Hazard {
    private final String name;
    private final String statements;
    private final List<Consumer<Project>> before = new ArrayList<>();
    private final List<Consumer<Project>> after = new ArrayList<>();
    private String bystander = "";
    private String reason = "";

    Hazard(String name, String statements) {
        this.name = name;
        this.statements = statements;
    }

    /** A main class. In any content, «old¦new» is the change, and a content that comes out empty is no file. */
    Hazard code(String type, String source) {
        return file(
                "src/main/java/shop/" + type + ".java",
                source.startsWith("«¦") ? "«¦package shop; " + source.substring(2) : "package shop; " + source);
    }

    Hazard resource(String path, String content) {
        return file("src/main/resources/" + path, content);
    }

    Hazard file(String path, String content) {
        before.add(project -> write(project, path, content.replaceAll("(?s)«(.*?)¦.*?»", "$1")));
        after.add(project -> write(project, path, content.replaceAll("(?s)«.*?¦(.*?)»", "$1")));
        return this;
    }

    private static void write(Project project, String path, String content) {
        if (!content.isEmpty()) {
            project.file(path, content);
        }
    }

    Hazard spares(String otherStatements) {
        bystander = otherStatements;
        return this;
    }

    /** A part of the second class's reason. */
    Hazard because(String text) {
        reason = text;
        return this;
    }

    String execution() {
        return Pom.execution(
                name, "test", Pom.configuration("<includes><include>**/" + name + "?Test.java</include></includes>"));
    }

    void setUp(Project project) {
        before.forEach(step -> step.accept(project));
        project.test(name + "1Test", statements).test(name + "2Test", statements);
        if (!bystander.isEmpty()) {
            project.test(name + "3Test", bystander);
        }
    }

    void change(Project project) {
        after.forEach(step -> step.accept(project));
    }

    void check(Build build) {
        assertThat(build.ran()).contains(name + "1Test", name + "2Test");
        assertThat(build.decided(name + "2Test", "rule")).isEqualTo("footprint-changed");
        assertThat(build.decided(name + "2Test", "reason")).contains(reason);
        if (!bystander.isEmpty()) {
            assertThat(build.decided(name + "3Test", "reason")).isEqualTo("has a footprint that holds");
            assertThat(build.ran()).doesNotContain(name + "3Test");
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
