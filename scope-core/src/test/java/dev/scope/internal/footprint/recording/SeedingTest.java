package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.later;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** FirstTest and LaterTest run the same fixture, and only the first finds anything to do. */
class SeedingTest {
    private static final String COMMON = """
            class FirstTest {}
            class LaterTest {}
            class Api { void create() {} }
            class Http {
                static int send(java.net.HttpURLConnection request) {
                    try { return request.getResponseCode(); } catch (java.io.IOException e) { throw new Error(e); }
                }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | if (Http.send(null) == 404) { Http.send(null); }
            true  | if (Http.send(null) == 404) { new java.net.URL("").openStream(); }
            true  | try { new java.net.URL("").openStream(); } catch (java.io.IOException e) { Http.send(null); }
            true  | java.util.Optional.of(Http.send(null)).orElseGet(() -> Http.send(null));
            true  | if (Http.send(null) == 200) { return; } Http.send(null);
            true  | if (System.getProperty("token") == null) { Http.send(null); }
            false | if (System.getProperty("token") == null) { System.gc(); } Http.send(null);
            false | Http.send(null); Http.send(null);
            false | if (Http.send(null) != 200) { throw new Error(); }
            false | if (System.nanoTime() > 0) { Http.send(null); }
            """)
    void aFixtureSharesEarlierRequestsIfLastingStateDecidesWhetherItSendsOne(
            boolean shares, String fixture, @TempDir Path folder) throws IOException {
        ProjectClasses classes = CompiledClasses.ofTests(
                folder, COMMON + "class Fixture { static void prepare() throws Exception { " + fixture + " } }");
        String both = "Fixture.prepare()V Http.send(Ljava/net/HttpURLConnection;)I";

        ClassUsage usage = later(
                classes,
                span(
                        "FirstTest",
                        both + " Fixture.lambda$prepare$0()Ljava/lang/Integer; Api.create()V",
                        TraceEvent.of(EventKind.INVOKE, "Api.create")),
                span("LaterTest", both));

        assertThat(methods(usage).contains("Api.create")).isEqualTo(shares);
    }

    @Test
    void aRequestThatAMemoisedFunctionSentCountsWithItsAnswer(@TempDir Path folder) throws IOException {
        ProjectClasses classes = CompiledClasses.ofTests(
                folder,
                COMMON
                        + "class Fixture { static final ThreadLocal<Integer> TOKEN = ThreadLocal.withInitial(Fixture::login);"
                        + " static int login() { return Http.send(null); } static void prepare() { TOKEN.get(); } }");

        ClassUsage usage = later(
                classes,
                Traces.in(span("FirstTest", "Fixture.<clinit>()V"), "INITIALISER Fixture"),
                span(
                        "FirstTest",
                        "Fixture.prepare()V Fixture.login()I Http.send(Ljava/net/HttpURLConnection;)I Api.create()V",
                        TraceEvent.of(EventKind.INVOKE, "Api.create")),
                span("LaterTest", "Fixture.prepare()V"));

        assertThat(methods(usage)).contains("Api.create");
    }

    /** FirstTest has seeded the database, and the library behind it called Row.slug. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | if (!db.isClosed()) { db.commit(); }
            true  | if (!done) { db.commit(); done = true; }
            true  | if (!db.isClosed()) { save(); }
            false | db.commit(); if (db.isClosed()) { throw new Error(); }
            false | db.commit();
            """)
    void seedingThatWasLeftOutIncludesWhatTheLibraryCalledBack(boolean shares, String fixture, @TempDir Path folder)
            throws IOException {
        ProjectClasses classes = CompiledClasses.of(
                folder,
                COMMON
                        + "class Row { void slug() {} } class Fixture { static boolean done;"
                        + " static void save() throws Exception { java.sql.Connection db = null; db.commit(); } static void prepare() throws Exception { java.sql.Connection db = null; "
                        + fixture + " } }");

        ClassUsage usage = later(
                classes,
                span(
                        "FirstTest",
                        "Fixture.prepare()V Row.slug()V" + (fixture.contains("save") ? " Fixture.save()V" : ""),
                        TraceEvent.of(EventKind.INVOKE, "Row.slug")),
                span("LaterTest", "Fixture.prepare()V"));

        assertThat(methods(usage).contains("Row.slug")).isEqualTo(shares);
    }
}
