package dev.scope.internal.project.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestPluginTest {
    @ParameterizedTest
    @CsvSource({
        "org.apache.maven.plugins:maven-surefire-plugin, SUREFIRE, test",
        "org.apache.maven.plugins:maven-failsafe-plugin, FAILSAFE, integration-test"
    })
    void aPluginIsFoundByItsKeyAndKnowsItsGoal(String key, TestPlugin plugin, String goal) {
        assertThat(TestPlugin.withKey(key)).contains(plugin);
        assertThat(plugin.goal()).isEqualTo(goal);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.apache.maven.plugins:maven-surefire-report-plugin",
                "org.example:maven-surefire-plugin",
                "maven-surefire-plugin"
            })
    void aPluginWithASimilarKeyIsNoTestPlugin(String key) {
        assertThat(TestPlugin.withKey(key)).isEmpty();
    }
}
