package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest {
    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root).source("a/src/test/java/Fixtures.java", "class Fixtures {}");
    }

    @ParameterizedTest
    @CsvSource({
        "a/pom.xml,                       A Base Db B C Sub E",
        "pom.xml,                         A Base Db B C Sub D E",
        "b/src/main/java/Cart.java,       B E",
        "b/src/main/resources/help.md,    B E",
        "a/src/test/java/ATest.java,      A",
        "a/src/test/java/BaseTest.java,   Base Sub",
        "a/src/test/java/Fixtures.java,   A Base Db C Sub",
        "a/src/test/resources/notes.md,   A Base Db C Sub",
        "b/README.md,                     B",
        "README.md,                       ''",
        "../frontend/README.md,           ''",
        "b/Dockerfile,                    B E",
        "bb/Dockerfile,                   A Base Db B C Sub D E",
        "extra/src/main/java/X.java,      ''",
        "d/extra/pom.xml,                 ''",
        "Makefile,                        A Base Db B C Sub D E",
        "../frontend/app.js,              A Base Db B C Sub D E",
        "other/src/main/resources/x.md,   A Base Db B C Sub D E"
    })
    void eachPathReachesWhatTheFirstFittingRowSays(String path, String expected) {
        assertThat(String.join(" ", shop.running(path))).isEqualTo(expected);
    }

    @Test
    void aSubmoduleThatIsAModuleReachesItAndWhatReadsItsFiles() {
        shop.folder("b").folder("vendor");
        assertThat(shop.running("b")).containsExactly("B", "E");
        assertThat(shop.running("vendor")).hasSize(8);

        shop.input("d", "b/api/*.yaml", Role.CONFIGURED);
        assertThat(shop.running("b")).containsExactly("B", "D", "E");
    }

    @Test
    void aFileOfAnInactiveModuleReachesTheModuleThatNamesIt() {
        assertThat(shop.input("d", "extra/api.yaml", Role.CONFIGURED).running("extra/api.yaml"))
                .containsExactly("D");
    }

    @Test
    void aPathThatAPomNamesReachesThatModuleAndItsDependentsEvenIfItIsProse() {
        shop.input("b", "docs/api/**", Role.CONFIGURED);

        assertThat(shop.running("docs/api/openapi.yaml")).containsExactly("B", "E");
        assertThat(shop.running("docs/api/index.md")).containsExactly("B", "E");
    }

    @Test
    void aPathReachesEveryModuleThatHoldsOrNamesIt() {
        assertThat(shop.input("b", "d/schema/**", Role.MAIN).running("d/schema/cart.xsd"))
                .containsExactly("B", "D", "E");
    }

    @Test
    void aTestSourceStaysATestClassWhenItsOwnPluginNamesIt() {
        assertThat(shop.input("b", "b/src/**", Role.CONFIGURED).running("b/src/test/java/BTest.java"))
                .containsExactly("B");
    }

    @Test
    void aTestClassReachesAllThatIsBuiltFromIt() {
        assertThat(shop.link("b", "d", Kind.BUILT_FROM_TESTS).running("d/src/test/java/DTest.java"))
                .containsExactly("B", "D", "E");
    }

    @Test
    void aModuleThatOnlyShowsOnTheResolvedClassPathCounts() {
        TestExecution execution = new TestExecution(
                new ExecutionId("d", "test"), List.of("DTest"), List.of(new Link("b", Kind.MAIN)), Optional.empty());

        assertThat(shop.selector("a/src/main/java/Money.java")
                        .decide(execution, FootprintLookup.NONE)
                        .selected())
                .containsExactly("DTest");
    }

    @Test
    void aMovedSubmoduleReachesEverything() {
        assertThat(shop.folder("d/vendor").running("d/vendor")).hasSize(8);
    }

    @Test
    void aHelperInAFurtherTestRootReachesTheUsersOfTheTestJar() {
        shop.input("a", "a/it/**", Role.TEST_SOURCE).source("a/it/Server.java", "class Server {}");

        assertThat(shop.running("a/it/Server.java")).containsExactly("A", "Base", "Db", "C", "Sub");
    }

    @Test
    void theTopModulesOwnTestsMayReadWhatItHoldsForAnother() {
        shop.source("src/test/java/TopTest.java", "class TopTest {}").input("b", "api/**", Role.CONFIGURED);

        assertThat(shop.running("api/openapi.yaml")).containsExactly("Top", "B", "E");
    }
}
