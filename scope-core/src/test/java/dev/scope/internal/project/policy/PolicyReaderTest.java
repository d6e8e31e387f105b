package dev.scope.internal.project.policy;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.scope.internal.project.path.Globs;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class PolicyReaderTest {
    private static final Policy SAMPLE = new Policy(
            Optional.of("scope.xml"),
            true,
            List.of(new Group("database", Globs.of("**/db/*Test.java"), Globs.of("migrations/**"))),
            Globs.of("docs/**"),
            Globs.of("**/ArchitectureTest.java"),
            Globs.of("docker/**"),
            new FootprintPolicy(true, Globs.of("**/*ContainerIT.java"), Globs.of("**/build-stamp.txt")),
            List.of(new Job("windows", Globs.of("docs/**"))),
            List.of(new Contract(
                    "driver",
                    "org.acme:driver",
                    "[2.0,3.0)",
                    Globs.NONE,
                    Globs.of("**/DriverContractTest.java"),
                    Globs.of("src/main/java/**/driver/**"))),
            List.of(new Check("checkstyle:check", "checkstyle:check", "", true, Globs.NONE)),
            List.of(),
            List.of(
                    new Expectation(27, "migrations/V2.sql", List.of("database"), List.of()),
                    new Expectation(28, "docs/index.md", List.of(), List.of("database", "windows"))));

    private static String sample() throws IOException {
        return Files.readString(Path.of("src/test/resources/formats/policy-1.xml"));
    }

    private static Policy parse(String xml) throws PolicyException {
        return PolicyReader.parse("scope.xml", xml.getBytes(UTF_8));
    }

    private static void validate(String schema, String xml) throws SAXException, IOException {
        SchemaFactory.newDefaultInstance()
                .newSchema(Policy.class.getResource("/dev/scope/" + schema))
                .newValidator()
                .validate(new StreamSource(new StringReader(xml)));
    }

    @Test
    void theFirstFormatReadsWithOrWithoutItsNamespaceAndFitsTheSchemas() throws Exception {
        String namespaced = sample().replace(
                        "<scope ",
                        "<scope xmlns='urn:dev.scope:policy:1' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'"
                                + " xsi:schemaLocation='urn:dev.scope:policy:1 scope.xsd' ");

        assertThat(parse(sample())).isEqualTo(SAMPLE);
        assertThat(parse(namespaced)).isEqualTo(SAMPLE);
        validate("scope-plain.xsd", sample());
        validate("scope.xsd", namespaced);
    }

    @Test
    void aPolicySavedOrTypedOnWindowsReadsTheSame() throws Exception {
        String typed = sample().replace("\n", "\r\n")
                .replace("migrations/**", " .\\migrations\\ ")
                .replace("**/db/*", "\t  **\\db\\*")
                .replace("docker/**", "/docker/")
                .replace("modules footprints", "Modules, Footprints");

        assertThat(parse("\uFEFF" + typed)).isEqualTo(SAMPLE);
        assertThat(PolicyReader.parse("scope.xml", typed.getBytes(UTF_16))).isEqualTo(SAMPLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    <Group name='a'/>                              | <Group> is not allowed in <scope>. Did you mean group?
                    <shared><test>a</test></shared>                | <test> is not allowed in <shared>. Use one of: input.
                    <shared><input><input/></input></shared>       | <input> is not allowed in <input>. Remove it.
                    <group nam='a'/>                               | <group> has no attribute nam. Did you mean name?
                    <group/>                                       | <group> lacks its name. Add name="...".
                    <contract name='a' range='[1,2)'/>             | <contract> lacks its artifact.
                    <job name='a b'/>                              | "a b" is not a name.
                    <shared>docker/</shared>                       | holds the loose text "docker/".
                    <shared><input/></shared>                      | <input> is empty.
                    <shared><input>a</shared>                      | it is not well-formed XML
                    """)
    void whatTheSchemaRejectsIsRefusedWithLineCauseAndFix(String body, String message) {
        String xml = "<scope>\n" + body + "\n</scope>";

        assertRefused(xml, message);
        assertThatExceptionOfType(SAXException.class).isThrownBy(() -> validate("scope-plain.xsd", xml));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    <group name='a'><input>a</input></group>              | group a has no tests.
                    <job name='a'/><job name='A'/>                        | there is already a job named A.
                    <shared><input>a/**, b/**</input></shared>            | holds several patterns.
                    <shared><input>a/** b/**</input></shared>             | holds several patterns.
                    <shared><input>a/&#160;</input></shared>              | holds an invisible character
                    <shared><input>C:\\shop\\a</input></shared>           | is not a relative path.
                    <shared><input>${basedir}/a</input></shared>          | is not a relative path.
                    <shared><input>**/*.{sql,xml}</input></shared>        | is not an Ant pattern.
                    <shared><input>!docs/</input></shared>                | is not an Ant pattern.
                    <baseline><test>shop.ArchTest</test></baseline>       | matches no source file.
                    <baseline><test>**/ArchTest.class</test></baseline>   | matches no source file.
                    <contract name='a' artifact='a' range='[1,2)'/>       | Write groupId:artifactId.
                    <contract name='a' artifact='a:b' range='2.x'/>       | is not a range of versions.
                    <contract name='a' artifact='a:b' range='[1,2)'/>     | contract a has no tests.
                    <check/>                                              | needs either a goal or a command.
                    <check goal='verify'/>                                | is not one goal.
                    <baseline><test>ArchTest.java</test></baseline>       | Write **/ArchTest.java
                    """)
    void whatCouldNeverWorkAsMeantIsRefusedToo(String body, String message) {
        assertRefused("<scope>\n" + body + "\n</scope>", message);
    }

    @Test
    void anUnknownInferenceIsRefused() {
        assertRefused("\n<scope infer='module'/>", "Did you mean modules?");
    }

    @Test
    void entitiesAreNeverResolved(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("pattern.txt"), "docs/**");

        assertRefused(
                "\n<!DOCTYPE scope [<!ENTITY x SYSTEM '" + secret.toUri()
                        + "'>]><scope><shared><input>&x;</input></shared></scope>",
                "a DOCTYPE is not allowed");
    }

    @Test
    void anOversizedPolicyIsRefused() {
        assertThatExceptionOfType(PolicyException.class)
                .isThrownBy(() -> parse("<scope/>" + " ".repeat(PolicyReader.MAX_BYTES)))
                .withMessageContaining("larger than 1 MiB");
    }

    @Test
    void withoutAFileTheDefaultAppliesButANamedFileMustExist(@TempDir Path root) throws PolicyException {
        assertThat(PolicyReader.read(root)).isSameAs(Policy.DEFAULT);
        assertThatExceptionOfType(PolicyException.class)
                .isThrownBy(() -> PolicyReader.read(root, root.resolve("other.xml")))
                .withMessageContaining("other.xml does not exist");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"README.md", "a/guide.adoc", "a/src/site/site.xml", "docs/img/x.png", "LICENSE", "CHANGES.txt"})
    void proseIsAKnownFileByDefault(String path) {
        assertThat(Policy.DEFAULT.baselineInputs().match(path)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/openapi.yaml", "a/logo.png", "a/LICENSEChecker.java", ".github/workflows/ci.yml"})
    void otherFilesAreNotKnownByDefault(String path) {
        assertThat(Policy.DEFAULT.baselineInputs().match(path)).isFalse();
    }

    private static void assertRefused(String xml, String message) {
        assertThatExceptionOfType(PolicyException.class)
                .isThrownBy(() -> parse(xml))
                .withMessageStartingWith("Invalid policy scope.xml, line 2: ")
                .withMessageContaining(message);
    }
}
