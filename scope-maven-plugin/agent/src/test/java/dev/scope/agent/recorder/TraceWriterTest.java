package dev.scope.agent.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TraceWriterTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final TraceWriter trace = new TraceWriter(out, new MethodRegistry(), new RecorderConfig());

    private List<String> lines(String start) {
        return out.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith(start))
                .toList();
    }

    @Test
    void aRepeatedEventNeedsNoMoreStackWalksUntilItsClassEnds() {
        trace.begin("A");
        List<CallStack> stacks = Stream.generate(() -> trace.callersOf(EventKind.VARIABLE, "HOME"))
                .limit(1_000)
                .filter(Objects::nonNull)
                .toList();
        trace.end("A");

        assertThat(stacks).hasSizeLessThan(300).endsWith(CallStack.UNKNOWN).containsOnlyOnce(CallStack.UNKNOWN);
        assertThat(trace.callersOf(EventKind.VARIABLE, "HOME")).isNotNull().isNotSameAs(CallStack.UNKNOWN);
    }

    @Test
    void manyEventsAreWrittenBeforeTheirClassEndsAndNoneIsLost() {
        trace.begin("A");
        IntStream.range(0, 12_000)
                .forEach(i -> trace.runUnrecorded(name -> trace.note(EventKind.PROPERTY, name), "p" + i));
        assertThat(lines("EVENT")).hasSizeGreaterThan(10_000);

        trace.end("A");
        assertThat(lines("EVENT")).hasSize(12_000);
        assertThat(lines("SPAN").stream().skip(1)).containsOnly("SPAN A");
    }

    @Test
    void anEventIsWrittenUnderAllScopesThatWereOpen() {
        trace.begin("A");
        out.reset();
        trace.open("outer");
        trace.open("inner");
        trace.note(EventKind.PROPERTY, "both");
        trace.close("inner");
        trace.close("outer");
        trace.note(EventKind.PROPERTY, "none");
        trace.end("A");

        assertThat(List.of(out.toString(UTF_8).split("SPAN A")))
                .filteredOn(span -> span.contains("EVENT"))
                .map(span -> span.lines()
                        .filter(line -> line.matches("(SCOPES|EVENT).*"))
                        .toList())
                .containsExactlyInAnyOrder(
                        List.of("SCOPES inner outer", "EVENT PROPERTY both"), List.of("SCOPES", "EVENT PROPERTY none"));
    }

    @Test
    void aFailureOfTheRecorderReachesTheTraceAndNotTheTest() {
        trace.runUnrecorded(
                text -> {
                    throw new IOException(text);
                },
                "full");
        trace.complete();

        assertThat(lines("INCOMPLETE")).singleElement().asString().contains("full");
    }

    @Test
    void theRecordersOwnWorkIsNotRecordedAndMeetsNoSecurityManager() {
        List<Object> seen = new ArrayList<>();
        trace.runUnrecorded(
                manager -> {
                    trace.runUnrecorded(seen::add, "nested");
                    seen.add(Probes.unlessInRecorder(manager));
                },
                "manager");
        seen.add(Probes.unlessInRecorder("manager"));

        assertThat(seen).containsExactly(null, "manager");
    }
}
