package dev.scope.internal.footprint.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectClassesTest {
    private static final Member TOTAL = new Member("Cart", "total(I)I");
    private static final String CART = """
            /* A */ class Cart extends Base implements Iterable<String> { /* B */
              /* C */ int total(int tax) { int sum = tax; Runnable log = () -> Math.abs(7); return sum + 1; }
              public java.util.Iterator<String> iterator() { return null; }
            }
            class Base { void reset() {} /* D */ }
            """;

    @TempDir
    Path folder;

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
            """)
    void anEditChangesOnlyTheDigestsThatItConcerns(String old, String edit, String expected) throws IOException {
        ProjectClasses before = CompiledClasses.of(folder, CART);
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
}
