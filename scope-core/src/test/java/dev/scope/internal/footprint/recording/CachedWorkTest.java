package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.by;
import static dev.scope.internal.footprint.recording.Traces.later;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static dev.scope.internal.footprint.recording.Traces.subjects;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The rules for state outside all scopes. FirstTest has run every method that a row does not exclude, and LaterTest
 * follows.
 */
class CachedWorkTest {
    private static final String COMMON = """
            import java.util.*;
            class FirstTest {}
            class LaterTest {}
            class Loader { static String load() { return ""; } static void other() {} }
            """;

    @TempDir
    Path folder;

    /** The later class runs the given methods, which have no descriptors. */
    private ClassUsage usage(String source, String runLater, String... neverRun) throws IOException {
        ProjectClasses classes = CompiledClasses.of(folder, COMMON + source);
        List<Member> all = Stream.concat(
                        Stream.of("Loader"),
                        Pattern.compile("(?:class|interface) (\\w+)")
                                .matcher(source)
                                .results()
                                .map(type -> type.group(1)))
                .flatMap(type -> classes.parse(type, ClassReferences::of).code().keySet().stream()
                        .map(key -> new Member(type, key)))
                .toList();
        TraceSpan first = span(
                "FirstTest",
                "",
                by("Loader.load", EventKind.READ, "rates.csv"),
                by("Loader.other", EventKind.READ, "other.csv"));
        all.stream()
                .filter(method -> !List.of(neverRun).contains(method.name()))
                .forEach(first.ran()::add);
        TraceSpan second = span("LaterTest", "");
        all.stream()
                .filter(method -> List.of(runLater.split(" ")).contains(method.owner() + "." + method.name()))
                .forEach(second.ran()::add);
        return later(classes, first, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | Site.get              | static String v; static String get() { return v == null ? v = Loader.load() : v; }
            true  | Site.get Site.isCold  | static String v; static boolean isCold() { return v == null; } static void get() { if (isCold()) { v = Loader.load(); } }
            true  | Site.get Site.or      | static String v; static String or(String s) { return s == null ? Loader.load() : s; } static void get() { v = or(v); }
            true  | Site.get              | static final Map<Integer, String> M = new HashMap<>(); static void get() { M.computeIfAbsent(1, k -> Loader.load()); }
            true  | Site.get              | static final String[] A = new String[1]; static void get() { if (A[0] == null) { A[0] = Loader.load(); } }
            true  | Site.get              | String v; void get() { if (v == null) { v = Loader.load(); } }
            true  | Site.get              | static void get() { if (System.getProperty("v") == null) { System.setProperty("v", Loader.load()); } }
            true  | Site.get Site.<init>  | static final List<String> L = new ArrayList<>(); final List<String> own = L; void get() { if (own.isEmpty()) { own.add(Loader.load()); } }
            false | Site.get Site.<init>  | String v; void get() { if (v == null) { v = Loader.load(); } }
            false | Site.other            | static String v; static void other() {} static void get() { if (v == null) { v = Loader.load(); } }
            false | Site.get              | static final String V = "a".trim(); static void get() { if (V.isEmpty()) { Loader.load(); } }
            false | Site.get              | static final List<String> L = new ArrayList<>(); static void get() { if (L.isEmpty()) { Loader.load(); } }
            false | Site.get              | static final List<String> L = List.of(); static void get() { if (L.isEmpty()) { L.add(Loader.load()); } }
            false | Site.get              | static final List<String> L = new ArrayList<>(); static void add() { L.add(""); } static void get() { if (L == null) { Loader.load(); } }
            false | Site.get              | static int last; static void get(boolean cold) { last = 1; if (cold) { Loader.load(); } }
            """)
    void aClassSharesTheFillingOfACacheThatDecidedItsPath(boolean shares, String runLater, String members)
            throws IOException {
        ClassUsage usage = usage("class Site { " + members + " }", runLater);

        assertThat(usage.methods().get(Member.parse("Loader.load()Ljava/lang/String;")))
                .isEqualTo(shares ? new Sharing("cached state", "FirstTest") : null);
        assertThat(subjects(usage, EventKind.READ)).isEqualTo(shares ? List.of("rates.csv") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"'', true", "set, false"})
    void aFallbackThatNeverRanCountsIfAnotherMethodHadSetItsField(String notRun, boolean counts) throws IOException {
        String source =
                "class Site { static String v; static void set() { v = \"\"; } static void get() { if (v == null) { v = Loader.load(); } } }";

        assertThat(methods(usage(source, "Site.get", "load", notRun)).contains("Loader.load"))
                .isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource({"Site.use, true", "Site.use Site.<init>, false", "Site.unit, false"})
    void aClassThatUsesAnObjectWhichItDidNotBuildSharesItsConstructors(String runLater, boolean counts)
            throws IOException {
        String source = "class Site { Site() { Loader.load(); } void use() {} static void unit() {} }";

        assertThat(methods(usage(source, runLater)).contains("Loader.load")).isEqualTo(counts);
    }

    @Test
    void aVirtualCallLeadsOnlyToTheSubtypesThatTheFillingCanMakeAndTheJdkMayCallTheirOverrides() throws IOException {
        String source = """
                class Site { static Shape v; static void get() { if (v == null) { v = new Circle(); v.area(); } } }
                interface Shape { void area(); }
                class Round { public void area() {} }
                class Circle extends Round implements Shape { void roll() {} public int hashCode() { return 1; } }
                class Square implements Shape { public void area() {} }
                """;

        assertThat(methods(usage(source, "Site.get")))
                .contains("Circle.<init>", "Round.area", "Circle.hashCode")
                .doesNotContain("Circle.roll", "Square.<init>", "Square.area");
    }

    /** A library has inspected the shared module, and calls its method through generated code. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | String load() { return Loader.load(); }
            true  | @Provides String url() { return Loader.load(); } static class User { void other() { new Module().url(); } }
            false | String url() { return Loader.load(); } static class User { void other() { new Module().url(); } }
            """)
    void aMethodOfASharedObjectMayHaveBeenCalledByName(boolean shares, String members) throws IOException {
        ProjectClasses classes = CompiledClasses.of(
                folder,
                COMMON + "class Module { " + members
                        + " } @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Provides {}");
        TraceSpan first =
                span("FirstTest", "Loader.load()Ljava/lang/String;", TraceEvent.of(EventKind.REFLECT, "Module"));
        Stream.of("Module", "Module$User")
                .filter(classes::has)
                .flatMap(type -> classes.parse(type, ClassReferences::of).code().keySet().stream()
                        .map(key -> new Member(type, key)))
                .forEach(first.ran()::add);

        ClassUsage usage = later(
                classes,
                Traces.in(span("FirstTest", "Module.<init>()V"), "STORE injector"),
                first,
                span("LaterTest", "", TraceEvent.of(EventKind.SCOPE, "STORE injector")));

        assertThat(methods(usage).contains("Loader.load")).isEqualTo(shares);
    }

    @ParameterizedTest
    @CsvSource({"implements org.example.Migration, true", "implements Runnable, false"})
    void aLibraryMayHaveKeptWhatAnotherObjectOfTheSameTypeGaveIt(String supertype, boolean shares) throws IOException {
        ProjectClasses classes = CompiledClasses.of(
                folder,
                COMMON + "class Site " + supertype + " { public void run() { Loader.load(); } }",
                "interface org.example.Migration");

        ClassUsage usage = later(
                classes,
                span("FirstTest", "Site.<init>()V Site.run()V Loader.load()Ljava/lang/String;"),
                span("LaterTest", "Site.<init>()V"));

        assertThat(methods(usage).contains("Loader.load")).isEqualTo(shares);
    }
}
