package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.selection.ChangedPath.Kind;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassificationTest {
    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root)
                .policy(
                        "modules",
                        Shop.GROUP
                                + "<group name='reports'><test>**/ReportTest.java</test><input>**/*.sql</input></group>"
                                + "<baseline><input>docs/</input><input>**/pom.xml</input></baseline>"
                                + "<shared><input>docker</input></shared>")
                .source("a/src/test/java/Fixtures.java", "class Fixtures {}")
                .source("a/src/test/java/package-info.java", "")
                .source("a/src/test/java/WebTest.java", "class WebTest { @Configuration static class Beans {} }");
    }

    private ChangedPath classified(String path) {
        return shop.impact(path).paths().get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "a/pom.xml,                          SUPPORT,",
        "a/src/test/java/Fixtures.java,      SUPPORT,",
        "a/src/test/java/WebTest.java,       SUPPORT,",
        "a/src/test/java/package-info.java,  SUPPORT,",
        "a/src/test/resources/DataTest.java, SUPPORT,",
        "a/src/test/java/UnreadTest.java,    SUPPORT,",
        "a/sql/notes.txt,                    OWNED,    database",
        "a/sql/V2.sql,                       OWNED,    database reports",
        "a/src/test/java/DbTest.java,        OWNED,    database",
        "docs/.hidden,                       BASELINE,",
        "a/src/test/java/ATest.java,         BASELINE,",
        "a/src/main/java/DbTest.java,        UNKNOWN,",
        "a/src/test/resources/rates.csv,     UNKNOWN,",
        "Makefile,                           UNKNOWN,",
        "a/SQL/notes.txt,                    UNKNOWN,  database"
    })
    void eachPathIsClassifiedByTheFirstRowThatFits(String path, Kind kind, String groups) {
        assertThat(classified(path).kind()).isEqualTo(kind);
        assertThat(String.join(" ", classified(path).groups())).isEqualTo(groups == null ? "" : groups);
    }

    @Test
    void aTestClassThatLostItsConfigurationIsStillSupport() {
        String before = "class ATest { @Configuration static class Beans {} }";
        shop.versions(
                "a/src/test/java/ATest.java", new FileVersions(Optional.of(before), Optional.of("class ATest {}")));

        assertThat(classified("a/src/test/java/ATest.java").kind()).isEqualTo(Kind.SUPPORT);
    }

    @Test
    void aMovedSubmoduleRunsTheGroupsWhoseInputsMayLieInIt() {
        assertThat(shop.folder("docs/vendor")
                        .impact("docs/vendor")
                        .paths()
                        .get(0)
                        .groups())
                .containsExactly("reports");
    }

    @ParameterizedTest
    @CsvSource({
        "ci/scope.xml,      the policy changed",
        ".mvn/maven.config, Maven's set-up in .mvn/ changed",
        "docker/Dockerfile, a shared input changed",
        "Docker,            a shared input changed"
    })
    void somePathsRunEverything(String path, String reason) {
        Impact impact = shop.impact(path, "docs/index.md");

        assertThat(impact.reason()).isEqualTo(reason);
        assertThat(impact.fallback().orElseThrow().paths()).containsExactly(path);
        assertThat(shop.rule("DbTest", path)).isEqualTo(Rule.FULL_RUN);
    }

    @ParameterizedTest
    @CsvSource({
        "a/src/test/java/ATest.java,     test class",
        "a/sql/V2.sql,                   group input",
        "docs/index.md,                  baseline input",
        "d/vendor,                       submodule or symbolic link",
        "a/src/main/java/Money.java,     main code",
        "rules.txt,                      named in a POM",
        "a/src/test/resources/rates.csv, test resource",
        "Makefile,                       unknown path"
    })
    void eachPathIsDescribed(String path, String what) {
        shop.folder("d/vendor").input("a", "rules.txt", Role.CONFIGURED);

        assertThat(classified(path).what()).isEqualTo(what);
    }

    @Test
    void noPatternMakesASubmoduleThatHoldsAModuleAKnownFile() {
        shop.policy("modules", "<baseline><input>d</input><input>vendor</input></baseline>");

        assertThat(classified("d").kind()).isEqualTo(Kind.BASELINE);
        shop.folder("d").folder("vendor");
        assertThat(classified("d").kind()).isEqualTo(Kind.UNKNOWN);
        assertThat(classified("vendor").kind()).isEqualTo(Kind.BASELINE);
    }

    @Test
    void aMovedSubmoduleRunsEverythingIfASharedInputMayLieInIt() {
        shop.policy("modules", "<shared><input>vendor/lib/*.c</input></shared>");

        assertThat(shop.impact("vendor").reason()).isEqualTo("1 changed file since 3f9c2ab (main)");
        assertThat(shop.folder("vendor").impact("vendor").reason()).isEqualTo("a shared input changed");
    }
}
