package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.Repo;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintFactoryTest {
    private final Map<String, String> settings = new HashMap<>(Map.of("the JDK", "17"));
    private final Map<String, String> variables = new HashMap<>(Map.of("RUN_ID", "1"));
    private final Map<String, String> properties = new HashMap<>(Map.of("revision", "1"));
    private Repo project;
    private Optional<List<String>> tracked = Optional.of(List.of("pom.xml"));

    @TempDir
    Path machine;

    @BeforeEach
    void makeProject() {
        project = new Repo(machine.resolve("home/work/shop"))
                .write("target/classes/git.properties", "1")
                .write("data.txt", "1");
    }

    private FileLocations locations() {
        return new FileLocations(
                project.root(),
                machine.resolve("home"),
                machine.resolve("tmp"),
                Set.of(project.root().resolve("target")));
    }

    private CurrentInputs currentInputs() throws IOException {
        return new CurrentInputs(
                new ClassPathCache()
                        .open(List.of(project.root().resolve("target/classes")), List.of(), List.of(), true),
                new ExecutionConfiguration(
                        settings, settings, List.of(), variables, properties, Set.of("migration.skip")),
                locations(),
                new VolatileFiles(Policy.DEFAULT.footprints(), project.root(), () -> tracked, List.of()));
    }

    private Footprint record(long start, TraceEvent... events) throws IOException {
        return new FootprintFactory(currentInputs(), new RecordingStart(start, Set.of()))
                .create(RecordedProject.usageOf(events));
    }

    private Footprint record(TraceEvent... events) throws IOException {
        return record(Long.MAX_VALUE, events);
    }

    private static TraceEvent bySpring(EventKind kind, Object subject) {
        return RecordedProject.calledBy("org.springframework.core.Any", kind, subject.toString());
    }

    private String statusText(Footprint footprint) throws IOException {
        CurrentInputs now = currentInputs();
        FootprintSet stored = new FootprintSet(new ExecutionId("shop", "test"), Map.of("CartTest", footprint));
        return new FootprintChecker(() -> stored, () -> now)
                .statusOf("CartTest")
                .orElseThrow()
                .text();
    }

    @Test
    void springsFootprintSurvivesWhatDiffersAtEveryBuildButNotItsOwnSettings() throws IOException {
        Footprint footprint = record(
                bySpring(EventKind.RESOURCE, "git.properties"),
                bySpring(EventKind.VARIABLES, ""),
                bySpring(EventKind.PROPERTIES, ""));
        project.write("target/classes/git.properties", "2");
        variables.put("RUN_ID", "2");
        properties.put("revision", "2");
        properties.put("git.commit.id", "2");
        assertThat(statusText(footprint)).isEqualTo("uses nothing that has changed since it passed");

        properties.put("migration.skip", "true");
        assertThat(statusText(footprint)).contains("system properties");
        variables.put("SPRING_PROFILES_ACTIVE", "mysql");
        assertThat(statusText(footprint)).contains("environment variables");
    }

    @Test
    void noDefaultValueIsStoredAsPartOfANameAndLog4jCountsOnlyItsOwnVariables() throws IOException {
        Footprint footprint = record(
                bySpring(EventKind.VARIABLE, "db.password:hunter2"),
                bySpring(EventKind.MISS, "/not\0valid"),
                RecordedProject.calledBy(
                        "org.apache.logging.log4j.util.EnvironmentPropertySource", EventKind.VARIABLE, "RUN_ID"));
        variables.put("RUN_ID", "2");

        assertThat(footprint.toString()).contains("db.password").doesNotContain("hunter2");
        assertThat(statusText(footprint)).isEqualTo("uses nothing that has changed since it passed");
    }

    @Test
    void quarkusCountsOnlyItsOwnVariablesAndNotMavensCommandLine() throws IOException {
        Footprint footprint = record(
                new TraceEvent(
                        EventKind.VARIABLE,
                        "MAVEN_CMD_LINE_ARGS",
                        "",
                        "",
                        Purpose.UNKNOWN,
                        Set.of("quarkus-bootstrap-maven-resolver-3.jar")),
                RecordedProject.calledBy("io.smallrye.config.EnvConfigSource", EventKind.VARIABLES, ""));
        variables.put("MAVEN_CMD_LINE_ARGS", "verify");
        assertThat(statusText(footprint)).isEqualTo("uses nothing that has changed since it passed");

        variables.put("_TEST_QUARKUS_HTTP_PORT", "1");
        assertThat(statusText(footprint)).contains("environment variables");
    }

    @Test
    void anyOtherListingOfVariablesCountsThemAll() throws IOException {
        Footprint footprint = record(RecordedProject.calledBy("shop.Cart", EventKind.VARIABLES, ""));
        variables.put("RUN_ID", "2");

        assertThat(statusText(footprint)).contains("environment variables");
    }

    @Test
    void aNewOrChangedSettingBreaksTheFootprint() throws IOException {
        Footprint footprint = record();

        settings.put("the locale", "de");
        assertThat(statusText(footprint)).isEqualTo("was recorded with other modules or settings");
        settings.put("the JDK", "25");
        assertThat(statusText(footprint)).isEqualTo("depends on the JDK, which was 17 and is now 25");
    }

    @Test
    void aFileThatTheTestsChangedAfterReadingItNeverHolds() throws IOException {
        assertThat(statusText(record(0, bySpring(EventKind.READ, project.root().resolve("data.txt")))))
                .isEqualTo("depends on data.txt, which changed while the tests were recorded");
    }

    @Test
    void aClassFileThatIsTooNewToReadBreaksTheFootprint() throws IOException {
        Footprint footprint = record(TraceEvent.of(EventKind.LOAD, "Cart"));
        Files.write(
                project.root().resolve("target/classes/Cart.class"),
                HexFormat.of().parseHex("cafebabe00000fff0001"));

        assertThat(statusText(footprint)).isEqualTo("depends on Cart, which cannot be read");
    }

    @ParameterizedTest
    @CsvSource({
        "'', true",
        "libsqlitejdbc.so, true",
        "jna123.tmp, true",
        "libzstd-jni-1.5.so, false",
        "libio_grpc_netty_shaded_netty_transport_native_epoll_x86_64123.so, false"
    })
    void nativeCodeOpensTheFootprintUnlessItIsKnownToReachNothingUnseen(String library, boolean open)
            throws IOException {
        assertThat(record(bySpring(EventKind.NATIVE, library)).open()).isEqualTo(open ? "loaded native code" : "");
    }

    @Test
    void aTemporaryFileThatAnotherProcessWroteOpensTheFootprint() throws IOException {
        assertThat(record(bySpring(EventKind.READ, machine.resolve("tmp/export.csv")))
                        .open())
                .contains("another test class");
        assertThat(record(bySpring(EventKind.MISS, machine.resolve("tmp/export.csv")))
                        .open())
                .isEmpty();
    }

    @Test
    void aVolatileFileCountsByItsPomAndWithoutGitByItsContent() throws IOException {
        Footprint footprint = record(bySpring(EventKind.RESOURCE, "git.properties"));
        project.write("pom.xml", "edited");
        assertThat(statusText(footprint)).isEqualTo("read git.properties, which changed");

        tracked = Optional.empty();
        footprint = record(bySpring(EventKind.RESOURCE, "git.properties"));
        project.write("target/classes/git.properties", "2");
        assertThat(statusText(footprint)).isEqualTo("read git.properties, which changed");
    }

    @ParameterizedTest
    @CsvSource({"TODAY, 1, true", "TODAY, 2, false", "2020-01-01, 1, false"})
    void anEditOfThePomCountsForBootsBuildInformationOnlyIfMoreThanTheClockDiffers(
            String day, String version, boolean holds) throws IOException {
        String name = "META-INF/build-info.properties";
        String today = LocalDate.now(ZoneOffset.UTC).toString();
        project.write("target/classes/" + name, "build.time=" + today + "T01\nbuild.version=1");
        Footprint footprint = record(bySpring(EventKind.RESOURCE, name));
        project.write("pom.xml", "edited")
                .write(
                        "target/classes/" + name,
                        "build.time=" + day.replace("TODAY", today) + "T02\nbuild.version=" + version);

        assertThat(statusText(footprint).equals("uses nothing that has changed since it passed"))
                .isEqualTo(holds);
    }

    @Test
    void nothingIsRecordedIfAClassWasCompiledMeanwhile() throws IOException {
        project.write("target/classes/Calc.class", "old");
        CurrentInputs inputs = currentInputs();
        project.write("target/classes/Calc.class", "newer");

        assertThatThrownBy(() -> new FootprintFactory(inputs, RecordingStart.of(inputs)))
                .hasMessageContaining("Calc.class changed while the tests ran");
    }

    @ParameterizedTest
    @CsvSource({
        "RESOURCE, rates.csv, false",
        "RESOURCE, added.csv, false",
        "RESOURCE, other.csv, true",
        "MISS, added.csv, true",
        "LIST, '', false"
    })
    void aResourceThatChangedMeanwhileIsUnknownUnlessItWasSeenMissing(EventKind kind, String name, boolean known)
            throws IOException {
        project.write("target/classes/rates.csv", "1").write("target/classes/other.csv", "1");
        Path classes = project.root().resolve("target/classes");
        Files.setLastModifiedTime(classes, FileTime.fromMillis(0));
        CurrentInputs inputs = currentInputs();
        project.write("target/classes/rates.csv", "22").write("target/classes/added.csv", "1");

        Footprint footprint = new FootprintFactory(inputs, RecordingStart.of(inputs))
                .create(RecordedProject.usageOf(
                        bySpring(kind, kind == EventKind.RESOURCE ? name : classes.resolve(name))));

        assertThat(footprint.facts().stream().noneMatch(fact -> fact.value().equals(Fact.UNKNOWN)))
                .isEqualTo(known);
    }

    @ParameterizedTest
    @CsvSource({
        "home/work/shop/a/b.txt, a/b.txt",
        "home/work/docs/api.yaml, ../docs/api.yaml",
        "home/.gitconfig, ~/.gitconfig"
    })
    void filesAreNamedSoThatTheProjectCanMove(String file, String name) {
        assertThat(locations().name(machine.resolve(file))).isEqualTo(name);
        assertThat(locations().find(name)).isEqualTo(machine.resolve(file));
    }
}
