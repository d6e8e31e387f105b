package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.ForkLedger;
import dev.scope.internal.support.text.Escape;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends the forks of one attempt that exceed a time limit, after taking a thread dump of each. */
final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final long POLL_MILLIS = 250;

    /**
     * The seconds added to the class timeout while no class runs, to allow for starting a JVM and finding its tests.
     */
    private static final long EXTRA_SECONDS_BETWEEN_CLASSES = 60;

    private final SupervisionRequest request;
    private final Path folder;
    private final int classTimeout;
    private final Thread thread = new Thread(this::watch, "scope-watchdog");
    private final List<String> losses = new CopyOnWriteArrayList<>();
    private final List<String> notes = new CopyOnWriteArrayList<>();

    Watchdog(SupervisionRequest request, Path folder) {
        this.request = request;
        this.folder = folder;
        this.classTimeout = request.options().debugging() ? 0 : request.classTimeout();
    }

    void start() {
        if (classTimeout > 0 || request.options().forkTimeout() > 0) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void watch() {
        AttemptLedgers ledgers = new AttemptLedgers(folder, false);
        List<ForkLedger> watched = new ArrayList<>();
        try {
            while (true) {
                Thread.sleep(POLL_MILLIS);
                watched.addAll(ledgers.findNew());
                for (ForkLedger ledger : List.copyOf(watched)) {
                    if (!check(ledger)) {
                        watched.remove(ledger);
                    }
                }
            }
        } catch (InterruptedException | ClosedByInterruptException e) {
            LOG.debug("The attempt has ended");
        } catch (IOException e) {
            LOG.warn("Scope's watchdog stopped: {}", Escape.console(e.toString()));
        }
    }

    /** Ends the fork if it is overdue, and returns whether it still needs watching. */
    private boolean check(ForkLedger ledger) throws IOException, InterruptedException {
        Optional<String> overdue = overdue(ledger);
        Optional<Fork> fork = Fork.of(ledger);
        if (fork.isEmpty() || overdue.isEmpty()) {
            return fork.isPresent() || ledger.pid() == 0;
        }
        Path dump = folder.resolve("threads-" + ledger.pid() + ".txt");
        String note = fork.get().dumpThreads(dump)
                ? "the hung fork's threads are in " + request.shown(dump)
                : "the hung fork gave no thread dump";
        // The class may have ended while the dump was taken.
        overdue = overdue(ledger);
        if (overdue.isEmpty() || !fork.get().process().isAlive()) {
            return true;
        }
        losses.add("its fork was ended because " + overdue.get());
        notes.add(note);
        LOG.warn("Scope ends a fork because {}; {}", Escape.console(overdue.get()), Escape.console(note));
        fork.get().kill();
        return false;
    }

    private Optional<String> overdue(ForkLedger ledger) throws IOException {
        ledger.readNewLines();
        int forkTimeout = request.options().forkTimeout();
        Optional<ForkLedger.Running> running = ledger.longestRunning();
        if (ledger.pid() == 0) {
            return Optional.empty();
        } else if (forkTimeout > 0 && secondsSince(ledger.started()) >= forkTimeout) {
            return Optional.of("it ran longer than forkedProcessTimeoutInSeconds, " + forkTimeout + " s");
        } else if (classTimeout == 0) {
            return Optional.empty();
        } else if (running.isPresent()) {
            return running.filter(test -> secondsSince(test.since()) >= classTimeout)
                    .map(test -> test.name() + " ran longer than scope.classTimeout, " + classTimeout + " s");
        }
        long idleLimit = classTimeout + EXTRA_SECONDS_BETWEEN_CLASSES;
        return secondsSince(ledger.latest()) >= idleLimit
                ? Optional.of("it started no class for " + idleLimit + " s")
                : Optional.empty();
    }

    private static long secondsSince(long moment) {
        return TimeUnit.MILLISECONDS.toSeconds(System.currentTimeMillis() - moment);
    }

    Optional<String> loss() {
        return losses.stream().findFirst();
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    /** Stops the watchdog and waits for its thread, so that the children of a fork that was just ended are gone too. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
