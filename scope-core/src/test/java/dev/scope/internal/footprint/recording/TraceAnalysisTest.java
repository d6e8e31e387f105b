package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.byLibrary;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of "One JVM or many" in the manual. Most traces run FirstTest, and then one method of LaterTest. */
class TraceAnalysisTest {
    private static final String SOURCE = """
            class FirstTest { void test() { java.sql.DriverManager.getDrivers(); } void plain() {} }
            class LaterTest {
              void plain() {}
              void usesRates() { Rates.rate(); }
              void usesCache() { Cache.get(); }
              void usesConstant() { Constant.get(); }
              void usesJdkCache() { java.util.ResourceBundle.getBundle("texts"); Loader.load(); }
              void usesLogger() { java.util.logging.Logger.getGlobal(); Loader.load(); }
              void usesPlainJdk() { Math.abs(1); Loader.load(); }
              void reflects() throws Exception { Class.forName("Entity"); }
              void usesLibrary() { java.sql.DriverManager.getDrivers(); }
              void usesNetwork() throws Exception { new java.net.Socket(); }
            }
            class Rates { static final int RATE = Loader.load(); static void rate() {} }
            class Cache { static Integer value; static int get() { return value != null ? value : (value = Loader.load()); } }
            class Constant { static final String NAME = "a".trim(); static int get() { return NAME.isEmpty() ? Loader.load() : 0; } }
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
    private static final TraceEvent OWN_READ =
            new TraceEvent(EventKind.READ, "rates.csv", "Loader.load", true, "Loader", false);
    private static final TraceEvent LIBRARY_READ = byLibrary(EventKind.READ, "library.conf");
    private static ProjectClasses classes;

    private final TraceAnalysis analysis = new TraceAnalysis(classes, Set.copyOf(TESTS));

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(folder, SOURCE);
    }

    /** FirstTest uses a library here, which explains all that libraries do while it runs. */
    private static TraceSpan first(String methods, TraceEvent... events) {
        return span("FirstTest", ("FirstTest.test()V " + methods).strip(), events);
    }

    private ClassUsage later(TraceSpan... trace) {
        analysis.add(List.of(trace));
        return analysis.usageOf("LaterTest").orElseThrow();
    }

    @Test
    void aClassThatUsesAnInitialisedClassIsChargedWithAllThatTheInitialiserDid() {
        ClassUsage usage = later(
                first("Rates.<clinit>()V Unrelated.work()V " + LOAD, OWN_READ),
                span("LaterTest", "LaterTest.usesRates()V Rates.rate()V"));

        assertThat(methods(usage))
                .containsExactly("LaterTest.usesRates", "Loader.load", "Rates.<clinit>", "Rates.rate");
        assertThat(usage.events()).containsExactly(OWN_READ);
    }

    @Test
    void aClassIsNotChargedWithTheInitialiserOfAClassThatItDoesNotUse() {
        ClassUsage usage = later(first("Rates.<clinit>()V " + LOAD, OWN_READ), span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.plain");
        assertThat(usage.classes()).containsExactlyInAnyOrder("LaterTest", "package-info");
        assertThat(usage.events()).isEmpty();
    }

    @Test
    void aClassThatReadsAChangingFieldIsChargedWithWhatItsCodeCanCallAndWhatLibrariesRead() {
        ClassUsage usage = later(
                first(
                        "Cache.get()I Unrelated.work()V " + LOAD,
                        OWN_READ,
                        LIBRARY_READ,
                        new TraceEvent(EventKind.READ, "other.csv", "Unrelated.work", true, "Unrelated", false)),
                span("LaterTest", "LaterTest.usesCache()V Cache.get()I"));

        assertThat(methods(usage)).containsExactly("Cache.get", "LaterTest.usesCache", "Loader.load");
        assertThat(usage.events()).containsExactlyInAnyOrder(OWN_READ, LIBRARY_READ);
    }

    @Test
    void aClassThatReadsAConstantIsChargedWithNeither() {
        ClassUsage usage = later(
                first(LOAD, OWN_READ, LIBRARY_READ), span("LaterTest", "LaterTest.usesConstant()V Constant.get()I"));

        assertThat(methods(usage)).containsExactly("Constant.get", "LaterTest.usesConstant");
        assertThat(usage.events()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"usesJdkCache, true", "usesLogger, true", "usesPlainJdk, false"})
    void aCachingPartOfTheJdkOrALoggerCountsAsAChangingField(String method, boolean charged) {
        ClassUsage usage = later(first(LOAD, OWN_READ, LIBRARY_READ), span("LaterTest", "LaterTest." + method + "()V"));

        assertThat(methods(usage).contains("Loader.load")).isEqualTo(charged);
        assertThat(usage.events()).isEqualTo(charged ? Set.of(OWN_READ, LIBRARY_READ) : Set.of());
    }

    @ParameterizedTest
    @CsvSource({
        "org/mockito/Mockito.mock, STATE",
        "org/easymock/EasyMock.mock, STATE",
        "org/slf4j/Logger.info, STATE",
        "org/assertj/core/api/Assertions.assertThat, NONE",
        "org/example/Pool.get, LIBRARY",
        "org/example/PoolException.<init>, NONE"
    })
    void mockLibrariesAndLoggersShareOnlyStateAndAnUnknownLibrarySharesAll(String method, SharingLevel level) {
        assertThat(SharingLevel.of(Member.parse(method))).isEqualTo(level);
    }

    @Test
    void aClassIsNotChargedWithWhatRanOnlyAfterIt() {
        ClassUsage usage =
                later(span("LaterTest", "LaterTest.usesCache()V Cache.get()I"), first(LOAD, OWN_READ, LIBRARY_READ));

        assertThat(methods(usage)).containsExactly("Cache.get", "LaterTest.usesCache");
        assertThat(usage.events()).isEmpty();
    }

    @Test
    void aClassIsNotChargedWithWhatRanInAnotherJvm() {
        analysis.add(List.of(first(LOAD, OWN_READ, LIBRARY_READ)));
        ClassUsage usage = later(span("LaterTest", "LaterTest.usesCache()V Cache.get()I"));

        assertThat(methods(usage)).containsExactly("Cache.get", "LaterTest.usesCache");
        assertThat(usage.events()).isEmpty();
    }

    private ClassUsage afterReflection(String method) {
        return later(
                first(
                        "Unrelated.work()V",
                        byLibrary(EventKind.REFLECT, "Entity"),
                        byLibrary(EventKind.REFLECT, "FirstTest"),
                        byLibrary(EventKind.CLASS, "Scanned"),
                        byLibrary(EventKind.RESOURCE, "Scanned.class"),
                        byLibrary(EventKind.INVOKE, "Unrelated.work"),
                        byLibrary(EventKind.INVOKE, "FirstTest.test")),
                span("LaterTest", "LaterTest." + method + "()V"));
    }

    @Test
    void aClassThatReflectsIsChargedWithAllThatWasReflectedOnScannedOrInvokedButForOtherTests() {
        ClassUsage usage = afterReflection("reflects");

        assertThat(usage.reflected()).containsExactlyInAnyOrder("LaterTest", "Entity");
        assertThat(usage.classes()).contains("Scanned");
        assertThat(usage.events()).extracting(TraceEvent::subject).containsExactly("Scanned.class");
        assertThat(methods(usage)).containsExactly("LaterTest.reflects", "Unrelated.work");
    }

    @Test
    void aClassThatOnlySharesStateIsChargedWithNoReflection() {
        ClassUsage usage = afterReflection("usesLogger");

        assertThat(usage.reflected()).containsExactly("LaterTest");
        assertThat(usage.classes()).doesNotContain("Scanned");
        assertThat(usage.events()).isEmpty();
        assertThat(methods(usage)).containsExactly("LaterTest.usesLogger");
    }

    @ParameterizedTest
    @CsvSource({"usesLibrary, true", "usesNetwork, true", "reflects, false", "usesLogger, false", "plain, false"})
    void onlyAUserOfAnotherLibraryOrTheNetworkIsChargedWithTheProcessesAndConnectionsOfLibraries(
            String method, boolean charged) {
        TraceEvent process = byLibrary(EventKind.PROCESS, "docker");
        TraceEvent connection = byLibrary(EventKind.CONNECT, "database");
        TraceEvent ownProcess = new TraceEvent(EventKind.PROCESS, "sh", "FirstTest.test", true, "FirstTest", false);

        assertThat(later(first("", process, connection, ownProcess), span("LaterTest", "LaterTest." + method + "()V"))
                        .events())
                .isEqualTo(charged ? Set.of(process, connection) : Set.of());
    }

    @Test
    void whatALibraryDidForAClassThatNamesNoneCountsForEveryLaterClass() {
        assertThat(later(span("FirstTest", "FirstTest.plain()V", LIBRARY_READ), span("LaterTest", "LaterTest.plain()V"))
                        .events())
                .containsExactly(LIBRARY_READ);
    }

    @Test
    void classesThatRunSideBySideShareWhatHappensWhileBothRun() {
        ClassUsage usage = later(
                span("FirstTest", "Unrelated.work()V"),
                span("FirstTest LaterTest", LOAD, OWN_READ),
                span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load");
        assertThat(usage.events()).containsExactly(OWN_READ);
        assertThat(methods(analysis.usageOf("FirstTest").orElseThrow()))
                .containsExactly("Loader.load", "Unrelated.work");
        assertThat(analysis.usageOf("FirstTest").orElseThrow().events()).containsExactly(OWN_READ);
    }

    @Test
    void whatHappensBeforeOrAfterAllClassesCountsForEach() {
        ClassUsage usage =
                later(span("", "Unrelated.work()V"), span("LaterTest", "LaterTest.plain()V"), span("", LOAD, OWN_READ));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load", "Unrelated.work");
        assertThat(usage.events()).containsExactly(OWN_READ);
    }

    @Test
    void theFindingAndMakingOfATestClassCountsOnlyForThatClass() {
        ClassUsage usage = later(
                span("", "FirstTest.<init>()V LaterTest.<init>()V", byLibrary(EventKind.REFLECT, "FirstTest")),
                span("FirstTest", ""),
                span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.<init>", "LaterTest.plain");
        assertThat(usage.reflected()).containsExactly("LaterTest");
    }

    @Test
    void aClassThatIsAloneInItsJvmIsChargedWithAllThatHappenedThere() {
        ClassUsage usage = later(
                span("", "", byLibrary(EventKind.REFLECT, "Entity"), byLibrary(EventKind.LOAD, "Scanned")),
                span("LaterTest", ""));

        assertThat(usage.reflected()).contains("Entity");
        assertThat(usage.classes()).contains("Scanned");
    }

    @Test
    void reflectionOutsideTestsCountsIfTheProjectsCodeMayHaveDoneIt() {
        ClassUsage usage = later(
                span(
                        "",
                        "",
                        new TraceEvent(EventKind.REFLECT, "Entity", "LaterTest.plain", true, "LaterTest", false),
                        new TraceEvent(EventKind.REFLECT, "Scanned", "", false, "", false),
                        byLibrary(EventKind.REFLECT, "Rates"),
                        new TraceEvent(EventKind.REFLECT, "Cache", "FirstTest.plain", true, "FirstTest", false)),
                span("FirstTest", ""),
                span("LaterTest", ""));

        assertThat(usage.reflected()).containsExactlyInAnyOrder("LaterTest", "Entity", "Scanned");
    }

    @Test
    void aSuiteIsChargedWithTheFindingAndMakingOfEveryTestClass() {
        analysis.add(List.of(
                span("", "FirstTest.<init>()V", byLibrary(EventKind.REFLECT, "LaterTest")),
                span("AllTests", ""),
                span("LaterTest", "")));
        ClassUsage usage = analysis.usageOf("AllTests").orElseThrow();

        assertThat(methods(usage)).containsExactly("FirstTest.<init>");
        assertThat(usage.reflected()).containsExactlyInAnyOrder("AllTests", "FirstTest", "LaterTest");
    }

    @Test
    void aClassThatRanInTwoJvmsIsChargedWithBoth() {
        analysis.add(List.of(span("LaterTest", LOAD, OWN_READ)));
        ClassUsage usage = later(span("LaterTest", "LaterTest.plain()V"));

        assertThat(methods(usage)).containsExactly("LaterTest.plain", "Loader.load");
        assertThat(usage.events()).containsExactly(OWN_READ);
    }

    @Test
    void aClassWithoutTestsDependsOnItsOwnAndItsInheritedDeclarations() {
        ClassUsage usage = analysis.usageOfTestless("EmptyTest").orElseThrow();

        assertThat(usage.reflected()).containsExactlyInAnyOrder("EmptyTest", "BaseTest");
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
    void anIncompleteSpanCostsItsOwnAndLaterClassesTheirUsageEvenFromAnotherJvm() {
        analysis.add(List.of(span("LaterTest", "LaterTest.plain()V")));
        analysis.add(List.of(
                first(""),
                new TraceSpan(Set.of("AllTests"), List.of(), List.of(), Optional.of("a class is too new")),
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
                METHOD 4 Loader.load%28%29I
                RAN 4
                EVENT READ rates.csv Loader.load true Loader false
                SPAN
                RAN 4
                EVENT CLASS Entity
                INCOMPLETE too+new
                COMPLETE
                """);

        assertThat(TraceSpan.read(file))
                .containsExactly(
                        span("FirstTest", LOAD, OWN_READ),
                        new TraceSpan(
                                Set.of(),
                                List.of(Member.parse(LOAD)),
                                List.of(new TraceEvent(EventKind.CLASS, "Entity", "", true, "", false)),
                                Optional.of("too new")));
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
