package dev.scope.internal.selection;

import static dev.scope.internal.selection.TestNgModule.RUNS;
import static dev.scope.internal.selection.TestNgModule.SUITE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.selection.dependency.CompiledTests;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardPlan;
import dev.scope.internal.selection.shard.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What TestNG classes need from each other. OtherTest declares nothing. */
class TestDependencyTest {
    @TempDir
    Path root;

    private TestNgModule module;

    @BeforeEach
    void addAnIndependentClass() {
        module = new TestNgModule(root).test("OtherTest", "");
    }

    private static List<String> running(ExecutionDecision decision) {
        return decision.selected().stream()
                .map(name -> name.replaceAll("shop\\.|Test", ""))
                .toList();
    }

    private List<String> running(String... outdated) {
        return running(module.decide(module.compile(), outdated));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public %s { @Test(dependsOnGroups = "login") public void t() {} }
            public %s { @Test(dependsOnGroups = "log.*") public void t() {} }
            public %s { @Test(dependsOnGroups = "account") public void t() {} }
            public %s { @Test(dependsOnGroups = "inherited") public void t() {} }
            public %s { @Test(dependsOnMethods = "shop.LoginTest.logsIn") public void t() {} }
            public %s { @Test(dependsOnMethods = "shop.Login.*In") public void t() {} }
            public %s { @Test(dependsOnMethods = "shop.Account.opens") public void t() {} }
            public %s { @BeforeClass(dependsOnGroups = "login") public void s() {} @Test public void t() {} }
            @Test(dependsOnGroups = "login") public %s { public void t() {} }
            public %s extends LoggedIn {}
            """)
    void aDependencyHoldsInBothDirections(String cart) {
        CompiledTests tests = module.add(
                        "Account", "public abstract %s { @Test(groups = \"inherited\") public void opens() {} }")
                .add(
                        "LoginTest",
                        "@Test(groups = \"account\") public %s extends Account { @Test(groups = \"login\") public void logsIn() {} }")
                .add("LoggedIn", "public abstract %s { @Test(dependsOnGroups = \"login\") public void t() {} }")
                .add("CartTest", cart)
                .compile();

        assertThat(running(module.decide(tests, "CartTest"))).containsExactly("Cart", "Login");
        assertThat(running(module.decide(tests, "LoginTest"))).containsExactly("Cart", "Login");
        assertThat(running(module.decide(tests, "OtherTest"))).containsExactly("Other");
        assertThat(tests.dependencies().needOneJvm()).isTrue();
    }

    private TestNgModule chain() {
        return module.test("LoginTest", "groups = \"login\"")
                .test("CartTest", "groups = \"cart\", dependsOnGroups = \"login\"")
                .test("PayTest", "dependsOnGroups = \"cart\"")
                .test("WishTest", "dependsOnGroups = \"login\"");
    }

    @Test
    void needsAreFollowedToTheirEndAndGiveAReason() {
        ExecutionDecision decision = module.decide(chain().compile(), "PayTest");

        assertThat(running(decision)).containsExactly("Cart", "Login", "Pay");
        assertThat(decision.verdicts())
                .filteredOn(verdict -> verdict.reason().rule() == Rule.PREREQUISITE)
                .extracting(verdict -> verdict.reason().text())
                .containsExactly(
                        "provides group cart, which shop.PayTest needs",
                        "provides group login, which shop.CartTest needs");
    }

    @Test
    void everyShardRunsWhatItsOwnClassesNeed() {
        ExecutionDecision all = module.decide(chain().compile(), "LoginTest");

        assertThat(List.of(1, 2, 3, 4, 5))
                .map(index -> String.join(
                        " ", running(new ShardPlan(new Workload(List.of()), new Shard(index, 5), false).narrow(all))))
                .containsExactlyInAnyOrder("Login", "Cart Login", "Cart Login Pay", "Login Wish", "");
    }

    @Test
    void aMethodOfTheClassItselfIsNoDependency() {
        module.add("CartTest", "public %s {" + RUNS + "@Test(dependsOnMethods = \"runs\") public void then() {} }");

        assertThat(running("CartTest")).containsExactly("Cart");
        assertThat(module.read().dependencies().needOneJvm()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "public %s { @BeforeSuite public void s() {} }",
                "public %s { @AfterSuite public void s() {} @Test public void t() {} }",
                "public %s { @BeforeTest public void s() {} @Test public void t() {} }",
                "public %s { @AfterTest public void s() {} @Test public void t() {} }",
                "public %s { public static class Inner { @BeforeSuite public void s() {} } }",
                "@Listeners(Object.class) public %s { @Test public void t() {} }"
            })
    void setUpOfTheSuiteServesEveryClass(String source) {
        CompiledTests tests =
                module.add("SetupTest", source).test("CartTest", "").compile();

        assertThat(running(module.decide(tests, "CartTest"))).containsExactly("Cart", "Setup");
        assertThat(running(module.decide(tests, "SetupTest"))).containsExactly("Cart", "Other", "Setup");
        assertThat(running(module.decide(tests))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"@BeforeGroups(\"db\")", "@AfterGroups(groups = \"db\")"})
    void setUpOfAGroupServesOnlyThatGroup(String annotation) {
        module.add("SetupTest", "public %s { " + annotation + " public void s() {}" + RUNS + "}")
                .test("DbTest", "groups = \"db\"");

        assertThat(running("DbTest")).containsExactly("Db", "Setup");
        assertThat(running("OtherTest")).containsExactly("Other");
    }

    @Test
    void oneSubclassThatInheritsASetUpIsEnoughIfItsTestsRun() {
        module.add("Base", SUITE_BASE)
                .add("ATest", "@Test(enabled = false) public %s extends Base { public void t() {} }")
                .add("BTest", "public %s extends Base {" + RUNS + "}")
                .add("CTest", "public %s extends Base {" + RUNS + "}");

        assertThat(running("CTest")).containsExactly("C");
        assertThat(running("OtherTest")).containsExactly("B", "Other");
    }

    @Test
    void underAFilterSubclassesInOtherGroupsCannotStandInForEachOther() {
        module.add("Base", SUITE_BASE)
                .add("ATest", "@Test(groups = \"slow\") public %s extends Base {" + RUNS + "}")
                .add("BTest", "@Test(groups = \"fast\") public %s extends Base {" + RUNS + "}");

        assertThat(running("OtherTest")).containsExactly("A", "Other");
        module.filteringGroups();
        assertThat(running("OtherTest")).containsExactly("A", "B", "Other");
    }

    @Test
    void classesThatAllInheritTheirSetUpCanBeIsolated() {
        CompiledTests tests = new TestNgModule(root)
                .add("BaseTest", "public %s { @BeforeSuite public void start() {} }")
                .add("ATest", "public %s extends BaseTest {" + RUNS + "}")
                .add("BTest", "public %s extends BaseTest {" + RUNS + "}")
                .compile();

        assertThat(tests.dependencies().needOneJvm()).isFalse();
    }

    @Test
    void aFactoryRunsWithItsProductsAndWhatTheyNeed() {
        module.add(
                        "MakerTest",
                        "public %s { @Factory public Object[] make() { return new Object[] {new CartTest()}; } }")
                .test("CartTest", "dependsOnGroups = \"login\"")
                .test("LoginTest", "groups = \"login\"");

        assertThat(running("CartTest")).containsExactly("Cart", "Login", "Maker");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public %s { @Test(groups = "login") public void t() {} }       | Cart Login
            public %s { @BeforeSuite public void s() {} }                  | Cart Login Other
            public %s extends Base { @Test public void t() {} }            | Cart Login Other
            public %s { @Test public void t() {} }                         | ''
            """)
    void aDeletedClassSelectsThoseThatItMayHaveServed(String source, String expected) {
        module.add("Base", SUITE_BASE)
                .test("LoginTest", "groups = \"login\"")
                .test("CartTest", "dependsOnGroups = \"login\"")
                .deleted("GoneTest", source);

        assertThat(String.join(" ", running())).isEqualTo(expected);
    }

