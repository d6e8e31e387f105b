package dev.scope.internal.execution;

import dev.scope.internal.execution.ClassAttempt.End;
import dev.scope.internal.support.protocol.LedgerEntry;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.TestOutcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Reads a ledger: the file to which the agent in one fork logs each class and test. It can be read while it grows, or
 * after the fork has ended.
 */
public final class ForkLedger {
    /** Stands for the failures that Surefire reported and that no test of the ledger accounts for. */
    static final TestResult ONLY_REPORTED =
            new TestResult("execution", TestOutcome.ERROR, 0, "Surefire reported a failure outside any test");

    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final boolean surefireReruns;
    private final Map<String, ClassState> classes = new LinkedHashMap<>();
    private final Set<ClassState> pending = new LinkedHashSet<>();
    private final StringBuilder line = new StringBuilder();
    private final List<Long> orphans = new ArrayList<>();
    private long position;
    private long pid;
    private long started;
    private long latest;
    private int round;
    private int failures;
    private int reportedFailures;
    private boolean reportedPass;
    private boolean providing;
    private boolean cancelled;
    private Optional<String> damage = Optional.empty();

    private static final class ClassState {
        private final String name;
        private final Map<String, Map<Integer, TestResult>> roundsById = new LinkedHashMap<>();
        private final Set<String> aliases = new HashSet<>();
        private int expected;
        private int open;
        private long since;
        private long millis;
        private boolean begun;
        private boolean cancelled;

        ClassState(String name) {
            this.name = name;
        }

        List<TestResult> tests() {
            return roundsById.values().stream()
                    .flatMap(rounds -> rounds.values().stream().reduce(TestResult::then).stream())
                    .toList();
        }
    }

    /** A test class that is running, and when it started, in milliseconds since the epoch. */
    public record Running(String name, long since) {}

    /**
     * Creates a reader that has read nothing yet.
     *
     * @param surefireReruns whether Surefire reruns failed tests. If so, a failure and a pass with the same id in a
     *     later round are one flaky test; if not, they are two tests
     */
    public ForkLedger(Path file, boolean surefireReruns) {
        this.file = file;
        this.surefireReruns = surefireReruns;
    }

