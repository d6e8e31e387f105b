package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.reactor.Link;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    static final String POLICY = Shop.GROUP
            + "<group name='web'><test>**/SubTest.java</test><test>**/ETest.java</test><input>web/</input></group>"
            + "<baseline><test>**/ETest.java</test><input>**/*.md</input></baseline>";

    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root).policy("modules", POLICY);
    }

    @ParameterizedTest
    @CsvSource({
        "modules, ETest,   README.md,                     BASELINE_TEST",
        "modules, DTest,   d/src/test/java/DTest.java,    CHANGED",
        "modules, DbTest,  a/sql/V2.sql,                  GROUP_CHANGED",
        "modules, SubTest, e/src/test/java/ETest.java,    GROUP_CHANGED",
        "modules, SubTest, a/src/test/java/BaseTest.java, REFERS_TO_CHANGED",
        "modules, DbTest,  a/pom.xml,                     REACHED",
        "modules, DbTest,  a/src/main/java/Money.java,    REACHED",
        "modules, DbTest,  d/src/main/java/Zone.java,     GROUP_UNCHANGED",
        "modules, SubTest, a/sql/V2.sql,                  GROUP_UNCHANGED",
        "modules, DTest,   a/pom.xml,                     UNREACHED",
        "modules, BTest,   a/sql/V2.sql,                  BASELINE",
        "modules, ATest,   a/README.md,                   BASELINE",
        "'',      DbTest,  d/src/main/java/Zone.java,     REACHED",
        "'',      DbTest,  d/pom.xml,                     REACHED",
        "'',      DbTest,  README.md,                     GROUP_UNCHANGED",
        "'',      DTest,   README.md,                     BASELINE",
        "footprints, DTest, README.md,                    BASELINE"
    })
    void eachClassIsDecidedByTheFirstRowThatFits(String infer, String testClass, String changed, Rule rule) {
        assertThat(shop.policy(infer, POLICY).rule(testClass, changed)).isEqualTo(rule);
    }

    @Test
    void aDeletedTestClassRunsOnlyWhatNamedIt() {
        shop.source("d/src/test/java/UserTest.java", "class UserTest { String cases = \"GoneTest#cases\"; }")
                .versions(
                        "d/src/test/java/GoneTest.java",
                        new FileVersions(Optional.of("class GoneTest {}"), Optional.empty()));

        assertThat(shop.running("d/src/test/java/GoneTest.java")).containsExactly("User", "E");
    }

    @Test
    void aChangeThatEscapesThroughAHelperRunsGroupsToo() {
        shop.source("a/src/test/java/Beans.java", "@Configuration class Beans { ATest uses; }");

        assertThat(shop.rule("DbTest", "a/src/test/java/ATest.java")).isEqualTo(Rule.REACHED);
    }

    @Test
    void aNestedCandidateFollowsItsOuterClass() {
        TestExecution execution = TestExecution.of("a", "test", List.of("ATest$Inner", "BaseTest$Inner"));

        assertThat(shop.selector("a/src/test/java/ATest.java")
                        .decide(execution, FootprintLookup.NONE)
                        .selected())
                .containsExactly("ATest$Inner");
    }

    @Test
    void aChangedClassFromAnUndeclaredRootRunsWhoeverOwnsItsPath() {
        TestExecution execution = TestExecution.of("a", "test", List.of("web.SubTest"));

        assertThat(shop.selector("a/sql/web/SubTest.java")
                        .decide(execution, FootprintLookup.NONE)
                        .selected())
                .containsExactly("web.SubTest");
    }

    @Test
    void aFullRunStillKnowsEachClassesGroups() {
        assertThat(shop.decide(".mvn/jvm.config").verdicts())
                .filteredOn(verdict -> verdict.groups().contains("database"))
                .extracting(Verdict::testClass)
                .containsExactly("DbTest");
        assertThat(shop.policy("modules", "").rule("DbTest", ".mvn/jvm.config")).isEqualTo(Rule.FULL_RUN);
    }

    @Test
    void aGroupRunsIfItsModuleUsesCodeThatIsBuiltFromAChangedTest() {
        shop.link("a", "d", Link.Kind.BUILT_FROM_TESTS);

        assertThat(shop.rule("DbTest", "d/src/test/java/DTest.java")).isEqualTo(Rule.REACHED);
    }

    @Test
    void theUserOfAChangedHelperIsReachedWithItsModule() {
        shop.source("d/src/test/java/Zones.java", "class Zones {}").test("d", "ZoneTest", "extends Zones");

        assertThat(shop.rule("ZoneTest", "d/src/test/java/Zones.java")).isEqualTo(Rule.REACHED);
    }

    @Test
    void aNamesakeInAnotherPackageHasNotChanged() {
        shop.source("d/src/test/java/web/CartTest.java", "package web; class CartTest {}")
                .source("d/src/test/java/api/CartTest.java", "package api; class CartTest {}");

        assertThat(shop.rule("api.CartTest", "d/src/test/java/web/CartTest.java"))
                .isEqualTo(Rule.UNREACHED);
    }

    @Test
    void aClassWithoutASourceIsGroupedAsIfItHadOneInTheUsualPlace() {
        shop.policy("modules", "<group name='made'><test>d/src/test/java/gen/</test><input>d/sql/</input></group>");
        TestExecution execution = TestExecution.of("d", "test", List.of("gen.MadeTest"));

        assertThat(shop.selector("d/sql/V2.sql")
                        .decide(execution, FootprintLookup.NONE)
                        .verdicts())
                .extracting(verdict -> verdict.reason().rule())
                .containsExactly(Rule.GROUP_CHANGED);
    }

    @ParameterizedTest
    @CsvSource({"c/README.md, BASELINE", "db/V2.sql, GROUP_CHANGED"})
    void aNameThatTwoModulesDeclareIsOnlySparedByAGroupOfBoth(String changed, Rule rule) {
        shop.test("c", "DbTest", "")
                .policy(
                        "modules",
                        "<group name='database'><test>a/**/DbTest.java</test><input>db/</input></group>"
                                + "<baseline><input>**/*.md</input></baseline>");
        TestExecution execution = TestExecution.of("c", "test", List.of("DbTest"));

        assertThat(shop.selector(changed)
                        .decide(execution, FootprintLookup.NONE)
                        .verdicts())
                .extracting(verdict -> verdict.reason().rule())
                .containsExactly(rule);
    }

    @Test
    void inABuildAChangedTestThatMapsToNoClassFileReachesItsModule(@TempDir Path root) {
        Impact impact = new Shop(root).impact("a/src/test/java/ATest.java");
        TestExecution execution = TestExecution.of("a", "test", List.of("DbTest"));

        assertThat(Selector.ofCompiled(impact, root)
                        .decide(execution, FootprintLookup.NONE)
                        .selected())
                .containsExactly("DbTest");
        assertThat(Selector.ofSources(impact, root)
                        .decide(execution, FootprintLookup.NONE)
                        .selected())
                .isEmpty();
    }
}
