package dev.scope.internal.selection;

import static dev.scope.internal.selection.TestNgModule.RUNS;
import static dev.scope.internal.selection.TestNgModule.SUITE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.selection.dependency.CompiledTests;
import dev.scope.internal.selection.dependency.TestDependencies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The finer rules of what TestNG runs, and so of which classes need each other. OtherTest declares nothing. */
class TestNgRulesTest {
    @TempDir
    Path root;

    private TestNgModule module;

    @BeforeEach
    void addAnIndependentClass() {
        module = new TestNgModule(root).test("OtherTest", "");
    }

    private static String names(Collection<String> classes) {
        return String.join(" ", classes).replaceAll("shop\\.|Test", "");
    }

    private static String withNeeded(CompiledTests tests, String name) {
        return names(tests.dependencies().withNeeded(List.of("shop." + name), tests.classes()));
    }

    private String running(String... outdated) {
        return names(module.decide(module.compile(), outdated).selected());
    }

    @Test
    void anAbstractClassIsACandidateIfASuiteMethodOrAMemberClassMayBringTests() throws IOException {
        module.add("Nested", "public @interface Nested {}")
                .add("Base", "public %s {}")
                .add("SuiteTest", "public abstract %s { public static Object suite() { return null; } }")
                .add("HeirTest", "public abstract %s { public static class A extends Base {} }")
                .add("MarkedTest", "public abstract %s { @Deprecated public static class A {" + RUNS + "} }")
                .add("DeepTest", "public abstract %s { public interface A { class B {" + RUNS + "} } }")
                .add("LostTest", "public abstract %s { public static class A {} }")
                .add("DataTest", "public abstract %s { @Deprecated public static class A {} }")
                .add("InnerTest", "public abstract %s { @Nested public class A {" + RUNS + "} }")
                .add("ContractTest", "public abstract %s { public abstract static class A {" + RUNS + "} }")
                .compile();
        Files.delete(module.output().resolve("shop/LostTest$A.class"));

        assertThat(names(module.read().classes())).isEqualTo("Other Suite Heir Marked Deep Lost");
    }

    @Test
    void withoutTestNgItsAnnotationsCreateNoDependency() {
        List<String> scanned = module.add("SetupTest", "public %s { @BeforeSuite public void s() {} }")
                .compile()
                .classes();

        assertThat(withNeeded(CompiledTests.read(scanned, List.of(module.output()), false, false), "OtherTest"))
                .isEqualTo("Other");
    }

    @Test
    void aSubclassWithoutAnEnabledTestCannotBringASetUp() {
        module.add("Base", SUITE_BASE)
                .add("ATest", "public %s extends Base { @Test(enabled = false) public void t() {} }")
                .add("BTest", "@Test public %s extends Base {}")
                .add("CTest", "public %s extends Base { @Test(enabled = false) void t() {} public void helps() {} }")
                .add("DTest", "@Test public %s extends Base { public void t() {} }")
                .add("ETest", "public %s extends Base {" + RUNS + "}");

        assertThat(running("OtherTest")).isEqualTo("D Other");
    }

    @Test
    void aSubclassThatOverridesASetUpDoesNotBringTheOriginal() {
        module.add("Base", SUITE_BASE)
                .add("ATest", "public %s extends Base { @BeforeSuite public void start() {}" + RUNS + "}")
                .add("BTest", "public %s extends Base {" + RUNS + "}");

        assertThat(running("OtherTest")).isEqualTo("A B Other");
    }

    @Test
    void aMethodCanBeNeededIfItIsPublicOrAnnotated() {
        CompiledTests tests = module.test("CartTest", "dependsOnMethods = \".*logsIn\"")
                .add("AnnotatedTest", "public %s { @Test void logsIn() {} }")
                .add("PublicTest", "@Test public %s { public void logsIn() {} }")
                .add("HiddenTest", "@Test public %s { void logsIn() {} }")
                .compile();

        assertThat(withNeeded(tests, "CartTest")).isEqualTo("Annotated Cart Public");
    }

