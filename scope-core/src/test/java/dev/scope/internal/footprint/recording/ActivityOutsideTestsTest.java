package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.byFramework;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static dev.scope.internal.footprint.recording.Traces.subjects;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks for which classes discovery, listeners and the set-up of suites count. */
class ActivityOutsideTestsTest {
    private static final String SOURCE = """
            import org.junit.Test;
            class FirstTest { static void helper() {} }
            class LaterTest {
              LaterTest() { Fixtures.helper(); }
            }
            class Fixtures { @Test void run() {} static void helper() {} }
            class Filtered { @Test void run() {} }
            class Heir extends Filtered { void run() {} }
            class SuiteSetUp { @Test void test() {} @org.testng.annotations.BeforeSuite void run() {} }
            class Listening implements org.testng.ITestListener { @Test public void run() {} }
            class ListeningHeir extends Listening { public void run() {} }
            class Task implements Runnable { @Test public void run() {} }
            class Vintage extends junit.framework.TestCase { @Test public void run() {} }
            class Filter { void run() { FirstTest.helper(); } }
            @org.junit.runner.RunWith class Parameterised { @Test void run() {} }
            @org.junit.platform.suite.api.Suite class Everything {}
            @javax.management.MXBean class Managed { @Test void run() {} }
            class NoTests {}
            class TestMessage extends javax.management.Notification { TestMessage() { super("", "", 1); } }
            """;

    private static ProjectClasses classes;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(
                folder,
                SOURCE,
                "@interface org.junit.Test",
                "@interface org.junit.runner.RunWith",
                "@interface org.junit.platform.suite.api.Suite",
                "@interface org.testng.annotations.BeforeSuite",
                "interface org.testng.ITestListener",
                "class junit.framework.TestCase");
    }

    private static TraceAnalysis analyse(String wanted, TraceSpan... trace) {
        TraceAnalysis analysis = new TraceAnalysis(classes, Set.of(wanted), Optional.empty());
        analysis.add(List.of(trace));
        return analysis;
    }

    private static List<String> methodsOfLater(String outside, String own) {
        return methods(analyse("LaterTest", span("", outside), span("FirstTest", ""), span("LaterTest", own))
                .usageOf("LaterTest")
                .orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({
        "Filter,        true",
        "SuiteSetUp,    true",
        "Listening,     true",
        "ListeningHeir, true",
        "Filtered,      false",
        "Heir,          false",
        "Task,          false",
        "Vintage,       false"
    })
    void anotherTestClassCountsForAllOnlyAsAListenerOrAsTheSetUpOfASuite(String type, boolean counts) {
        assertThat(methodsOfLater(type + ".run()V", "").contains(type + ".run")).isEqualTo(counts);
    }

    @Test
    void theMakingOfAClassIncludesWhatAnotherTestClassThatItCallsDid() {
        assertThat(methodsOfLater("LaterTest.<init>()V Fixtures.helper()V Fixtures.<init>()V Filtered.<init>()V", ""))
                .containsExactly("Fixtures.<init>", "Fixtures.helper", "LaterTest.<init>");
    }

    @Test
    void whatAFilterCallsInATestClassCountsForAll() {
        assertThat(methodsOfLater("Filter.run()V FirstTest.helper()V", "")).contains("FirstTest.helper");
    }

    @Test
    void everyTestClassThatWasMadeOrInspectedCountsForAnAnnotatedSuite() {
        ClassUsage usage = analyse(
                        "Everything",
                        span("", "Filtered.<init>()V", byFramework(EventKind.REFLECT, "Task")),
                        span("FirstTest", ""),
                        span("Everything", ""))
                .usageOf("Everything")
                .orElseThrow();

        assertThat(methods(usage)).containsExactly("Filtered.<init>");
        assertThat(subjects(usage, EventKind.REFLECT)).contains("Task");
    }

    @Test
    void aClassThatDiscoveryLeftOutDependsOnTheFilter() {
        TraceAnalysis analysis =
                analyse("Filtered", span("", "Filter.run()V", byFramework(EventKind.LOAD, "Filtered")));

        assertThat(methods(analysis.usageOfTestless("Filtered").orElseThrow())).containsExactly("Filter.run");
    }

    @ParameterizedTest
    @CsvSource({
        "Filtered,      Filter,        ''",
        "Filtered,      Filtered,      a class is too new",
        "Parameterised, Parameterised, ''",
        "Managed,       Managed,       ''"
    })
    void aClassThatRanNoTestHasNoUsageUnlessACompleteTraceShowsWhy(String type, String loaded, String damage) {
        TraceSpan discovery = span("", "", byFramework(EventKind.LOAD, loaded));

        assertThat(analyse(type, damage.isEmpty() ? discovery : discovery.asIncomplete(damage))
                        .usageOfTestless(type))
                .isEmpty();
    }

    @Test
    void aLibrarysSupertypeMayBringTestsOnlyIfALibraryRanDuringDiscovery() {
        TraceSpan discovery = span("", "", byFramework(EventKind.LOAD, "TestMessage"));
        assertThat(analyse("TestMessage", discovery).usageOfTestless("TestMessage"))
                .isPresent();

        TraceSpan byAnEngine = TraceSpan.empty(Set.of());
        byAnEngine.libraries().add("spock-core.jar");
        byAnEngine.events().add(TraceEvent.of(EventKind.LIBRARY_CLASS, "org/junit/platform/engine/TestEngine.class"));
        assertThat(analyse("TestMessage", discovery, byAnEngine).usageOfTestless("TestMessage"))
                .isEmpty();
    }

    @Test
    void aClassThatNamesNoLibraryCanHaveNoTests() {
        assertThat(analyse("NoTests").usageOfTestless("NoTests")).isPresent();
    }
}
