package dev.scope.internal.project.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExecutionIdTest {
    @ParameterizedTest
    @CsvSource({
        "SUREFIRE, default-test, surefire-default-test",
        "FAILSAFE, default, failsafe-default",
        "SUREFIRE, jdk_17.0, surefire-jdk_17.0",
        "SUREFIRE, ../slow tests:db, surefire-.._slow_tests_db",
        "FAILSAFE, größe, failsafe-größe"
    })
    void theNameHoldsThePluginAndIsUsableAsAFileName(TestPlugin plugin, String idInPom, String name) {
        assertThat(ExecutionId.of("shop", plugin, idInPom)).isEqualTo(new ExecutionId("shop", name));
    }

    @Test
    void anExecutionBelongsToItsPluginWhateverThePomCallsIt() {
        ExecutionId id = ExecutionId.of("shop", TestPlugin.SUREFIRE, "failsafe-like");

        assertThat(id.isOf(TestPlugin.SUREFIRE)).isTrue();
        assertThat(id.isOf(TestPlugin.FAILSAFE)).isFalse();
    }

    @Test
    void anExecutionIsDescribedAsStoredEvidenceNamesIt() {
        assertThat(new ExecutionId("shop", "surefire-default-test").describe())
                .isEqualTo("surefire-default-test of shop");
    }

    @Test
    void executionsSortByModuleAndThenByName() {
        assertThat(Stream.of(new ExecutionId("b", "x"), new ExecutionId("a", "z"), new ExecutionId("a", "y"))
                        .sorted()
                        .map(ExecutionId::describe))
                .containsExactly("y of a", "z of a", "x of b");
    }
}