    @Test
    void aGroupWhoseNameIsNoRegularExpressionMatchesLiterally() {
        module.test("LoginTest", "groups = \"[web\"").test("CartTest", "dependsOnGroups = \"[web\"");

        assertThat(running("CartTest")).isEqualTo("Cart Login");
    }

    @Test
    void aFactoryAndWhatItMakesThroughHelpersNeedEachOther() {
        CompiledTests tests = module.add(
                        "MakerTest", "public %s { @Factory public Object[] m() { return Make.all(); } }")
                .add("Make", "public %s { static Object[] all() { return new Object[] {new CartTest(), new Pay()}; } }")
                .test("CartTest", "")
                .test("Pay", "dependsOnGroups = \"login\"")
                .test("LoginTest", "groups = \"login\"")
                .compile();

        assertThat(withNeeded(tests, "MakerTest")).isEqualTo("Cart Login Maker");
        assertThat(withNeeded(tests, "CartTest")).isEqualTo("Cart Login Maker");
        assertThat(withNeeded(tests, "OtherTest")).isEqualTo("Other");
    }

    @Test
    void aFactoryWhoseProductsAreUnknownNeedsAndIsNeededByEveryClass() {
        CompiledTests tests = module.add("MakerTest", "public %s { @Factory public Object[] m() { return null; } }")
                .compile();

        assertThat(withNeeded(tests, "MakerTest")).isEqualTo("Maker Other");
        assertThat(withNeeded(tests, "OtherTest")).isEqualTo("Maker Other");
    }

    @Test
    void aDeletedClassMayHaveMatchedAPatternButNotTheNameOfAMethodThatStillExists() {
        module.test("LoginTest", "")
                .test("CartTest", "dependsOnMethods = \"shop.Log.*runs\"")
                .test("PayTest", "dependsOnMethods = \"shop.LoginTest.runs\"")
                .deleted("LogoutTest", "public %s {" + RUNS + "}");

        assertThat(running()).isEqualTo("Cart Login");
    }

    @ParameterizedTest
    @CsvSource({"Grouped, Cart Login", "Base, ''"})
    void aDeletedSubclassMattersIfItInheritedAGroupButNotASetUpThatAnotherStillBrings(String parent, String expected) {
        module.add("Base", SUITE_BASE)
                .add("Grouped", "@Test(groups = \"login\") public abstract %s {}")
                .add("LoginTest", "public %s extends Base { @Test(groups = \"login\") public void t() {} }")
                .test("CartTest", "dependsOnGroups = \"login\"")
                .deleted("GoneTest", "public %s extends " + parent + " {" + RUNS + "}");

        assertThat(running()).isEqualTo(expected);
    }

    @Test
    void aClassWithABrokenDependencyRunsWhenAnyClassIsAffected() {
        CompiledTests tests =
                module.test("CartTest", "dependsOnGroups = \"gone\"").compile();

        assertThat(names(module.decide(tests, "OtherTest").selected())).isEqualTo("Cart Other");
        assertThat(module.decide(tests).selected()).isEmpty();
    }

    @Test
    void classesThatNeedTheirCommonGroupShareAJvmAndEachAddsOnlyTheOther() {
        String source = "public %s { @Test(groups = \"db\") void a() {} @Test(dependsOnGroups = \"db\") void b() {} }";
        assertThat(module.add("ATest", source).compile().dependencies().needOneJvm())
                .isFalse();

        TestDependencies both = module.add("BTest", source).compile().dependencies();

        assertThat(both.needOneJvm()).isTrue();
        assertThat(both.neededBy(List.of("shop.ATest"), name -> true)).containsOnlyKeys("shop.BTest");
        assertThat(both.dependingOn(List.of("shop.ATest"), false)).containsOnlyKeys("shop.BTest");
    }
}
