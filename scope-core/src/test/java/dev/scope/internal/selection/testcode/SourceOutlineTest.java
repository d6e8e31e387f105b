package dev.scope.internal.selection.testcode;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceOutlineTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Checks { @Test void a() {} }",
                "class Checks { @org.junit.jupiter.params.ParameterizedTest void a(@Mock Cart cart) {} }",
                "import spock.lang.*\nclass CartSpec extends Specification { def 'adds'() { cart.add() } }",
                "class TaxSpec extends Base { def \"adds\"() { given: def a = 1\n expect: a == 1 } }",
                "abstract class BaseTest { void helper() {} }",
                "import junit.framework.TestCase; class TestCart extends TestCase {}",
                "@SpringBootTest(classes = {App.class}) class CartIT { @Mock Cart cart; static class Stub {} }",
                "class CartTest { @Nested @DisplayName(\"class Other {\") @Timeout(1) class Empty {} }",
                "class CartTest { /* @Configuration class A { */ // }\n char c = '{'; String s = \"\\\"}\"; }",
                "class CartTest { String s = \"\"\"\n @Component class \" B {\n \"\"\"; }",
                "class CartTest { @Test void a() { record Row(int n) {} for (Row record : rows) {} } }",
                "@RunWith(Runner::class) class CartTest { @Mock lateinit var c: Cart\n data class Row(val n: Int)\n"
                        + " @Test fun `it's (fine`() {} }"
            })
    void aSourceThatOnlyHoldsTestsIsNoSupportCode(String source) {
        assertThat(SourceOutline.of(source).whySupport()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    class TestUtils { static int one() { return 1; } }             | test helper
                    class OrderSpec extends Base { int a() { return b ? then : 2; } } | test helper
                    @Test public @interface SlowTest {}                            | test helper
                    @NullMarked package shop;                                      | maps to no class
                    class CartTest { @Configuration static class Beans {} }        | marked @Configuration
                    class CartTest { @OurOwnStereotype(a = {1}) static class B {} } | marked @OurOwnStereotype
                    @Component class CartTest {}                                   | marked @Component
                    class CartTest { @BeforeSuite void startServer() {} }          | marked @BeforeSuite
                    class CartTest {} class Fixtures {}                            | several top-level types
                    class CartTest { void a() {                                    | cannot parse
                    """)
    void aSourceThatMayServeOtherTestsIsSupportCodeAndSaysWhy(String source, String why) {
        assertThat(SourceOutline.of(source).whySupport()).get().asString().endsWith(why);
    }

    @Test
    void typesAreNamedByTheDeclaredPackageWhateverTheLineEnds() {
        assertThat(SourceOutline.of("\uFEFFpackage shop.cart;\r\n// x\r\nclass A { class B {} }\r\nenum class C {}")
                        .types())
                .containsExactly("shop.cart.A", "shop.cart.C");
    }
}
