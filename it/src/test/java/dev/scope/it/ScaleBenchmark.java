package dev.scope.it;

import static java.util.stream.Collectors.joining;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scope's own cost in generated projects. The heap is capped for all of Maven, so a pass bounds Scope's memory. */
class ScaleBenchmark extends Scenario {
    private static final int TESTS_EACH = 20;
    private static final int FILES_EACH = 100;
    private static final String NO_FOOTPRINTS = "-Dscope.policy=../modules.xml";

    private static Project capped(Project project, int megabytes) {
        return project.environment("MAVEN_OPTS", "-Xmx" + megabytes + "m " + Maven.repositoryOption());
    }

    /** Each module uses the one at half its number. A fifth of the files are main sources, and a fifth are prose. */
    private Project reactor(int size) {
        String[] names =
                IntStream.range(0, size).mapToObj(number -> "m" + number).toArray(String[]::new);
        Project project = project(Pom.top(names));
        for (int number = 0; number < size; number++) {
            String module = names[number];
            project.pom(number == 0 ? Pom.module(module) : Pom.module(module).dependsOn(names[number / 2]));
            for (int i = 0; i < TESTS_EACH; i++) {
                project.tests(module + "/Case" + number + "x" + i + "Test")
                        .mainSource(module + "/Part" + number + "x" + i, "class %s {}");
            }
            for (int i = 2 * TESTS_EACH + 1; i < FILES_EACH - TESTS_EACH; i++) {
                project.file(module + "/data/" + i + ".txt", "Data " + number + " " + i);
            }
        }
        return prose(project, size, "").base();
    }

    private static Project prose(Project project, int size, String text) {
        IntStream.range(0, size * TESTS_EACH)
                .forEach(page -> project.file("docs/" + page / 100 + "/" + page + ".md", text + page));
        return project;
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 500})
    void aReactorWithASmallAndALargeChange(int size) {
        Project project = reactor(size);
        project.mvn("test-compile", "-Dscope.skip").passed();
        capped(project, 512).file("README.md", "").commit();
        compareBuilds(project, size + " modules, 1 changed file");
        compareBuilds(
                prose(project, size, "Edited ").commit(), size + " modules, " + size * TESTS_EACH + " changed files");

        project.git("tag", "-f", "base");
        project.shell("find . -name 'Case*Test.java' -exec sed -i '$a // Edited.' {} +")
                .passed();
        project.commit();
        Pairs.compare(
                size + " modules, reading the POMs",
                () -> project.mvn("validate", "-pl", ".", "-Dscope.skip").passed(),
                "scope:explain, every test edited",
                () -> project.mvn("scope:explain", Project.SINCE_BASE).passed());
    }

    private static void compareBuilds(Project project, String name) {
        Pairs.compare(
                name + ", with tests skipped",
                () -> project.mvn("test", "-DskipTests", "-Dscope.skip").passed(),
                "with Scope",
                () -> project.mvn("test", Project.SINCE_BASE).passed().ranExactly());
        Pairs.compare(
                name + ", with no goal to run",
                () -> project.mvn("validate", "-Dscope.skip").passed(),
                "pruned",
                () -> project.mvn("test", Project.SINCE_BASE, "-Dscope.prune")
                        .passed()
                        .compiled());
    }

    @Test
    void checkingFootprints() {
        Project project = recordedWithManyClasses(Pom.top("a"))
                .file("../modules.xml", "<scope infer='modules'><baseline><input>*.md</input></baseline></scope>");
        capped(project, 256).file("README.md", "").commit();

        Pairs.compare(
                "Skipping by module",
                        () -> project.mvn("surefire:test@default-test", Project.SINCE_BASE, NO_FOOTPRINTS)
                                .said("10000 reached by no change"),
                "Skipping by footprint",
                        () -> project.mvn("surefire:test@default-test", Project.SINCE_BASE)
                                .said("10000 using nothing that changed"));
    }

    /** Every class file of the main code has a new id, as a line was put before its code. */
    @Test
    void carryingCoverage() {
        Project project = recordedWithManyClasses(Pom.top("a").jacoco());
        project.shell("sed -i '1i // Moved.' a/src/main/java/shop/*.java").passed();
        project.commit().mvn("test-compile", "-Dscope.skip").passed();
        capped(project, 256);
        Function<Boolean, Build> skipping = carries -> project.mvn(
                "initialize", "surefire:test@default-test", Project.SINCE_BASE, "-Dscope.carryCoverage=" + carries);

        Pairs.compare(
                "Skipping by footprint",
                () -> skipping.apply(false).said("coverage is partial"),
                "and carrying coverage",
                () -> skipping.apply(true).said("carried over for 10000"));
    }

    @Test
    void readingAStore() {
        String store = "-Dscope.store=" + scratch.resolve("store").toUri();
        Project project = recordedWithManyClasses(Pom.top("a"));
        project.mvn("scope:publish", store).passed().said("Scope published");
        Runnable without = () -> project.mvn("scope:help", Project.SINCE_BASE).passed();

        Pairs.compare("Without a store", without, "reading it for the first time", () -> {
            project.git("clean", "-qfdx", ".scope");
            project.mvn("scope:help", Project.SINCE_BASE, store).said("Scope took");
        });
        Pairs.compare(
                "Without a store",
                without,
                "with an unchanged one",
                () -> project.mvn("scope:help", Project.SINCE_BASE, store)
                        .passed()
                        .didNotSay("Scope took", "WARNING"));
    }

    /** Each of 10,000 classes runs about 200 of 20,000 methods. */
    private Project recordedWithManyClasses(Pom top) {
        Project project = project(top, Pom.module("a"));
        Random random = new Random(7);
        for (int part = 0; part < 2_000; part++) {
            project.mainSource(
                    "a/Part" + part,
                    IntStream.range(0, 9)
                            .mapToObj(step -> "static int m" + step + "() { return m" + (step + 1) + "() + "
                                    + random.nextInt() + "; }")
                            .collect(joining(" ", "class %s { static int m9() { return 0; } ", " }")));
        }
        for (int test = 0; test < 10_000; test++) {
            project.test(
                    "a/Case" + test + "Test",
                    random.ints(20, 0, 2_000)
                            .mapToObj(part -> "Part" + part + ".m0();")
                            .collect(joining()));
        }
        capped(project, 2_048)
                .base()
                .mvn("test", "-Dscope.record", "-DdisableXmlReport")
                .passed()
                .said("10000 footprints");
        System.out.print(project.shell("du -sh .scope/*").output());
        return project;
    }
}
