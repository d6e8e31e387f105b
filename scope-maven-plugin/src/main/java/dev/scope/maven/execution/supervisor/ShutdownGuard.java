package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.AttemptLedgers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** When Maven is stopped during an attempt, ends the attempt's forks and their children. */
final class ShutdownGuard implements AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final int POLLS = 30;

    private final Path folder;
    private final Thread hook = new Thread(this::endForks, "scope-shutdown");
    private volatile boolean stopping;
    private volatile boolean attemptEnded;

    ShutdownGuard(Path folder) {
        this.folder = folder;
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException e) {
            stopping = true;
        }
    }

    boolean isStopping() {
        return stopping || Thread.currentThread().isInterrupted();
    }

    /**
     * Ends the forks and their children. It asks them to exit before it kills them, so that shutdown hooks can stop
     * containers, and it keeps looking for forks that are only starting.
     */
    private void endForks() {
        stopping = true;
        Set<ProcessHandle> asked = new LinkedHashSet<>();
        AttemptLedgers ledgers = new AttemptLedgers(folder, false);
        try {
            for (int i = 0;
                    i < POLLS && (i < 2 || !attemptEnded || asked.stream().anyMatch(ProcessHandle::isAlive));
                    i++) {
                ledgers.readNewLines();
                ledgers.forks().stream()
                        .flatMap(ledger -> Fork.of(ledger).stream())
                        .flatMap(fork -> fork.withDescendants().stream())
                        .filter(asked::add)
                        .forEach(ProcessHandle::destroy);
                ledgers.forks().stream()
                        .flatMap(ledger -> Fork.orphansOf(ledger))
                        .filter(asked::add)
                        .forEach(ProcessHandle::destroy);
                Thread.sleep(POLL_MILLIS);
            }
        } catch (IOException | InterruptedException e) {
            LoggerFactory.getLogger(ShutdownGuard.class).debug("Scope stops waiting for forks", e);
        } finally {
            asked.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Override
    public void close() {
        attemptEnded = true;
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            stopping = true;
        }
    }
}
