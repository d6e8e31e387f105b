package dev.scope.internal.footprint.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectClassesTest {
    private static final Member TOTAL = new Member("Cart", "total(I)I");
    private static final String CART = """
            /* A */ class Cart extends Base implements Iterable<String> { /* B */
              /* C */ int total(int tax) { int sum = tax; Runnable log = () -> Math.abs(7); return sum + 1; }
              public java.util.Iterator<String> iterator() { return null; }
              /* E */ int size;
              static int round(int cents) { int whole = cents; return whole; }
              /* F */ static class Line {}
            }
            class Base { void reset() {} /* D */ }
            """;

    private static ProjectClasses before;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path original) throws IOException {
        before = CompiledClasses.of(original, CART);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /* C */   | /** Line one.\\n Line two. */                     | nothing
            /* A */   | /** @deprecated */                                | nothing
            sum       | renamed                                           | body
            + 1       | + 2                                               | body
            abs(7)    | abs(8)                                            | body
            tax       | rate                                              | body members
            /* B */   | void early() { Runnable other = () -> {}; }       | members
            return null | return ((java.util.function.Supplier<java.util.Iterator<String>>) () -> null).get() | members
            void reset() {} | void reset() { new Object() {}; }           | members
            /* B */   | static class Nested {}                            | members
            /* D */   | void unused() {}                                  | members
            /* C */   | @Deprecated                                       | body members
            /* B */   | void reset() {}                                   | shape members
            /* B */   | public String toString() { return null; }         | shape members
            /* D */   | public java.util.Spliterator<String> spliterator() { return null; } | shape members
            /* B */   | int count;                                        | shape members
            /* D */   | static { Math.abs(1); }                           | shape members
            /* A */   | @Deprecated                                       | shape members
            /* C */   | /** @deprecated */                                | nothing
            /* E */   | /** @deprecated */                                | nothing
            whole     | renamed                                           | nothing
            cents     | renamed                                           | members
            /* F */   | private                                           | members
            /* C */   | synchronized                                      | body members
            /* E */   | volatile                                          | shape members
            /* E */   | @Deprecated                                       | shape members
            implements | implements Cloneable,                            | shape members
            """)
    void anEditChangesOnlyTheDigestsThatItConcerns(String old, String edit, String expected) throws IOException {
        ProjectClasses after = CompiledClasses.of(folder, CART.replace(old, edit.replace("\\n", "\n")));
        Map<String, Function<ProjectClasses, String>> digests = Map.of(
                "body", program -> program.body(TOTAL),
                "shape", program -> program.shape("Cart"),
                "members", program -> program.members("Cart"));

        assertThat(digests.keySet().stream()
                        .filter(name -> !digests.get(name)
                                .apply(before)
                                .equals(digests.get(name).apply(after))))
                .containsExactlyInAnyOrder(expected.equals("nothing") ? new String[0] : expected.split(" "));
        assertThat(before.bytesDigest("Cart")).isNotEqualTo(after.bytesDigest("Cart"));
    }

    @Test
    void theShapeOfANestedClassIncludesItsModifiers() throws IOException {
        assertThat(CompiledClasses.of(folder, CART.replace("/* F */", "protected"))
                        .shape("Cart$Line"))
                .isNotEqualTo(CompiledClasses.of(folder, CART.replace("/* F */", "public"))
                        .shape("Cart$Line"));
    }

    @Test
    void aWholeClassCountsWithoutItsLineNumbers() throws IOException {
        assertThat(before.code("Cart"))
                .isEqualTo(CompiledClasses.of(folder, "\n" + CART).code("Cart"))
                .isNotEqualTo(
                        CompiledClasses.of(folder, CART.replace("+ 1", "+ 2")).code("Cart"));
    }

    @Test
    void onlyTheOverridesOfMethodsOutsideTheProjectAreCallbacks() throws IOException {
        ProjectClasses classes = CompiledClasses.of(folder, CART.replace("/* B */", "void reset() {}"));

        assertThat(classes.callbacks("Cart")).map(Member::name).containsExactly("iterator");
    }

    @Test
    void aShapeCoversAllCodeOfAClassThatMayNotLinkAndWhetherAnInterfaceIsInitialisedWithItsClasses()
            throws IOException {
        String source = """
                class Direct { org.example.Pool open() { Math.abs(1); return new org.example.Pool(); } }
                class OwnPool extends org.example.Pool {}
                class Indirect { OwnPool open() { Math.abs(1); return new OwnPool(); } }
                class Plain { Plain open() { Math.abs(1); return new Plain(); } }
                interface Initialised { Object LOCK = new Object(); /* G */ }
                interface Constant { int SIZE = 1; /* G */ }
                """;
        String edited = source.replace("abs(1)", "abs(2)").replace("/* G */", "default void close() {}");
        ProjectClasses old = CompiledClasses.of(folder, source, "class org.example.Pool");
        ProjectClasses now = CompiledClasses.of(folder, edited, "class org.example.Pool");

        assertThat(List.of("Direct", "Indirect", "Plain", "Initialised", "Constant"))
                .filteredOn(type -> !old.shape(type).equals(now.shape(type)))
                .containsExactly("Direct", "Indirect", "Initialised");
    }

    @Test
    void theTextOfAConcatenationIsPartOfABody() throws IOException {
        String source = "class Label { String of(int size) { return size + \" kg\"; } }";
        Member method = new Member("Label", "of(I)Ljava/lang/String;");

        assertThat(CompiledClasses.of(folder, source).body(method))
                .isNotEqualTo(
                        CompiledClasses.of(folder, source.replace("kg", "lb")).body(method));
    }
}