    @Test
    void aClassWhoseDependencyIsGoneRunsAndShowsIt() {
        module.test("CartTest", "dependsOnMethods = \"shop.GoneTest.runs\"")
                .deleted("GoneTest", "public %s {" + RUNS + "}");

        assertThat(running()).containsExactly("Cart");
    }

    @Test
    void aClassThatCannotBeReadMayNeedAndProvideAnything() throws IOException {
        module.add("Base", "public %s {}")
                .add("CartTest", "public %s extends Base {}")
                .test("PayTest", "")
                .compile();
        Files.writeString(module.output().resolve("shop/Base.class"), "damaged");

        assertThat(running(module.decide(module.read(), "PayTest"))).containsExactly("Cart", "Other", "Pay");
    }

    @Test
    void anAbstractClassIsNoCandidateUnlessTestsRunThroughIt() {
        CompiledTests tests = module.add("BaseTest", "public abstract %s {" + RUNS + "}")
                .add("ContractTest", "public interface ContractTest {}")
                .add("OuterTest", "public abstract %s { public static class Inner {" + RUNS + "} }")
                .add("RulesTest", "public abstract %s { @ArchTest static Object rule; }")
                .add("ArchTest", "public @interface ArchTest {}")
                .compile();

        assertThat(tests.classes()).containsExactly("shop.OtherTest", "shop.OuterTest", "shop.RulesTest");
    }
}
