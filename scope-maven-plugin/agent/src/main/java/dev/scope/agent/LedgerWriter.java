package dev.scope.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.agent.recorder.Recorder;
import dev.scope.agent.recorder.TraceWriter;
import dev.scope.internal.support.protocol.LedgerEntry;
import dev.scope.internal.support.protocol.Line;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Writes the ledger, which is one fork's record of its tests. Each entry is a line of URL-encoded words: the time, the
 * kind and the fields. An entry reaches the operating system at once, so a crash loses nothing.
 */
final class LedgerWriter {
    // A stream and not a channel, which an interrupted test would close.
    private final OutputStream out;

    private final Optional<TraceWriter> trace;

    private LedgerWriter(OutputStream out, Optional<TraceWriter> trace) {
        this.out = out;
        this.trace = trace;
    }

    /** Creates this fork's ledger in the folder, and starts the recorder if the build records footprints. */
    static LedgerWriter open(File folder, Instrumentation instrumentation) throws IOException {
        String pid = ProcessIds.current();
        String name = pid + "-" + System.nanoTime();
        Optional<TraceWriter> trace = Recorder.start(folder, name, instrumentation);
        LedgerWriter ledger =
                new LedgerWriter(new FileOutputStream(new File(folder, name + LedgerEntry.FILE_SUFFIX)), trace);
        ledger.write(LedgerEntry.FORK, pid);
        return ledger;
    }

    /** Notes that the class has one more part to run, such as its tests for a second engine. */
    void expect(String testClass) {
        write(LedgerEntry.EXPECT, testClass);
    }

    void begin(String testClass) {
        trace.ifPresent(recording -> recording.begin(testClass));
        write(LedgerEntry.BEGIN, testClass);
    }

    void end(String testClass) {
        write(LedgerEntry.END, testClass);
        trace.ifPresent(recording -> recording.end(testClass));
    }

    /** Notes that the framework has finished all the classes that it had announced or begun. */
    void endAll() {
        write(LedgerEntry.END_ALL);
        trace.ifPresent(TraceWriter::endAll);
    }

    /** Notes that the test provider has returned, which also completes the trace. */
    void providerReturned() {
        write(LedgerEntry.PROVIDER_RETURNED);
        trace.ifPresent(TraceWriter::complete);
    }

    /** Notes that the framework left out tests of the class because it was told to stop. */
    void cancel(String testClass) {
        write(LedgerEntry.CANCEL, testClass);
    }

    /** Notes another name under which reports may show tests of the class. */
    void alias(String testClass, String name) {
        write(LedgerEntry.ALIAS, testClass, name);
    }

    /**
     * Notes that the ledger may lack something, so that nothing is concluded from it. Halts the JVM if even that cannot
     * be written.
     */
    void markUnreliable(Throwable cause) {
        try {
            write(LedgerEntry.UNRELIABLE, String.valueOf(cause));
        } catch (UncheckedIOException e) {
            // Nobody can be told, and a ledger that silently lacks a failure could have it retried away.
            Runtime.getRuntime().halt(1);
        }
    }

    synchronized void write(LedgerEntry kind, String... fields) {
        List<String> words = new ArrayList<>(Arrays.asList(Long.toString(System.currentTimeMillis()), kind.name()));
        Collections.addAll(words, fields);
        try {
            out.write(Line.encode(words).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
