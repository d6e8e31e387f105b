package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.byLibrary;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How far a class is charged along the code that it can call. FirstTest runs before LaterTest. */
class UsageAttributionTest {
    private static final String SOURCE = """
            class FirstTest { void test() { java.sql.DriverManager.getDrivers(); } void plain() {} }
            class LaterTest {
              static boolean cold;
              Shape shape;
              void plain() {}
              void stateful() { if (cold) { Object known = Entity.class; } }
              void makesFirst() { if (cold) { new Circle(); new Plot(); Steps.measure(null); } }
              void callsFirst() { if (cold) { shape.area(); Steps.make(); } }
              void onlyCalls() { if (cold) { shape.area(); } }
              void reflects() throws Exception { Class.forName("Any"); }
            }
            interface Shape { void area(); }
            class Round { public void area() {} }
            class Circle extends Round implements Shape {
              void roll() {} static void unit() {} public int hashCode() { return 1; }
            }
            class Square implements Shape { public void area() {} }
            class Plot { public void area() {} }
            class Steps {
              static void measure(Shape shape) { shape.area(); }
              static void make() { new Circle(); new Plot(); }
              static void later() { Runnable step = () -> {}; }
              static void save(Entity entity) { entity.validate(); new Entity(); }
            }
            class Settings {
              static String value = "";
              static void set() { value = "set"; }
              static void get() { if (value == null) { value = Defaults.load(); } }
            }
            class Defaults { static String load() { return parse(); } static String parse() { return ""; } }
            class Start { static { if (Math.abs(1) < 0) { Defaults.parse(); } } }
            @interface Table {}
            class Address {}
            @Table class Entity { Address address; void getName() {} void validate() {} }
            """;

