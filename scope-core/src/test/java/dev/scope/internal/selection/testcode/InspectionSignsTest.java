package dev.scope.internal.selection.testcode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectionSignsTest {
    private static String signs(String source, String sourceRoot) {
        return InspectionSigns.in(source, List.of(sourceRoot), List.of("target/test-classes")).stream()
                .map(Enum::name)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            val folder = "src/test/java"                             | SEARCHES
            Path.of("src").resolve("test").resolve("java");          | SEARCHES
            "src" + File.separator + "test" + File.separator + "java" | SEARCHES
            List.of("src/test/java", "docs/index.md");               | SEARCHES
            Path.of("src/test/java", "shop", "order.json");          | ''
            copy("src", target, "test/java");                        | LOCATES
            pairs = {{"src"}, {"test/java"}};                        | LOCATES
            """)
    void adjacentLiteralsFormOnePathUnlessSeveralArePathsAlready(String source, String expected) {
        assertThat(signs(source, "src/test/java")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new File(".");         | src/test/java | LOCATES
            new java.io.File("."); | src/test/java | LOCATES
            name.split(".");       | src/test/java | ''
            Path.of("test");       | test          | LOCATES
            profile("test");       | test          | ''
            scan("src");           | src/test/java | LOCATES
            scan("src/test");      | src/test/java | LOCATES
            Path.of("src/main");   | src/test/java | ''
            """)
    void aCommonWordLocatesCodeOnlyWhereItIsUsedAsAPath(String source, String sourceRoot, String expected) {
        assertThat(signs(source, sourceRoot)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Files.find(folder, 9, any); | LISTS
            File folder; folder.list(); | LISTS
            Files.readString(file);     | ''
            orders.list();              | ''
            """)
    void listAndFindAreListingsOnlyInCodeThatUsesFiles(String source, String expected) {
        assertThat(signs(source, "src/test/java")).isEqualTo(expected);
    }
}
