package dev.scope.internal.feature.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyException;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Shop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyLintTest {
    @TempDir
    private Path root;

    private Impact with(String policy) {
        return new Shop(root).policy("modules", Shop.GROUP + policy).decide().impact();
    }

    private List<String> failures(String policy) throws IOException {
        Impact impact = with(policy);
        return ExpectationChecker.failures(impact.policy(), impact.reactor(), root);
    }

    @Test
    void expectationsNameGroupsJobsModulesAndClasses() throws IOException {
        assertThat(failures("""
                <job name='win'><ignore>d/</ignore></job>
                <expect changed='a\\sql\\V9.sql' runs='database win' skips='d'/>
                <expect changed='./d/src/test/java/NewTest.java' skips='database, win DTest'/>
                <expect changed='b/src/main/' runs='BTest e' skips='a'/>""")).isEmpty();
    }

    @Test
    void aFalseExpectationGivesItsLineAndTheReason() throws IOException {
        assertThat(failures("\n<expect changed='d/pom.xml' runs='database databse' skips='d'/>"))
                .containsExactly(
                        "Line 2: a change to d/pom.xml should run database, but DbTest is in group database, whose inputs did not change",
                        "Line 2: a change to d/pom.xml should run databse, but no group, job, tested module or test class has that name. Did you mean database?",
                        "Line 2: a change to d/pom.xml should skip d, but DTest is reached by d/pom.xml (POM)");
    }

    @Test
    void deadPatternsEmptyGroupsAndUnknownPathsAreNamed() {
        Impact impact =
                with("<group name='web'><test>**/Web*.java</test></group><shared><input>Docker</input></shared>");
        PolicyLint lint = new PolicyLint(
                impact.policy(),
                impact.reactor(),
                root,
                List.of("a/sql/1", "a/src/test/java/DbTest.java", "docker/x", "tools/y"));
        assertThat(lint.unusedParts())
                .containsExactly(
                        "**/Web*.java in <test> of group web matches nothing",
                        "Docker in <input> of <shared> matches nothing. Check its letter case, and end a folder with a slash",
                        "Group web is empty: it has no test class");
        assertThat(lint.unknownShare()).startsWith("1 of 4 files (25%)").endsWith("1 in tools/");
    }

    @Test
    void theStartingPolicyIsValidAndSoAreItsCandidates() throws PolicyException {
        Reactor reactor = new Reactor("", List.of(ReactorModule.standard("a--b", "a--b&c", List.of())));
        Timings timings = new Timings(Map.of(
                new ClassKey("a--b", "e", "shop.DbTest"),
                new Timing(9_000, false),
                new ClassKey("a--b", "e", "shop.FastTest"),
                new Timing(90, false)));
        String text = StartingPolicy.of(reactor, timings, List.of("README.md"));
        Policy asWritten = PolicyReader.parse("p", text.getBytes(UTF_8));
        assertThat(asWritten.groups()).isEmpty();
        assertThat(asWritten.baselineInputs()).isEqualTo(Globs.of("**/*.md"));

        String used = text.replaceAll("<!-- This class took.*", "").replace("</group>\n  -->", "</group>");
        assertThat(PolicyReader.parse("p", used.getBytes(UTF_8)).groups())
                .singleElement()
                .matches(group -> group.tests().match("a--b&c/src/test/java/shop/DbTest.java"));
    }
}
