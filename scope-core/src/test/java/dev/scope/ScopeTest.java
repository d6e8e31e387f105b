package dev.scope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScopeTest {
    @TempDir
    Path checkout;

    private Repo repo;

    @BeforeEach
    void createABranchThatChangesMoney() {
        repo = Repo.create(checkout)
                .write("money/src/test/java/MoneyTest.java", "class MoneyTest {}")
                .write("orders/src/test/java/CartTest.java", "class CartTest {}")
                .write("shipping/src/test/java/ZoneTest.java", "class ZoneTest {}")
                .commit();
        repo.git("checkout", "-q", "-b", "feature");
        repo.write("money/src/main/java/Money.java", "class Money {}").commit();
    }

    private List<String> example() throws IOException {
        // The manual's example begins.
        Selection selection = Scope.in(checkout)
                .module("money")
                .module("orders", "money")
                .module("shipping")
                .changedSince("main...");
        List<String> toRun = new ArrayList<>();
        for (TestVerdict test : selection.tests()) {
            if (test.runs()) {
                toRun.add(test.className());
            }
        }
        // The manual's example ends.
        return toRun;
    }

    @Test
    void theManualsExampleSelectsTheChangedModuleAndItsDependent() throws IOException {
        assertThat(example()).containsExactly("MoneyTest", "CartTest");
    }

    @Test
    void theManualShowsThisVeryExample() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/scope/ScopeTest.java"));
        String example = source.split("// The manual's example (begins|ends)\\.")[1];

        assertThat(Files.readString(Path.of("../src/site/markdown/library.md"))).containsIgnoringWhitespaces(example);
    }

    @Test
    void anUnknownBaseRunsEverythingAndSaysWhy() throws IOException {
        Selection selection = Scope.in(checkout).module("shipping").changedSince("nowhere");

        assertThat(selection.isFull()).isTrue();
        assertThat(selection.reason()).isEqualTo("the base nowhere is not in this repository");
        assertThat(selection.tests()).singleElement().satisfies(test -> {
            assertThat(test.module()).isEqualTo("shipping");
            assertThat(test.runs()).isTrue();
            assertThat(test.reason()).endsWith(selection.reason());
        });
    }

    @Test
    void mistakesInTheModulesOrThePolicyAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Scope.in(checkout).module("monies"));
        assertThatIllegalArgumentException().isThrownBy(() -> Scope.in(checkout).module("orders", "money"));
        repo.write(".mvn/scope.xml", "<policy/>");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scope.in(checkout).changedSince("main"))
                .withMessageContaining("line 1");
    }
}
