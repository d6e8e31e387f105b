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

class ClassViewsTest {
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

    private static ProjectClasses original;
    private static ClassViews before;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path first) throws IOException {
        original = CompiledClasses.of(first, CART);
        before = new ClassViews(original);
    }

    private ClassViews views(String source, String... library) throws IOException {
        return new ClassViews(CompiledClasses.of(folder, source, library));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /* C */   | /** Line one.\\n Line two. */                     | nothing
            /* A */   | /** @deprecated */                                | nothing
            sum       | renamed                                           | body
            + 1       | + 2                                               | body
            abs(7)    | abs(8)                                            | body
            tax       | rate                                              | body members visible
            /* B */   | void early() { Runnable other = () -> {}; }       | members visible
            return null | return ((java.util.function.Supplier<java.util.Iterator<String>>) () -> null).get() | members
            void reset() {} | void reset() { new Object() {}; }           | members
            /* B */   | private void helper() {}                          | members
            /* B */   | @Deprecated private void helper() {}              | members visible
            /* B */   | static class Nested {}                            | members visible
            /* D */   | void unused() {}                                  | members visible
            /* C */   | @Deprecated                                       | body members visible
            /* B */   | void reset() {}                                   | shape members visible
            /* B */   | public String toString() { return null; }         | shape members visible
            /* D */   | public java.util.Spliterator<String> spliterator() { return null; } | shape members visible
            /* B */   | int count;                                        | fields
            /* B */   | static final int MOST = 1;                        | fields
            /* D */   | static { Math.abs(1); }                           | shape members
            /* A */   | @Deprecated                                       | shape members visible metadata
            /* C */   | /** @deprecated */                                | nothing
            /* E */   | /** @deprecated */                                | nothing
            whole     | renamed                                           | nothing
            cents     | renamed                                           | members visible
            /* F */   | private                                           | members visible
            /* C */   | synchronized                                      | body members visible
            /* E */   | volatile                                          | fields size
            /* E */   | @Deprecated                                       | fields size
            implements | implements Cloneable,                            | shape members visible metadata
            """)
    void anEditChangesOnlyTheViewsThatItConcerns(String old, String edit, String expected) throws IOException {
        ProjectClasses edited = CompiledClasses.of(folder, CART.replace(old, edit.replace("\\n", "\n")));
        ClassViews after = new ClassViews(edited);
        Map<String, Function<ClassViews, ClassView>> views = Map.of(
                "body", all -> all.body(TOTAL),
                "shape", all -> all.shape("Cart"),
                "members", all -> all.members("Cart"),
                "visible", all -> all.visibleMembers("Cart"),
                "fields", all -> all.fields("Cart"),
                "size", all -> all.field(new Member("Cart", "size")),
                "metadata", all -> all.metadata("Cart"));

        assertThat(views.keySet())
                .filteredOn(name ->
                        !views.get(name).apply(before).equals(views.get(name).apply(after)))
                .containsExactlyInAnyOrder(expected.equals("nothing") ? new String[0] : expected.split(" "));
        assertThat(original.bytesDigest("Cart")).isNotEqualTo(edited.bytesDigest("Cart"));
    }

    @Test
    void anAnonymousClassKeepsItsNameAndItsMakerItsBodyWhenAnEarlierOneIsAdded() throws IOException {
        String source =
                "class Tasks { void first() { } Object second() { return new Object() { int size() { return 1; } }; } }";
        Member second = new Member("Tasks", "second()Ljava/lang/Object;");
        ClassViews old = views(source);
        ClassViews now = views(source.replace("first() { }", "first() { new Object() {}; }"));
        String name = old.names().stable("Tasks$1");

        assertThat(now.names().actual(name)).isEqualTo("Tasks$2");
        assertThat(now.body(second)).isEqualTo(old.body(second));
        assertThat(now.shape("Tasks$2")).isEqualTo(old.shape("Tasks$1"));
        assertThat(AnonymousNames.describe(name)).isEqualTo("an anonymous class in Tasks.second");
    }

    @Test
    void theShapeOfANestedClassIncludesItsModifiers() throws IOException {
        assertThat(views(CART.replace("/* F */", "protected")).shape("Cart$Line"))
                .isNotEqualTo(views(CART.replace("/* F */", "public")).shape("Cart$Line"));
    }

    @Test
    void aWholeClassCountsWithoutItsLineNumbers() throws IOException {
        assertThat(before.code("Cart"))
                .isEqualTo(views("\n" + CART).code("Cart"))
                .isNotEqualTo(views(CART.replace("+ 1", "+ 2")).code("Cart"));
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
        ClassViews old = views(source, "class org.example.Pool");
        ClassViews now = views(edited, "class org.example.Pool");

        assertThat(List.of("Direct", "Indirect", "Plain", "Initialised", "Constant"))
                .filteredOn(type -> !old.shape(type).equals(now.shape(type)))
                .containsExactly("Direct", "Indirect", "Initialised");
    }

    @Test
    void theTextOfAConcatenationIsPartOfABody() throws IOException {
        String source = "class Label { String of(int size) { return size + \" kg\"; } }";
        Member method = new Member("Label", "of(I)Ljava/lang/String;");

        assertThat(views(source).body(method))
                .isNotEqualTo(views(source.replace("kg", "lb")).body(method));
    }
}
