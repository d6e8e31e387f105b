package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that this build still offers all that release 0.1.0 listed. The core's StoredFormatsTest does the same for
 * stored JSON.
 */
class PublicSurfaceTest {
    private static final Path CORE = Path.of("../scope-core/target/classes");
    private static final Path PLUGIN = Path.of("../scope-maven-plugin/target/classes");
    private static final String PROPERTIES = "dev.scope.maven.project.settings.Property";

    @TempDir
    Path folder;

    private static List<String> lostIn(Path core, Path plugin) throws Exception {
        Set<String> today = PublicSurface.of(core, plugin, PROPERTIES);
        return Files.readAllLines(Path.of("src/test/resources/api/0.1.0.txt")).stream()
                .filter(line -> !line.startsWith("#") && !today.contains(line))
                .toList();
    }

    /**
     * Copies the files that the surface is read from, with one replacement in the plugin's descriptor and the schema.
     */
    private List<String> lostAfterReplacing(String old, String replacement) throws Exception {
        Path core = Files.createDirectories(folder.resolve("dev/scope"));
        try (Stream<Path> files = Files.list(CORE.resolve("dev/scope"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, core.resolve(file.getFileName()));
            }
        }
        Path descriptor = Files.copy(
                PLUGIN.resolve("META-INF/maven/plugin.xml"),
                Files.createDirectories(folder.resolve("META-INF/maven")).resolve("plugin.xml"));
        Path schema = core.resolve("scope-plain.xsd");
        assertThat(Files.readString(descriptor) + Files.readString(schema)).contains(old);
        for (Path file : List.of(descriptor, schema)) {
            Files.writeString(file, Files.readString(file).replace(old, replacement));
        }
        return lostIn(folder, folder);
    }

    @Test
    void nothingOfTheFirstReleaseIsGoneOrChanged() throws Exception {
        assertThat(lostIn(CORE, PLUGIN))
                .as("what release 0.1.0 offered and this build does not")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <xs:attribute name="siblings" type="xs:token"/> | ''                 | policy /scope/contract/@siblings optional
            name="skips"                                    | name="skips" use="required" | policy /scope/expect/@skips optional
            <xs:enumeration value="modules"/>               | ''                 | policy /scope/@infer enumeration=modules
            <goal>gate</goal>                               | <goal>guard</goal> | goal gate
            ${scope.policy}                                 | ${scope.rules}     | goal check parameter policy java.lang.String required=false property=${scope.policy} default=
            """)
    void aRemovalOrAChangeIsCaught(String old, String replacement, String lost) throws Exception {
        assertThat(lostAfterReplacing(old, replacement)).contains(lost);
    }

    @Test
    void theRemovalOfAPublicTypeIsCaught() throws Exception {
        lostAfterReplacing("<mojos>", "<mojos>");
        Files.delete(folder.resolve("dev/scope/TestVerdict.class"));

        assertThat(lostIn(folder, folder)).contains("member public boolean dev.scope.TestVerdict.runs()");
    }

    @Test
    void anAdditionPasses() throws Exception {
        assertThat(lostAfterReplacing("<mojos>", "<mojos><mojo><goal>new</goal></mojo>"))
                .isEmpty();
    }

    @Test
    void aMemberIsListedWithItsModifiersGenericTypesAndExceptions() {
        assertThat(PublicSurface.ofType(Sample.class))
                .filteredOn(line -> line.startsWith("member"))
                .containsExactly("member public static java.util.List<java.lang.String> "
                        + "dev.scope.it.PublicSurfaceTest$Sample.read(int) throws java.io.IOException");
    }

    /** This class has only one public member. */
    public static final class Sample {
        Sample() {}

        public static List<String> read(int count) throws IOException {
            return List.of();
        }
    }
}
