package dev.scope.it.lab;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A small project, an edit of it, and what Scope must make of that edit.
 *
 * <p>In any text, «old¦new» is the edit, and a file that comes out blank does not exist. Classes are in the package
 * {@code shop}. Experiments share a JVM, so the laboratory replaces that word by one of the experiment's own, in any
 * letter case. Use it in the name of whatever a JVM would cache. Tests check with Java's {@code assert}.
 */
final class Experiment {
    final String name;
    final Map<String, String> mainSources = new LinkedHashMap<>();
    final Map<String, String> testSources = new LinkedHashMap<>();
    final Map<String, String> files = new LinkedHashMap<>();
    final Map<String, String> symbolicLinks = new LinkedHashMap<>();
    final Map<String, String> variables = new LinkedHashMap<>();
    final Map<String, String> properties = new LinkedHashMap<>();
    final Map<String, Expected> tests = new LinkedHashMap<>();
    final Set<Option> options = EnumSet.noneOf(Option.class);
    TestFramework framework = TestFramework.JUNIT5;
    String reason = "";

    /** What must become of a test class after the edit. */
    enum Expected {
        /** The class fails, and its footprint selects it. */
        FAILS,
        /** The class fails, and runs although no footprint can show why. */
        FAILS_UNTRACED,
        /** The class passes, and its footprint skips it. */
        SKIPPED,
        /** The class passes, and its footprint is open for the experiment's reason. */
        OPEN,
        /** The class passes, and may run or not. */
        PASSES
    }

    /** How the experiment is run. */
    enum Option {
        /** Each class is recorded in a JVM without the others, as under {@code scope.isolate}. */
        ISOLATED,
        /** After the edit each class runs without the others, as it would if it alone were selected. */
        FAILS_ALONE,
        /** The experiment shares no JVM with another. */
        OWN_JVM,
        /** The main classes and resources are on the class path as {@code target/app.jar}, as under Failsafe. */
        PACKAGED
    }

    Experiment(String name) {
        this.name = name;
    }

    /** Adds a main class. The common packages of the JDK and of Spring are imported. */
    Experiment code(String type, String source) {
        mainSources.put(type, source);
        return this;
    }

    /** Adds a class to the test code that is no test class. The framework's annotations are imported too. */
    Experiment testCode(String type, String source) {
        testSources.put(type, source);
        return this;
    }

    Experiment resource(String path, String content) {
        return file("src/main/resources/" + path, content);
    }

    Experiment testResource(String path, String content) {
        return file("src/test/resources/" + path, content);
    }

    Experiment file(String path, String content) {
        files.put(path, content);
        return this;
    }

    Experiment link(String path, String target) {
        symbolicLinks.put(path, target);
        return this;
    }

    Experiment variable(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    Experiment property(String property, String value) {
        properties.put(property, value);
        return this;
    }

    Experiment with(Option... chosen) {
        options.addAll(List.of(chosen));
        return this;
    }

    Experiment in(TestFramework chosen) {
        framework = chosen;
        return this;
    }

    /** Adds a test class with its whole source. Classes run in the order in which they are added. */
    Experiment testClass(String type, Expected expected, String source) {
        tests.put(type, expected);
        return testCode(type, source);
    }

    /** Adds a test class with one test. */
    Experiment test(Expected expected, String statements) {
        String type = "Case" + (tests.size() + 1) + "Test";
        return testClass(
                type,
                expected,
                "public class " + type + " { @Test public void runs() throws Throwable { " + statements + " } }");
    }

    Experiment fails(String statements) {
        return test(Expected.FAILS, statements);
    }

    /** Adds two classes that do the same, so that whatever the first one caches is hidden from the second. */
    Experiment failsTwice(String statements) {
        return fails(statements).fails(statements);
    }

    Experiment skips(String statements) {
        return test(Expected.SKIPPED, statements);
    }

    /** Requires this text in the reason of each class that its footprint selects. */
    Experiment because(String text) {
        reason = text;
        return this;
    }

    boolean has(Option option) {
        return options.contains(option);
    }

    @Override
    public String toString() {
        return name;
    }
}
