package dev.scope.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.run.ClassRun.End;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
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
import java.util.stream.Stream;

/** Reads the ledger that the agent keeps in one fork, while it grows or after the fork has gone. */
public final class ForkLedger {
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final boolean surefireReruns;
    private final Map<String, Unit> units = new LinkedHashMap<>();
    private final Set<Unit> unsettled = new LinkedHashSet<>();
    private final StringBuilder line = new StringBuilder();
    private final List<Long> orphans = new ArrayList<>();
    private long position;
    private long pid;
    private long started;
    private long latest;
    private int failures;
    private int reportedFailures;
    private boolean reportedPass;
    private boolean providing;
    private boolean cancelled;
    private Optional<String> broken = Optional.empty();

    private static final class Unit {
        private final String name;
        private final Map<String, TestResult> tests = new LinkedHashMap<>();
        private final Set<String> aliases = new HashSet<>();
        private int expected;
        private int open;
        private long since;
        private long millis;
        private boolean begun;
        private boolean cancelled;

        Unit(String name) {
            this.name = name;
        }
    }

    /** A class that is running, and since when. */
    public record Running(String name, long since) {}

    /** With {@code surefireReruns}, a test that fails and then passes is flaky. Without, those are two tests. */
    public ForkLedger(Path file, boolean surefireReruns) {
        this.file = file;
        this.surefireReruns = surefireReruns;
    }

    /** Takes in the lines that have been completed since the last call. */
    public void catchUp() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(position);
            byte[] bytes = new byte[BUFFER];
            for (int count = in.read(bytes); count > 0; count = in.read(bytes)) {
                position += count;
                for (int i = 0; i < count; i++) {
                    if (bytes[i] == '\n') {
                        enter(line.toString());
                        line.setLength(0);
                    } else {
                        line.append((char) bytes[i]);
                    }
                }
            }
        }
    }

    private void enter(String entry) {
        try {
            List<String> words = Stream.of(entry.split(" ", -1))
                    .map(word -> URLDecoder.decode(word, UTF_8))
                    .toList();
            latest = Long.parseLong(words.get(0));
            enter(words.get(1), words.subList(2, words.size()));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            broken = Optional.of("a line is damaged");
        }
    }

    private void enter(String kind, List<String> fields) {
        switch (kind) {
            case "fork" -> {
                pid = Long.parseLong(fields.get(0));
                started = latest;
            }
            case "expect" -> unsettled(fields.get(0)).expected++;
            case "begin" -> begin(unsettled(fields.get(0)));
            case "end" -> end(unit(fields.get(0)));
            case "settle" -> settle();
            case "alias" -> unit(fields.get(0)).aliases.add(fields.get(1));
            case "test" -> test(unit(fields.get(0)), fields.subList(1, fields.size()));
            case "cancel" -> {
                unit(fields.get(0)).cancelled = true;
                cancelled = true;
            }
            case "reported-failure" -> reportedFailures++;
            case "orphan" -> orphans.add(Long.valueOf(fields.get(0)));
            case "providing" -> providing = true;
            case "provided" -> providing = false;
            case "reported-pass" -> reportedPass = true;
            default -> broken = Optional.of(String.join(" ", fields));
        }
    }

    private Unit unit(String name) {
        return units.computeIfAbsent(name, Unit::new);
    }

    private Unit unsettled(String name) {
        unsettled.add(unit(name));
        return unit(name);
    }

    private void begin(Unit unit) {
        unit.begun = true;
        unit.expected = Math.max(0, unit.expected - 1);
        if (unit.open++ == 0) {
            unit.since = latest;
        }
    }

    private void end(Unit unit) {
        if (unit.open > 0 && --unit.open == 0) {
            unit.millis += Math.max(0, latest - unit.since);
        }
    }

    private void settle() {
        for (Unit unit : unsettled) {
            unit.expected = 0;
            unit.open = Math.min(1, unit.open);
            end(unit);
        }
        unsettled.clear();
    }

    private void test(Unit unit, List<String> fields) {
        TestResult result = new TestResult(
                fields.get(1), TestResult.Kind.valueOf(fields.get(2)), Long.parseLong(fields.get(3)), fields.get(4));
        failures += result.failed() ? 1 : 0;
        unit.tests.merge(surefireReruns ? fields.get(0) : String.valueOf(unit.tests.size()), result, TestResult::then);
    }

    public Path folder() {
        return file.resolveSibling("");
    }

    /** The ids of the processes that the fork left behind when Surefire told it to exit. */
    public List<Long> orphans() {
        return List.copyOf(orphans);
    }

    /** Zero until the fork has said. */
    public long pid() {
        return pid;
    }

    /** In milliseconds since the epoch, as are all moments here. */
    public long started() {
        return started;
    }

    public long latest() {
        return latest;
    }

    public Optional<Running> longestRunning() {
        return unsettled.stream()
                .filter(unit -> unit.open > 0)
                .map(unit -> new Running(unit.name, unit.since))
                .min(Comparator.comparingLong(Running::since));
    }

    boolean sawTests() {
        return units.values().stream().anyMatch(unit -> !unit.tests.isEmpty());
    }

    /** Why nothing can be concluded from it, if so. */
    Optional<String> blindness() {
        boolean missedTests = (reportedPass || reportedFailures > 0) && !sawTests();
        return broken.map(why -> "the ledger failed (" + why + ")")
                .or(() -> missedTests ? Optional.of(Ledgers.UNKNOWN_PROVIDER) : Optional.empty());
    }

    /** Older Surefires keep quiet about a lost fork under {@code testFailureIgnore}. */
    boolean endedEarly() {
        return providing;
    }

    boolean cancelled() {
        return cancelled;
    }

    /** The classes that started. A failure outside a class's run, as in a suite's set-up, counts as its start. */
    Map<String, ClassRun> runs(boolean userCanStop) {
        Map<String, ClassRun> runs = new TreeMap<>();
        for (Unit unit : units.values()) {
            if (!unit.name.isEmpty()
                    && (unit.begun || unit.tests.values().stream().anyMatch(TestResult::failed))) {
                End end = unit.open > 0 || unit.expected > 0 ? End.INTERRUPTED : End.FINISHED;
                long millis = unit.millis + (unit.open > 0 ? Math.max(0, latest - unit.since) : 0);
                runs.put(
                        unit.name,
                        new ClassRun(
                                userCanStop && unit.cancelled ? End.CANCELLED : end,
                                millis,
                                List.copyOf(unit.tests.values()),
                                unit.aliases));
            }
        }
        return runs;
    }

    List<TestResult> strays() {
        List<TestResult> strays = new ArrayList<>(unit("").tests.values());
        strays.removeIf(test -> !test.failed());
        if (reportedFailures > failures) {
            strays.add(new TestResult(
                    "execution", TestResult.Kind.ERROR, 0, "Surefire reported a failure outside any test"));
        }
        return strays;
    }
}
