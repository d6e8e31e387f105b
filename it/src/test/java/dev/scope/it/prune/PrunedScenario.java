package dev.scope.it.prune;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.stream.Stream;

/** The base of tests that prune a chain of modules: c uses b, which uses a, and d stands alone. */
abstract class PrunedScenario extends Scenario {
    static final String PRUNE = "-Dscope.prune";
    static final String CART = "/** A cart. */ public class %s { public static int total() { return 1; } }";

    static Pom top() {
        return Pom.top("a", "b", "c", "d");
    }

    Project chain(Pom top) {
        return project(
                        top,
                        Pom.module("a"),
                        Pom.module("b").dependsOn("a"),
                        Pom.module("c").dependsOn("b"),
                        Pom.module("d"))
                .mainSource("a/Cart", CART)
                .mainSource("b/Till", "public class %s { public static int sum() { return Cart.total(); } }")
                .test("c/CTest", "org.junit.Assert.assertEquals(1, Till.sum());")
                .tests("a/ATest", "b/BTest", "d/DTest")
                .file("README.md", "A shop.");
    }

    static Project recorded(Project project) {
        project.base().mvn("verify", RECORD).passed().didNotSay("no record");
        return project;
    }

    /** Commits the changes, and verifies them in a pruned build without the output of earlier ones. */
    static Build prune(Project project, String... more) {
        project.shell("rm -rf target */target").passed();
        return project.verifyChanges(
                Stream.concat(Stream.of(PRUNE), Stream.of(more)).toArray(String[]::new));
    }

    /** Resets the project to its base. */
    static Project undone(Project project) {
        project.git("reset", "-q", "--hard", "base");
        return project;
    }
}
