package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.by;
import static dev.scope.internal.footprint.recording.Traces.byLibrary;
import static dev.scope.internal.footprint.recording.Traces.in;
import static dev.scope.internal.footprint.recording.Traces.later;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static dev.scope.internal.footprint.recording.Traces.subjects;
import static dev.scope.internal.footprint.recording.Traces.withLibrary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What LaterTest shares with FirstTest, which runs before it, through scopes, libraries and reflection. */
class UsageAttributionTest {
    private static final String SOURCE = """
            class FirstTest {}
            class LaterTest { void plain() {} int usesRates() { return Rates.RATE; } Object namesEntity() { return Entity.class; } }
            class Rates { static final int RATE = Loader.load(); }
            class Loader { static int load() { return 1; } static void other() {} }
            class Steps { static void make() { new Plugin(); } static void later() { Runnable step = () -> {}; } }
            class Plugin implements Runnable { public void run() { Loader.load(); } }
            @interface Table {}
            class Address {}
            @Table class Entity { Address address; void getName() {} }
            """;

    private static final String LOAD = "Loader.load()I";
    private static final TraceEvent READ = by("Loader.load", EventKind.READ, "rates.csv");
    private static ProjectClasses classes;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(folder, SOURCE);
    }

    private static TraceEvent handed(String scope) {
        return TraceEvent.of(EventKind.SCOPE, scope);
    }

    @ParameterizedTest
    @CsvSource({"LaterTest.usesRates()I, true", "LaterTest.plain()V, false"})
    void anInitialiserCountsWithAllThatItDidForTheClassesThatUseItsClass(String method, boolean counts) {
        ClassUsage usage = later(
                classes,
                in(span("FirstTest", "Rates.<clinit>()V " + LOAD, READ), "INITIALISER Rates"),
                span("FirstTest", "Loader.other()V"),
                span("LaterTest", method));

        Sharing expected = counts ? new Sharing("a static initialiser", "FirstTest") : null;
        assertThat(usage.methods().get(Member.parse(LOAD))).isEqualTo(expected);
        assertThat(usage.events().get(READ)).isEqualTo(expected);
        assertThat(methods(usage)).doesNotContain("Loader.other");
    }

    @ParameterizedTest
    @CsvSource({"SPRING_CONTEXT 1, Loader.load", "SPRING_CONTEXT 2, Loader.load Loader.other", "SPRING_CONTEXT 3, ''"})
    void aClassSharesTheScopesThatItWasHandedAndThoseThatTheyWereHanded(String scope, String expected) {
        ClassUsage usage = later(
                classes,
                in(span("FirstTest", LOAD), "SPRING_CONTEXT 1"),
                in(span("FirstTest", "Loader.other()V", handed("SPRING_CONTEXT 1")), "SPRING_CONTEXT 2"),
                span("LaterTest", "", handed(scope)));

        assertThat(String.join(" ", methods(usage))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"Entity.getName, true", "Entity.getName Entity.<init>, false"})
    void aLibraryMayKeepWhatAnExpressionGotFromABeanButNotFromAnEntity(String invoked, boolean counts) {
        TraceEvent[] calls = Stream.of(invoked.split(" "))
                .map(method -> TraceEvent.of(EventKind.INVOKE, method))
                .toArray(TraceEvent[]::new);

        ClassUsage usage = later(
                classes,
                in(span("FirstTest", "Entity.<init>()V"), "SPRING_CONTEXT 1"),
                span("FirstTest", "Entity.getName()V", calls),
                span("LaterTest", "", handed("SPRING_CONTEXT 1")));

        assertThat(methods(usage).contains("Entity.getName")).isEqualTo(counts);
    }

    @Test
    void whatAClassDidItselfIsNotSaidToBeShared() {
        ClassUsage usage =
                later(classes, in(span("FirstTest", LOAD), "STORE key"), span("LaterTest", LOAD, handed("STORE key")));

        assertThat(usage.methods()).containsExactly(Map.entry(Member.parse(LOAD), Sharing.NONE));
    }

    @Test
    void aClassIsNotSaidToHaveRunWhatRanBesideIt() {
        ClassUsage usage = later(
                classes, span("FirstTest LaterTest", LOAD + " Loader.other()V"), span("LaterTest", "Loader.other()V"));

        assertThat(usage.methods().get(Member.parse(LOAD)).attribute("ran Loader.load"))
                .isEqualTo("ran at the same time as FirstTest, and one of the running classes ran Loader.load");
        assertThat(usage.methods()).containsEntry(Member.parse("Loader.other()V"), Sharing.NONE);
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "PROCESS", "CONNECT"})
    void whatALibraryMayHaveKeptCountsOnlyForTheClassesThatRunIt(EventKind kind) {
        TraceSpan first = span("FirstTest", LOAD, byLibrary(kind, "kept"), by("Loader.load", kind, "own"));

        assertThat(subjects(later(classes, first, withLibrary(span("LaterTest", ""))), kind))
                .containsExactly("kept");
        assertThat(subjects(later(classes, first, span("LaterTest", "")), kind)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Plugin, UNKNOWN,      true,  Loader.load Plugin.<init> Plugin.run",
        "Plugin, DECLARATIONS, true,  Loader.load Plugin.<init> Plugin.run",
        "Plugin, UNKNOWN,      false, ''",
        "Entity, UNKNOWN,      true,  Entity.<init> Entity.getName",
        "Entity, DECLARATIONS, true,  ''"
    })
    void aLibraryMayKeepWhatItGotFromAClassThatItBuiltByName(
            String type, Purpose purpose, boolean built, String expected) {
        TraceSpan first = span(
                "FirstTest",
                "Plugin.<init>()V Plugin.run()V Entity.<init>()V Entity.getName()V Loader.other()V " + LOAD,
                new TraceEvent(EventKind.CLASS, type, "", "org.example.Library", purpose, Set.of(Traces.LIBRARY)),
                TraceEvent.of(EventKind.INVOKE, built ? type + ".<init>" : "Loader.other"));

        assertThat(String.join(" ", methods(later(classes, first, withLibrary(span("LaterTest", ""))))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"LaterTest.namesEntity()Ljava/lang/Object;, true", "LaterTest.plain()V, false"})
    void earlierReflectionOnATypeCountsForItsUsers(String method, boolean counts) {
        ClassUsage usage = later(
                classes, span("FirstTest", "", byLibrary(EventKind.REFLECT, "Entity")), span("LaterTest", method));

        assertThat(subjects(usage, EventKind.REFLECT).contains("Entity")).isEqualTo(counts);
    }

    @Test
    void reflectionOnAClassExtendsToItsAnnotationsAndUsesTheTypesOfItsMembers() {
        ClassUsage usage = later(classes, span("LaterTest", "", byLibrary(EventKind.REFLECT, "Entity")));

        assertThat(subjects(usage, EventKind.REFLECT)).containsExactly("Entity", "LaterTest", "Table");
        assertThat(subjects(usage, EventKind.LOAD)).contains("Entity", "Address");
    }

    @Test
    void aClassUsesTheOwnersOfWhatItRanOrInvokedAndTheClassesThatThoseMethodsName() {
        ClassUsage usage =
                later(classes, span("LaterTest", "Steps.make()V", byLibrary(EventKind.INVOKE, "Loader.other")));

        assertThat(subjects(usage, EventKind.LOAD))
                .contains("Steps", "Plugin", "Loader")
                .doesNotContain("Entity");
    }

    @Test
    void aLambdaCountsAsTheMethodThatHoldsIt() {
        assertThat(methods(later(classes, span("LaterTest", "Steps.lambda$later$0()V"))))
                .containsExactly("Steps.later");
    }

    @Test
    void aPropertyThatOneClassLookedUpCountsForEveryLaterClass() {
        ClassUsage usage =
                later(classes, span("FirstTest", "", TraceEvent.of(EventKind.PROPERTY, "mode")), span("LaterTest", ""));

        assertThat(subjects(usage, EventKind.PROPERTY)).containsExactly("mode");
    }

    @Test
    void aClassHasAllThatItsJvmHadTakenFromTheLibrariesWhenItEnded() {
        TraceEvent earlier = TraceEvent.of(EventKind.LIBRARY_CLASS, "org/Pool.class");
        TraceEvent afterwards = TraceEvent.of(EventKind.LIBRARY_CLASS, "org/Queue.class");

        assertThat(later(
                                classes,
                                span("FirstTest", "", earlier),
                                span("LaterTest", ""),
                                span("FirstTest", "", afterwards))
                        .ofLibraries())
                .containsExactly(earlier);
    }
}
