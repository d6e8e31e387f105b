package dev.scope.internal.footprint.recording;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.coverage.ProbeHits;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.Purpose;
import dev.scope.internal.support.protocol.ScopeKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A stretch of a trace: what a JVM did while the same test classes were running, and the same scopes were open.
 *
 * @param running the binary names of the running test classes; empty before, between and after them
 * @param libraries the libraries whose code ran
 * @param incomplete why the span may lack something, or empty if it is complete
 */
public record TraceSpan(
        Set<String> running,
        Set<Scope> scopes,
        Set<String> libraries,
        List<Member> ran,
        List<TraceEvent> events,
        List<ProbeHits> probes,
        Optional<String> incomplete) {
    static TraceSpan empty(Set<String> running) {
        return new TraceSpan(
                running,
                new HashSet<>(),
                new HashSet<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                Optional.empty());
    }

    /** Returns this span as if only the given class had been running. */
    public TraceSpan under(String testClass) {
        return new TraceSpan(Set.of(testClass), scopes, libraries, ran, events, probes, incomplete);
    }

    TraceSpan asIncomplete(String cause) {
        return new TraceSpan(running, scopes, libraries, ran, events, probes, Optional.of(cause));
    }

    boolean isIn(ScopeKind kind) {
        return scopes.stream().anyMatch(scope -> scope.kind() == kind);
    }

    /** Reads the trace of one JVM. The trace of a lost fork, or a damaged one, is marked incomplete from its start. */
    public static List<TraceSpan> read(Path file) throws IOException {
        Parser parser = new Parser();
        try (Stream<String> lines = Files.lines(file)) {
            lines.forEach(line -> parser.parse(Line.decode(line)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NullPointerException e) {
            parser.complete = false;
        }
        if (!parser.complete) {
            parser.spans.add(0, empty(Set.of()).asIncomplete("its JVM did not finish"));
        }
        return parser.spans;
    }

    private static final class Parser {
        private final List<TraceSpan> spans = new ArrayList<>();
        private final Map<String, Member> methods = new HashMap<>();
        private final Map<TraceEvent, TraceEvent> known = new HashMap<>();
        private boolean complete;

        void parse(List<String> words) {
            List<String> rest = words.subList(1, words.size());
            int last = spans.size() - 1;
            switch (TraceEntry.valueOf(words.get(0))) {
                case SPAN -> spans.add(empty(Set.copyOf(rest)));
                case SCOPES -> rest.forEach(scope -> spans.get(last).scopes.add(Scope.parse(scope)));
                case LIBRARIES -> spans.get(last).libraries.addAll(rest);
                case METHOD -> methods.put(rest.get(0), Member.parse(rest.get(1)));
                case RAN -> rest.forEach(number -> spans.get(last).ran.add(requireNonNull(methods.get(number))));
                case PROBES -> spans.get(last).probes.add(hits(rest));
                case INCOMPLETE -> spans.set(last, spans.get(last).asIncomplete(rest.get(0)));
                case COMPLETE -> complete = true;
                case EVENT -> spans.get(last).events.add(known.computeIfAbsent(event(rest), same -> same));
            }
        }

        private static ProbeHits hits(List<String> words) {
            return new ProbeHits(
                    words.get(0),
                    Long.parseLong(words.get(1)),
                    Integer.parseInt(words.get(2)),
                    BitSet.valueOf(Base64.getDecoder().decode(words.get(3))));
        }

        private static TraceEvent event(List<String> words) {
            EventKind kind = EventKind.valueOf(words.get(0));
            String subject = TraceEvent.namesAClass(kind) ? words.get(1).replace('.', '/') : words.get(1);
            return words.size() == 2
                    ? TraceEvent.of(kind, subject)
                    : new TraceEvent(
                            kind,
                            subject,
                            words.get(2),
                            words.get(3),
                            Purpose.valueOf(words.get(4)),
                            Set.copyOf(words.subList(5, words.size())));
        }
    }
}
