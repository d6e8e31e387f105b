package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** When Scope cannot select safely, it runs every test or stops the build, and says why. */
class GuardIT extends Scenario {
    @Test
    void withoutABaseEverythingRunsAndGitStaysCleanEvenIfTargetIsOnlyIgnoredInModules() {
        Project project = project(top("a"), module("a"))
                .file(".gitignore", "/a/target/\n")
                .tests("a/CartTest", "a/PriceTest")
                .base();

        Build build = project.mvn("verify")
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("[INFO] Scope ran all 2 test classes: no base was given");

        assertThat(build.decision().get("mode").getAsString()).isEqualTo("full");
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void uncommittedChangesRunEverythingUnlessTheyAreCountedIn() {
        Project project = editedCart(top());

        project.mvn("test", SINCE_BASE)
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("[WARNING] Scope ran all 2 test classes: the checkout has uncommitted changes")
                .said("src/test/java/shop/CartTest.java", "-Dscope.uncommitted");
        project.mvn("test", SINCE_BASE, "-Dscope.uncommitted").passed().ranExactly("CartTest");
    }

    @Test
    void theCheckoutIsInspectedBeforeTheBuildWritesAndTheUsersHomeIsLeftAlone() {
        Project project = project(top()).delete(".gitignore");
        project.environment("XDG_CONFIG_HOME", scratch.resolve("config").toString())
                .tests("CartTest", "PriceTest")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");

        assertThat(scratch.resolve("config")).doesNotExist();
    }

    @Test
    void aCorruptRepositoryRunsEverythingAndPasses() {
        editedCart(top())
                .commit()
                .file(".git/index", "damaged")
                .mvn("test", SINCE_BASE)
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("the git repository cannot be read");
    }

    @Test
    void narrowingArgumentsAreRefusedBeforeAnythingIsBuiltUnlessAllowed() {
        Project project = project(top("a"), module("a"))
                .tests("a/CartTest", "a/PriceTest", "a/OtherTest")
                .base()
                .editTest("a/CartTest")
                .editTest("a/OtherTest");

        project.verifyChanges("-Dtest=CartTest", "-DskipITs", "-pl", "a")
                .failed()
                .said("Scope refuses -DskipITs, -Dtest, -pl", "-Dscope.allowPartial");
        assertThat(project.path("a/target")).doesNotExist();

        Build allowed = project.mvn("test", SINCE_BASE, "-Dtest=CartTest,PriceTest", "-pl", "a", "-Dscope.allowPartial")
                .passed()
                .ranExactly("CartTest")
                .said("This run is partial: -Dtest, -pl\n");
        assertThat(project.path("a/target/scope/decision.json")).doesNotExist();
        assertThat(allowed.decision().get("partial").getAsBoolean()).isTrue();
    }

    @Test
    void aRunThatSkipsTestsIsPartialWithoutABaseToo() {
        Build build = editedCart(top()).mvn("test", "-DskipTests").passed().ranExactly();

        assertThat(build.decision().get("partialBecause").getAsString()).isEqualTo("-DskipTests");
    }

    @Test
    void anInvalidPolicyFailsBeforeAnyTestUnlessScopeIsSkipped() {
        Project project = editedCart(top()).policy("<scope>\n  <grup name='db'/>\n</scope>");

        project.mvn("verify").failed().ranExactly().said(".mvn/scope.xml, line 2", "Did you mean group?");
        project.mvn("test", SINCE_BASE, "-Dscope.skip")
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .didNotSay("Scope");
        assertThat(project.path("target/scope")).doesNotExist();
    }

    @Test
    void aMisspeltPropertyIsAnError() {
        editedCart(top())
                .mvn("verify", "-Dscope.changedsince=base")
                .failed()
                .ranExactly()
                .said("Did you mean scope.changedSince?");
    }

    @Test
    void anotherPolicyAppliesAndAHintSaysWhatWouldHelp() {
        editedCart(top())
                .ownJvm()
                .file("../strict.xml", "<scope/>")
                .verifyChanges("-Dscope.policy=../strict.xml")
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("Nothing could be skipped", "<group>");
    }

    @Test
    void aFailureOfScopeItselfRunsEverything() {
        // The compiler and Surefire pass over this file, which is no class.
        editedCart(top())
                .file("src/test/resources/data/Sample.class", "not bytecode")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("Scope failed while selecting");
    }
}
