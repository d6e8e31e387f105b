package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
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

    @TempDir
    Path machine;

    @BeforeEach
    void makeProject() {
        project = new Repo(machine.resolve("home/work/shop"))
                .write("target/classes/git.properties", "1")
                .write("data.txt", "1");
    }

    private FileLocations places() {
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
                new ExecutionConfiguration(settings, variables, properties, Set.of("migration.skip")),
                places(),
                Policy.DEFAULT.footprints());
    }

    private Footprint record(long start, TraceEvent... events) throws IOException {
        return new FootprintFactory(currentInputs(), start)
                .create(new ClassUsage(Set.of(), Set.of("Cart"), Set.of(), Set.of(events)));
    }

    private Footprint record(TraceEvent... events) throws IOException {
        return record(Long.MAX_VALUE, events);
    }

    private static TraceEvent bySpring(EventKind kind, Object subject) {
        return new TraceEvent(kind, subject.toString(), "", false, "org.springframework.core.Any");
    }

    private String judged(Footprint footprint) throws IOException {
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
        assertThat(judged(footprint)).isEqualTo("has a footprint that holds");

        properties.put("migration.skip", "true");
        assertThat(judged(footprint)).contains("system properties");
        variables.put("SPRING_PROFILES_ACTIVE", "mysql");
        assertThat(judged(footprint)).contains("environment variables");
    }

    @Test
    void noDefaultValueIsStoredAsPartOfANameAndLog4jCountsOnlyItsOwnVariables() throws IOException {
        Footprint footprint = record(
                bySpring(EventKind.VARIABLE, "db.password:hunter2"),
                bySpring(EventKind.MISS, "/not\0valid"),
                new TraceEvent(
                        EventKind.VARIABLE,
                        "RUN_ID",
                        "",
                        false,
                        "org.apache.logging.log4j.util.EnvironmentPropertySource"));
        variables.put("RUN_ID", "2");

        assertThat(footprint.toString()).contains("db.password").doesNotContain("hunter2");
        assertThat(judged(footprint)).isEqualTo("has a footprint that holds");
    }

    @Test
    void anyOtherListingOfVariablesCountsThemAll() throws IOException {
        Footprint footprint = record(new TraceEvent(EventKind.VARIABLES, "", "", true, "shop.Cart"));
        variables.put("RUN_ID", "2");

        assertThat(judged(footprint)).contains("environment variables");
    }

    @Test
    void aNewOrChangedSettingBreaksIt() throws IOException {
        Footprint footprint = record();

        settings.put("the library a:b", "1");
        assertThat(judged(footprint)).isEqualTo("was recorded with other libraries or settings");
        settings.put("the JDK", "25");
        assertThat(judged(footprint)).isEqualTo("depends on the JDK, which changed");
    }

    @Test
    void aFileThatTheTestsChangedAfterReadingItNeverHolds() throws IOException {
        assertThat(judged(record(0, bySpring(EventKind.READ, project.root().resolve("data.txt")))))
                .isEqualTo("read data.txt, which changed");
    }

    @Test
    void aClassFileThatIsTooNewToReadBreaksIt() throws IOException {
        Footprint footprint = record();
        Files.write(
                project.root().resolve("target/classes/Cart.class"),
                HexFormat.of().parseHex("cafebabe00000fff0001"));

        assertThat(judged(footprint)).isEqualTo("depends on Cart, which cannot be read");
    }

    @Test
    void aNativeLibraryOfTheProjectOpensIt() throws IOException {
        Path library = project.write("lib/libfast.so", "").root().resolve("lib/libfast.so");

        assertThat(record(bySpring(EventKind.STAT, library)).open()).isEqualTo("loaded native code");
        assertThat(record(bySpring(EventKind.MISS, library.resolveSibling("other.so")))
                        .open())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "home/work/shop/a/b.txt, a/b.txt",
        "home/work/docs/api.yaml, ../docs/api.yaml",
        "home/.gitconfig, ~/.gitconfig"
    })
    void filesAreNamedSoThatTheProjectCanMove(String file, String name) {
        assertThat(places().name(machine.resolve(file))).isEqualTo(name);
        assertThat(places().find(name)).isEqualTo(machine.resolve(file));
    }
}
