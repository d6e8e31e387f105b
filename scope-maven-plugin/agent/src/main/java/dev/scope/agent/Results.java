package dev.scope.agent;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Enters the results of single tests in the ledger. */
final class Results {
    private static final int MOST_TRACE = 8_000;

    private final Ledger ledger;
    private final Timeouts timeouts;

    /** A test that has started. Its id is the same when Surefire reruns it. */
    static final class Case {
        private final String unit;
        private final String id;
        private final String name;
        private final long start = System.nanoTime();

        /** The unit is the outermost class that it runs through, or empty if there is none. */
        Case(String unit, String id, String name) {
            this.unit = unit;
            this.id = id;
            this.name = name;
        }

        String unit() {
            return unit;
        }
    }

    Results(Ledger ledger, Timeouts timeouts) {
        this.ledger = ledger;
        this.timeouts = timeouts;
    }

    void passed(Case test) {
        enter(test, "PASSED", "");
    }

    void skipped(Case test) {
        enter(test, "SKIPPED", "");
    }

    void failed(Case test, Optional<Throwable> thrown) {
        enter(
                test,
                thrown.map(this::kind).orElse("ERROR"),
                thrown.map(Results::trace).orElse(""));
    }

    private String kind(Throwable thrown) {
        if (thrown instanceof AssertionError) {
            return "ASSERTION";
        }
        return timeouts.isTimeout(thrown) ? "TIMEOUT" : "ERROR";
    }

    private static String trace(Throwable thrown) {
        StringWriter trace = new StringWriter();
        try {
            thrown.printStackTrace(new PrintWriter(trace));
        } catch (RuntimeException e) {
            // A mocked exception cannot print itself.
            return thrown.getClass().getName();
        }
        return trace.getBuffer()
                .substring(0, Math.min(MOST_TRACE, trace.getBuffer().length()));
    }

    private void enter(Case test, String result, String trace) {
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - test.start);
        ledger.write("test", test.unit, test.id, test.name, result, Long.toString(millis), trace);
    }
}
