package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.XmlReports;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Shows that each test of the caller's checkout has the same result with the recorder as without Scope. */
@EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
class TransparencyBenchmark extends Scenario {
    private static final String IGNORE_FAILURES = "-Dmaven.test.failure.ignore";

    @Test
    void everyTestEndsTheSame() {
        Clone project = Clone.ofCallers(scratch);
        double plain = project.build(IGNORE_FAILURES).required().seconds();
        List<String> without = XmlReports.casesIn(project.root());
        project.git("clean", "-qfdx");
        Clone.Run recording =
                project.buildWithScope(IGNORE_FAILURES, "-Dscope.record").required();

        System.out.printf(
                "%d tests; %.0f s plain, %.0f s recording%n%s%n",
                without.size(),
                plain,
                recording.seconds(),
                recording.output().substring(recording.output().lastIndexOf("Scope ran ")));
        assertThat(recording.output()).contains("Recorded ");
        assertThat(XmlReports.casesIn(project.root()).stream().sorted().toList())
                .isNotEmpty()
                .isEqualTo(without.stream().sorted().toList());
    }
}
