package dev.scope.internal.execution;

import dev.scope.internal.support.protocol.LedgerEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ledgers of all forks of one attempt, which share a folder. */
public final class AttemptLedgers {
    public static final String UNKNOWN_PROVIDER = "Scope cannot follow the progress of its test provider";

    private final Path folder;
    private final boolean surefireReruns;
    private final Map<Path, ForkLedger> forks = new LinkedHashMap<>();

    public AttemptLedgers(Path folder, boolean surefireReruns) {
        this.folder = folder;
        this.surefireReruns = surefireReruns;
    }

    /** Returns the ledgers of the forks that have started since the last call, without reading them. */
    public List<ForkLedger> findNew() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<ForkLedger> found = new ArrayList<>();
            for (Path file : files.filter(file -> file.toString().endsWith(LedgerEntry.FILE_SUFFIX))
                    .sorted()
                    .toList()) {
                if (!forks.containsKey(file)) {
                    ForkLedger fork = new ForkLedger(file, surefireReruns);
                    forks.put(file, fork);
                    found.add(fork);
                }
            }
            return found;
        }
    }

    public void readNewLines() throws IOException {
        findNew();
        for (ForkLedger fork : forks.values()) {
            fork.readNewLines();
        }
    }

    public Collection<ForkLedger> forks() {
        return forks.values();
    }

    public boolean isEmpty() {
        return forks.isEmpty();
    }

    public boolean sawTests() {
        return forks.values().stream().anyMatch(ForkLedger::sawTests);
    }

    /** Returns why nothing can be concluded from these ledgers, or empty if all are reliable. */
    public Optional<String> whyUnreliable() {
        return forks.values().stream()
                .flatMap(fork -> fork.whyUnreliable().stream())
                .findFirst();
    }

    /**
     * Returns the attempt as far as the ledgers have been read.
     *
     * @param loss what Surefire or the watchdog knows of a lost fork
     * @param userCanStop whether {@code skipAfterFailureCount} is set
     */
    public Attempt attempt(AttemptPlan plan, Optional<String> loss, boolean userCanStop) {
        Map<String, ClassAttempt> runs = new TreeMap<>();
        forks.values()
                .forEach(fork -> fork.classAttempts(userCanStop)
                        .forEach((name, run) -> runs.merge(name, run, AttemptLedgers::both)));
        boolean stopped = userCanStop && forks.values().stream().anyMatch(ForkLedger::cancelled);
        boolean interrupted = forks.values().stream().anyMatch(ForkLedger::endedEarly)
                || runs.values().stream().anyMatch(run -> run.end() == ClassAttempt.End.INTERRUPTED);
        return new Attempt(
                plan,
                runs,
                forks.values().stream()
                        .flatMap(fork -> fork.failuresOutsideClasses().stream())
                        .toList(),
                loss.or(() -> interrupted ? Optional.of("its fork ended early") : Optional.empty()),
                stopped);
    }

    /** Joins two parts of one class's run, as two providers can each run some of its tests. */
    private static ClassAttempt both(ClassAttempt one, ClassAttempt other) {
        return new ClassAttempt(
                one.end() == ClassAttempt.End.FINISHED ? other.end() : one.end(),
                one.millis() + other.millis(),
                Stream.concat(one.tests().stream(), other.tests().stream()).toList(),
                Stream.concat(one.aliases().stream(), other.aliases().stream()).collect(Collectors.toSet()));
    }
}
