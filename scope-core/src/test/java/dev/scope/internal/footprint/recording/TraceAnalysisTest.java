package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.by;
import static dev.scope.internal.footprint.recording.Traces.byFramework;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static dev.scope.internal.footprint.recording.Traces.subjects;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts for which class in the traces of an execution. */
class TraceAnalysisTest {
    private static final String SOURCE = """
            class FirstTest { void test() {} void plain() {} }
            class LaterTest { void plain() {} void usesCache() { Cache.get(); } }
            class Rates {}
            class Cache { static Integer value; static int get() { return value != null ? value : (value = Loader.load()); } }
            class Loader { static int load() { return 1; } }
            class Entity {}
            class Scanned {}
            class Unrelated { static void work() {} }
            class AllTests { static Object suite() { return null; } }
            abstract class BaseTest {}
            abstract class EmptyTest extends BaseTest {}
            @javax.management.MXBean class LibraryTest {}
            """;

    private static final List<String> TESTS = List.of("FirstTest", "LaterTest", "AllTests", "EmptyTest", "LibraryTest");
    private static final String LOAD = "Loader.load()I";
    private static final TraceEvent OWN_READ = by("Loader.load", EventKind.READ, "rates.csv");
    private static ProjectClasses classes;

    private final TraceAnalysis analysis = new TraceAnalysis(classes, Set.copyOf(TESTS), Optional.empty());

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(folder, SOURCE);
    }

    private static TraceSpan first(String methods, TraceEvent... events) {
        return span("FirstTest", ("FirstTest.test()V " + methods).strip(), events);
    }

    private ClassUsage later(TraceSpan... trace) {
        analysis.add(List.of(trace));
        return analysis.usageOf("LaterTest").orElseThrow();
    }

    @Test
    void whatRanOnlyAfterAClassDoesNotCountForIt() {
        ClassUsage usage = later(
                span("LaterTest", "LaterTest.usesCache()V Cache.get()I"), first("Cache.get()I " + LOAD, OWN_READ));

        assertThat(methods(usage)).containsExactly("Cache.get", "LaterTest.usesCache");
        assertThat(subjects(usage, EventKind.READ)).isEmpty();
    }

    @Test
    void whatRanInAnotherJvmDoesNotCountForAClass() {
        analysis.add(List.of(first("Cache.get()I " + LOAD, OWN_READ)));
        ClassUsage usage = later(span("LaterTest", "LaterTest.usesCache()V Cache.get()I"));

        assertThat(methods(usage)).containsExactly("Cache.get", "LaterTest.usesCache");
        assertThat(subjects(usage, EventKind.READ)).isEmpty();
    }

    @Test
    void classesThatRunSideBySideShareWhatHappensWhileBothRun() {
        ClassUsage usage = later(
                span("FirstTest", "Unrelated.work()V"),
                span("FirstTest LaterTest", LOAD, OWN_READ),
                span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load");
        assertThat(usage.events()).containsKey(OWN_READ);
        assertThat(methods(analysis.usageOf("FirstTest").orElseThrow()))
                .containsExactly("Loader.load", "Unrelated.work");
        assertThat(analysis.usageOf("FirstTest").orElseThrow().events()).containsKey(OWN_READ);
    }

    @Test
    void whatHappensBeforeOrAfterAllClassesCountsForEach() {
        ClassUsage usage =
                later(span("", "Unrelated.work()V"), span("LaterTest", "LaterTest.plain()V"), span("", LOAD, OWN_READ));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load", "Unrelated.work");
        assertThat(usage.events()).containsKey(OWN_READ);
    }

    @Test
    void theFindingAndMakingOfATestClassCountsOnlyForThatClass() {
        ClassUsage usage = later(
                span("", "FirstTest.<init>()V LaterTest.<init>()V", byFramework(EventKind.REFLECT, "FirstTest")),
                span("FirstTest", ""),
                span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.<init>", "LaterTest.plain");
        assertThat(subjects(usage, EventKind.REFLECT)).containsExactly("LaterTest");
    }

    @Test
    void allThatHappenedInAJvmCountsForAClassThatWasAloneInIt() {
        ClassUsage usage = later(
                span("", "", byFramework(EventKind.REFLECT, "Entity"), byFramework(EventKind.LOAD, "Scanned")),
                span("LaterTest", ""));

        assertThat(subjects(usage, EventKind.REFLECT)).contains("Entity");
        assertThat(subjects(usage, EventKind.LOAD)).contains("Scanned");
    }

    @Test
    void reflectionOutsideTestsCountsIfTheProjectsCodeMayHaveDoneIt() {
        ClassUsage usage = later(
                span(
                        "",
                        "",
                        by("LaterTest.plain", EventKind.REFLECT, "Entity"),
                        new TraceEvent(
                                EventKind.REFLECT, "Scanned", "", "", Purpose.UNKNOWN, Set.of(TraceEntry.ANY_LIBRARY)),
                        byFramework(EventKind.REFLECT, "Rates"),
                        by("FirstTest.plain", EventKind.REFLECT, "Cache")),
                span("FirstTest", ""),
                span("LaterTest", ""));

        assertThat(subjects(usage, EventKind.REFLECT)).containsExactlyInAnyOrder("LaterTest", "Entity", "Scanned");
    }

    @Test
    void theFindingAndMakingOfEveryTestClassCountsForASuite() {
        analysis.add(List.of(
                span("", "FirstTest.<init>()V", byFramework(EventKind.REFLECT, "LaterTest")),
                span("AllTests", ""),
                span("LaterTest", "")));
        ClassUsage usage = analysis.usageOf("AllTests").orElseThrow();

        assertThat(methods(usage)).containsExactly("FirstTest.<init>");
        assertThat(subjects(usage, EventKind.REFLECT)).containsExactlyInAnyOrder("AllTests", "FirstTest", "LaterTest");
    }

    @Test
    void aClassThatRanInTwoJvmsHasTheUsageOfBoth() {
        analysis.add(List.of(span("LaterTest", LOAD, OWN_READ)));
        ClassUsage usage = later(span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load");
        assertThat(usage.events()).containsKey(OWN_READ);
    }

    @Test
    void aClassWithoutTestsDependsOnItsOwnAndItsInheritedDeclarations() {
        ClassUsage usage = analysis.usageOfTestless("EmptyTest").orElseThrow();

        assertThat(subjects(usage, EventKind.REFLECT)).containsExactlyInAnyOrder("EmptyTest", "BaseTest");
        assertThat(usage.methods()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"AllTests", "LibraryTest"})
    void aClassWithoutTestsHasNoUsageIfItIsASuiteOrHasALibrarysAnnotation(String name) {
        assertThat(analysis.usageOfTestless(name)).isEmpty();
    }

    @Test
    void aClassThatNeverRanHasNoUsage() {
        analysis.add(List.of(first("")));

        assertThat(analysis.usageOf("LaterTest")).isEmpty();
        assertThat(analysis.whyNoUsage("LaterTest")).isEqualTo("the recorder did not see it run");
    }

    @Test
    void afterAnIncompleteSpanItsOwnAndLaterClassesHaveNoUsageEvenFromAnotherJvm() {
        analysis.add(List.of(span("LaterTest", "LaterTest.plain()V")));
        analysis.add(List.of(
                first(""),
                span("AllTests", "").asIncomplete("a class is too new"),
                span("LaterTest", "LaterTest.plain()V")));

        assertThat(TESTS.stream().filter(name -> analysis.usageOf(name).isPresent()))
                .containsExactly("FirstTest");
        assertThat(analysis.whyNoUsage("AllTests")).isEqualTo("a class is too new");
        assertThat(analysis.whyNoUsage("LaterTest")).isEqualTo("a class is too new");
    }

    @Test
    void aTraceFileGivesItsSpans(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("1.trace"), """
                SPAN FirstTest
                SCOPES STORE+key
                LIBRARIES pool.jar
                METHOD 4 Loader.load%28%29I
                RAN 4
                EVENT READ rates.csv Loader.load Loader UNKNOWN
                SPAN
                RAN 4
                EVENT CLASS Entity
                INCOMPLETE too+new
                COMPLETE
                """);

        assertThat(TraceSpan.read(file))
                .containsExactly(
                        Traces.withLibrary(Traces.in(span("FirstTest", LOAD, OWN_READ), "STORE key")),
                        span("", LOAD, TraceEvent.of(EventKind.CLASS, "Entity")).asIncomplete("too new"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "RAN 9\nCOMPLETE",
                "UNKNOWN\nCOMPLETE",
                "EVENT READ\nCOMPLETE",
                "EVENT READ a%\nCOMPLETE",
                "COMPLETE\nSPA"
            })
    void aTraceThatIsCutShortOrDamagedGivesNoUsageEvenToAClassBeforeTheDamage(String ending, @TempDir Path folder)
            throws IOException {
        analysis.add(TraceSpan.read(Files.writeString(folder.resolve("1.trace"), "SPAN FirstTest\nSPAN\n" + ending)));

        assertThat(analysis.usageOf("FirstTest")).isEmpty();
        assertThat(analysis.whyNoUsage("FirstTest")).isEqualTo("its JVM did not finish");
    }
}