    /** Reads the lines that have been completed since the last call. */
    public void readNewLines() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(position);
            byte[] bytes = new byte[BUFFER];
            for (int count = in.read(bytes); count > 0; count = in.read(bytes)) {
                position += count;
                for (int i = 0; i < count; i++) {
                    if (bytes[i] == '\n') {
                        parse(line.toString());
                        line.setLength(0);
                    } else {
                        line.append((char) bytes[i]);
                    }
                }
            }
        }
    }

    private void parse(String entry) {
        try {
            List<String> words = Line.decode(entry);
            latest = Long.parseLong(words.get(0));
            parse(LedgerEntry.valueOf(words.get(1)), words.subList(2, words.size()));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            damage = Optional.of("a line is damaged");
        }
    }

    private void parse(LedgerEntry kind, List<String> fields) {
        switch (kind) {
            case FORK -> {
                pid = Long.parseLong(fields.get(0));
                started = latest;
            }
            case EXPECT -> pending(fields.get(0)).expected++;
            case BEGIN -> begin(pending(fields.get(0)));
            case END -> end(classNamed(fields.get(0)));
            case END_ALL -> endAll();
            case NEXT_ROUND -> round++;
            case ALIAS -> classNamed(fields.get(0)).aliases.add(fields.get(1));
            case TEST -> test(classNamed(fields.get(0)), fields.subList(1, fields.size()));
            case CANCEL -> {
                classNamed(fields.get(0)).cancelled = true;
                cancelled = true;
            }
            case REPORTED_FAILURE -> reportedFailures++;
            case ORPHAN -> orphans.add(Long.valueOf(fields.get(0)));
            case PROVIDER_STARTED -> providing = true;
            case PROVIDER_RETURNED -> providing = false;
            case REPORTED_PASS -> reportedPass = true;
            case UNRELIABLE -> damage = Optional.of(String.join(" ", fields));
        }
    }

    private ClassState classNamed(String name) {
        return classes.computeIfAbsent(name, ClassState::new);
    }

    private ClassState pending(String name) {
        pending.add(classNamed(name));
        return classNamed(name);
    }

    private void begin(ClassState state) {
        state.begun = true;
        state.expected = Math.max(0, state.expected - 1);
        if (state.open++ == 0) {
            state.since = latest;
        }
    }

    private void end(ClassState state) {
        if (state.open > 0 && --state.open == 0) {
            state.millis += Math.max(0, latest - state.since);
        }
    }

    private void endAll() {
        for (ClassState state : pending) {
            state.expected = 0;
            state.open = Math.min(1, state.open);
            end(state);
        }
        pending.clear();
        round++;
    }

    private void test(ClassState state, List<String> fields) {
        TestResult result = new TestResult(
                fields.get(1), TestOutcome.valueOf(fields.get(2)), Long.parseLong(fields.get(3)), fields.get(4));
        failures += result.failed() ? 1 : 0;
        String id = surefireReruns ? fields.get(0) : String.valueOf(state.roundsById.size());
        state.roundsById.computeIfAbsent(id, first -> new TreeMap<>()).merge(round, result, TestResult::worse);
    }

    public Path folder() {
        return file.resolveSibling("");
    }

    /** Returns when the fork last wrote to this ledger, in milliseconds since the epoch. */
    public long lastWritten() {
        return file.toFile().lastModified();
    }

    /** Returns the ids of the processes that the fork left behind when Surefire told it to exit. */
    public List<Long> orphans() {
        return List.copyOf(orphans);
    }

    /** Returns the fork's process id, or 0 until the line that states it has been read. */
    public long pid() {
        return pid;
    }

    /** Returns when the fork started, in milliseconds since the epoch, like every point in time in this class. */
    public long started() {
        return started;
    }

    public long latest() {
        return latest;
    }

    public Optional<Running> longestRunning() {
        return pending.stream()
                .filter(state -> state.open > 0)
                .map(state -> new Running(state.name, state.since))
                .min(Comparator.comparingLong(Running::since));
    }

    boolean sawTests() {
        return classes.values().stream().anyMatch(state -> !state.roundsById.isEmpty());
    }

    /** Returns why nothing can be concluded from this ledger, or empty if it is reliable. */
    Optional<String> whyUnreliable() {
        boolean missedTests = (reportedPass || reportedFailures > 0) && !sawTests();
        return damage.map(why -> "the ledger failed (" + why + ")")
                .or(() -> missedTests ? Optional.of(AttemptLedgers.UNKNOWN_PROVIDER) : Optional.empty());
    }

    /**
     * Returns whether the test provider started and never returned. This reveals a lost fork that older Surefire
     * versions do not report under {@code testFailureIgnore}.
     */
    boolean endedEarly() {
        return providing;
    }

    boolean cancelled() {
        return cancelled;
    }

    /**
     * Returns the classes that started, by name. A class with a failure outside its own run, as in a suite's set-up,
     * counts as started.
     */
    Map<String, ClassAttempt> classAttempts(boolean userCanStop) {
        Map<String, ClassAttempt> runs = new TreeMap<>();
        for (ClassState state : classes.values()) {
            if (!state.name.isEmpty() && (state.begun || state.tests().stream().anyMatch(TestResult::failed))) {
                End end = state.open > 0 || state.expected > 0 ? End.INTERRUPTED : End.FINISHED;
                long millis = state.millis + (state.open > 0 ? Math.max(0, latest - state.since) : 0);
                runs.put(
                        state.name,
                        new ClassAttempt(
                                userCanStop && state.cancelled ? End.CANCELLED : end,
                                millis,
                                state.tests(),
                                state.aliases));
            }
        }
        return runs;
    }

    List<TestResult> failuresOutsideClasses() {
        List<TestResult> failuresOutsideClasses = new ArrayList<>(classNamed("").tests());
        failuresOutsideClasses.removeIf(test -> !test.failed());
        if (reportedFailures > failures) {
            failuresOutsideClasses.add(ONLY_REPORTED);
        }
        return failuresOutsideClasses;
    }
}
