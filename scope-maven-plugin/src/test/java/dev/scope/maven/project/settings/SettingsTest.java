package dev.scope.maven.project.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.scope.internal.change.Fallback;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final Path ROOT = Path.of("shop").toAbsolutePath();

    private static Properties properties(String... assignments) {
        Properties properties = new Properties();
        for (String assignment : assignments) {
            properties.setProperty(assignment.split("=", 2)[0], assignment.split("=", 2)[1]);
        }
        return properties;
    }

    private static Settings typed(String... assignments) throws UsageException {
        return Settings.of(ROOT, properties(assignments), properties(), properties());
    }

    @SuppressWarnings("deprecation")
    private static MavenSession session(MavenExecutionRequest request) {
        return new MavenSession(null, null, request, null);
    }

    @Test
    void theCommandLineOverridesThePomWhichMayUseThePrefixItself() throws UsageException {
        Settings settings = Settings.of(
                ROOT,
                properties("scope.changedSince= main... "),
                properties(),
                properties("scope.changedSince=HEAD~1", "scope.policy=ci\\scope.xml", "scope.version=1"));

        assertThat(settings.base()).isEqualTo("main...");
        assertThat(settings.path(Property.POLICY)).contains(ROOT.resolve("ci/scope.xml"));
    }

    @Test
    void aRecordingBuildIsNotToldToNameABase() throws UsageException {
        assertThat(typed().baseSource()).isEqualTo(Fallback.noBase());
        assertThat(typed("scope.record=true").baseSource()).isEqualTo(Fallback.byDesign("no base was given", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "scope.changeSince=x,   Did you mean scope.changedSince?",
        "Scope.changedSince=x,  Did you mean scope.changedSince?",
        "scope.changed-since=x, Did you mean scope.changedSince?",
        "scope.uncommited=true, Did you mean scope.uncommitted?",
        "scope.base=x,          It has scope.changedSince",
        "scope.skip=yes,        Set it to true or false."
    })
    void mistakesAreErrorsThatSayWhatToType(String assignment, String advice) {
        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> typed(assignment))
                .withMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource({
        "test=A",
        "it.test=A",
        "groups=a",
        "excludedGroups=a",
        "surefire.includes=A",
        "surefire.excludesFile=a",
        "failsafe.excludes=A",
        "failsafe.includesFile=a",
        "skipTests=true",
        "skipITs=TRUE",
        "maven.test.skip=true"
    })
    void aNarrowingPropertyIsRefusedOnlyWithABaseAndWithoutPermission(String assignment) throws UsageException {
        MavenSession session = session(new DefaultMavenExecutionRequest().setUserProperties(properties(assignment)));

        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> NarrowingArguments.refuseUnlessAllowed(session, typed("scope.changedSince=main")))
                .withMessageContainingAll("-D" + assignment.split("=")[0], "scope.allowPartial");
        NarrowingArguments.refuseUnlessAllowed(session, typed("scope.changedSince=main", "scope.allowPartial=true"));
        NarrowingArguments.refuseUnlessAllowed(session, typed("scope.changedSince="));
    }

    @Test
    void reactorOptionsNarrowButEmptyOrFalsePropertiesDoNot() {
        MavenExecutionRequest request = new DefaultMavenExecutionRequest()
                .setUserProperties(properties("skipTests=false", "test="))
                .setResumeFrom("a")
                .setRecursive(false);
        request.getExcludedProjects().add("b");

        assertThat(NarrowingArguments.arguments(session(request))).containsExactly("-pl", "-rf", "-N");
    }
}