    private static final String SHAPES = "Circle.<init>()V Round.<init>()V Round.area()V Circle.roll()V"
            + " Circle.hashCode()I Square.<init>()V Square.area()V Plot.<init>()V Plot.area()V"
            + " Steps.measure(LShape;)V Steps.make()V";
    private static final String PARSE = "Defaults.parse()Ljava/lang/String;";
    private static ProjectClasses classes;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(folder, SOURCE);
    }

    private static TraceSpan first(String methods, TraceEvent... events) {
        return span("FirstTest", ("FirstTest.test()V " + methods).strip(), events);
    }

    private static ClassUsage later(TraceSpan first, String methods, TraceEvent... events) {
        TraceAnalysis analysis = new TraceAnalysis(classes, Set.of("LaterTest"));
        analysis.add(List.of(first, span("LaterTest", methods, events)));
        return analysis.usageOf("LaterTest").orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"makesFirst", "callsFirst"})
    void aVirtualCallLeadsOnlyToTheSubtypesThatTheClassCanMakeAndTheJdkMayCallTheirOverrides(String method) {
        assertThat(methods(later(first(SHAPES), "LaterTest." + method + "()V")))
                .contains("Circle.<init>", "Round.area", "Circle.hashCode")
                .doesNotContain("Circle.roll", "Square.<init>", "Square.area", "Plot.area");
    }

    @ParameterizedTest
    @CsvSource({"Circle.<init>()V, true", "Circle.roll()V, true", "Circle.unit()V, false"})
    void aClassThatUsedAnObjectIsChargedWithItsMakingAndItsVirtualCalls(String used, boolean charged) {
        List<String> methods = methods(later(first(SHAPES), "LaterTest.onlyCalls()V " + used));

        assertThat(methods.contains("Circle.<init>")).isEqualTo(charged);
        assertThat(methods.contains("Round.area")).isEqualTo(charged);
    }

    @ParameterizedTest
    @CsvSource({"Settings.set()V, true", "Settings.get()V, false", "Settings.<clinit>()V, false"})
    void aFallbackThatNeverRanCountsIfAnotherMethodHadSetItsField(String earlier, boolean charged) {
        assertThat(methods(later(first(earlier), "Settings.get()V")).contains("Defaults.parse"))
                .isEqualTo(charged);
    }

    @Test
    void aLambdaCountsAsTheMethodThatHoldsIt() {
        assertThat(methods(later(first(""), "Steps.lambda$later$0()V"))).containsExactly("Steps.later");
    }

    @Test
    void aClassThatRanAnInitialiserItselfIsChargedOnlyWithWhatThatReallyDid() {
        assertThat(methods(later(first(PARSE), "Start.<clinit>()V"))).containsExactly("Start.<clinit>");
    }

    @Test
    void aClassUsesTheOwnersOfWhatItRanOrInvokedAndTheClassesThatThoseMethodsName() {
        assertThat(later(first(""), "Steps.make()V", byLibrary(EventKind.INVOKE, "Square.area"))
                        .classes())
                .contains("Steps", "Circle", "Plot", "Square")
                .doesNotContain("Entity");
    }

    @Test
    void reflectionOnAClassExtendsToItsAnnotationsAndUsesTheTypesOfItsMembers() {
        ClassUsage usage = later(first(""), "", byLibrary(EventKind.REFLECT, "Entity"));

        assertThat(usage.reflected()).containsExactlyInAnyOrder("LaterTest", "Entity", "Table");
        assertThat(usage.classes()).contains("Entity", "Address");
    }

    @ParameterizedTest
    @CsvSource({"LaterTest.stateful()V, true", "Steps.save(LEntity;)V, false"})
    void earlierReflectionOnAUsedClassCountsOnlyForAClassThatSharesState(String method, boolean charged) {
        ClassUsage usage = later(first("", byLibrary(EventKind.REFLECT, "Entity")), method);

        assertThat(usage.reflected().contains("Entity")).isEqualTo(charged);
    }

    @Test
    void aClassThatReflectsIsChargedWithTheMethodsThatOnlyReflectionCanHaveCalled() {
        ClassUsage usage = later(
                first(
                        "Entity.<init>()V Entity.getName()V Entity.validate()V Steps.save(LEntity;)V",
                        byLibrary(EventKind.REFLECT, "Entity"),
                        byLibrary(EventKind.REFLECT, "Square"),
                        byLibrary(EventKind.LOAD, "Plot")),
                "LaterTest.reflects()V");

        assertThat(methods(usage)).containsExactly("Entity.<init>", "Entity.getName", "LaterTest.reflects");
        assertThat(usage.reflected()).contains("Entity", "Square");
        assertThat(usage.classes()).doesNotContain("Plot");
    }

    @Test
    void aReadCountsForTheMethodThatMadeItAndNotForItsWholeClass() {
        TraceEvent read = new TraceEvent(EventKind.READ, "a.csv", "Steps.later", true, "Steps", false);

        assertThat(later(first(SHAPES + " Steps.later()V", read), "LaterTest.callsFirst()V")
                        .events())
                .isEmpty();
    }

    @Test
    void aClassThatComesAcrossAnothersFileOrServerSharesState() {
        TraceEvent read = byLibrary(EventKind.READ, "library.conf");

        assertThat(later(first("", read), "LaterTest.plain()V", byLibrary(EventKind.SHARED, ""))
                        .events())
                .containsExactly(read);
    }

    @Test
    void aPropertyThatOneClassLookedUpCountsForEveryLaterClassButItsOwnReadDoesNot() {
        TraceEvent property = new TraceEvent(EventKind.PROPERTY, "mode", "FirstTest.plain", true, "FirstTest", false);
        TraceEvent read = new TraceEvent(EventKind.READ, "a.csv", "FirstTest.plain", true, "FirstTest", false);

        assertThat(later(span("FirstTest", "FirstTest.plain()V", property, read), "LaterTest.plain()V")
                        .events())
                .containsExactly(property);
    }

    @Test
    void aClassThatOnlyLooksAnotherUpIsChargedWithItsInitialiser() {
        assertThat(methods(later(first("Start.<clinit>()V"), "", byLibrary(EventKind.CLASS, "Start"))))
                .containsExactly("Start.<clinit>");
    }
}
