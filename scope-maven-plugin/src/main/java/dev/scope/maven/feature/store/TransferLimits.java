package dev.scope.maven.feature.store;

import dev.scope.internal.feature.store.Publication;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.TransferCancelledException;
import org.eclipse.aether.transfer.TransferEvent;

/**
 * Cancels transfers with a store that is too slow or sends too much. Maven itself waits for half an hour, and has no
 * limit on size.
 */
final class TransferLimits extends AbstractTransferListener {
    private static final long POLL_MILLIS = 10;
    private static final int MOST_METADATA_MEGABYTES = 1;

    private final Duration silence;
    private final Duration total;
    private final long started = System.nanoTime();
    private final AtomicInteger open = new AtomicInteger();
    private volatile long lastProgress = started;
    private volatile boolean cancelled;

    /**
     * Starts the clock.
     *
     * @param silence how long a transfer may make no progress
     */
    TransferLimits(Duration silence, Duration total) {
        this.silence = silence;
        this.total = total;
    }

    @Override
    public void transferInitiated(TransferEvent event) throws TransferCancelledException {
        open.incrementAndGet();
        transferProgressed(event);
    }

    @Override
    public void transferSucceeded(TransferEvent event) {
        open.decrementAndGet();
    }

    @Override
    public void transferFailed(TransferEvent event) {
        open.decrementAndGet();
    }

    @Override
    public void transferProgressed(TransferEvent event) throws TransferCancelledException {
        lastProgress = System.nanoTime();
        long megabytes = event.getResource().getResourceName().endsWith(".zip")
                ? Publication.MOST_MEGABYTES
                : MOST_METADATA_MEGABYTES;
        if (cancelled) {
            throw new TransferCancelledException();
        } else if (event.getTransferredBytes() > megabytes << 20) {
            throw new TransferCancelledException("the file is over the limit of " + megabytes + " MB");
        }
    }

    /**
     * Starts work on a thread that cannot keep Maven from ending. Maven finds its transports through the class loader.
     */
    static <T> FutureTask<T> start(ClassLoader transports, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "scope-store");
        thread.setDaemon(true);
        thread.setContextClassLoader(transports);
        thread.start();
        return task;
    }

    /** Returns the result of the work, or cancels it at a limit. An exception's message says what went wrong. */
    <T> T await(FutureTask<T> task) throws IOException {
        try {
            while (!task.isDone()) {
                boolean silent = open.get() > 0 && System.nanoTime() - lastProgress > silence.toNanos();
                if (silent || System.nanoTime() - started > total.toNanos()) {
                    throw new IOException("it did not " + (silent ? "answer" : "finish") + " within "
                            + (silent ? silence : total).toSeconds() + " s. To wait longer, raise scope.storeTimeout");
                }
                Thread.sleep(POLL_MILLIS);
            }
            return task.get();
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IOException(Objects.requireNonNullElse(cause.getMessage(), cause.toString()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Maven was interrupted", e);
        } finally {
            cancelled = true;
            task.cancel(true);
        }
    }
}
