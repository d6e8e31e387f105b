package dev.scope.internal.footprint;

import static dev.scope.internal.footprint.RecordedProject.HOLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which variables and properties make a class run, and which processes open its footprint. */
class EnvironmentFootprintTest {
    private RecordedProject project;

    @BeforeEach
    void build(@TempDir Path machine) throws IOException {
        project = new RecordedProject(machine);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PROPERTY   | db.url    | db.url        | looked up the property db.url, which changed
            PROPERTY   | db.url    | db.url.backup | holds
            PROPERTY   | db.user   | db.user       | looked for db.user, which now exists
            PROPERTY   | db.url:h2 | db.url:h2     | looked up the property db.url, which changed
            PROPERTIES | ''        | db.url        | looked up the property db.url, which changed
            PROPERTIES | ''        | db.user       | listed the system properties, which changed
            VARIABLE   | HOME      | db.url        | holds
            VARIABLE   | HOME      | user.language | depends on the property user.language, which changed
            """)
    void aPropertyCountsIfItWasLookedUpOrListedOrSteersTheJdk(
            EventKind kind, String subject, String changed, String expected) throws IOException {
        project.properties.putAll(Map.of("db.url", "1", "user.language", "1"));
        Footprint footprint = project.record(kind, subject);
        project.properties.put(changed, "2");

        assertThat(project.check(footprint)).isEqualTo(expected);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', textBlock = """
            http_proxy | looked up the variable http_proxy, which changed
            HTTP_PROXY | holds
            """)
    void aVariableCountsByItsExactName(String changed, String expected) throws IOException {
        project.variables.put("http_proxy", "1");
        Footprint footprint = project.record(EventKind.VARIABLE, "http_proxy");
        project.variables.put(changed, "2");

        assertThat(project.check(footprint)).isEqualTo(expected);
    }

    @Test
    void surefiresListingOfThePropertiesForItsReportCountsForNothing() throws IOException {
        project.properties.put("db.url", "1");
        Footprint footprint =
                project.record(RecordedProject.calledBy("org.apache.maven.surefire.Report", EventKind.PROPERTIES, ""));
        project.properties.put("db.url", "2");

        assertThat(project.check(footprint)).isEqualTo(HOLDS);
    }

    @ParameterizedTest
    @CsvSource({
        "shop.Cart,                                    started a process",
        "org.testcontainers.DockerClientFactory,       started a process",
        "net.bytebuddy.agent.ByteBuddyAgent,           ''",
        "org.apache.maven.surefire.booter.PpidChecker, ''"
    })
    void aProcessOpensAFootprintUnlessItOnlyServesTheTestJvm(String starter, String open) throws IOException {
        TraceEvent process = RecordedProject.calledBy(starter, EventKind.PROCESS, "sh");

        assertThat(project.record(process).open()).isEqualTo(open);
    }
}
