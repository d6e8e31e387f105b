package dev.scope.maven.feature.contract;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.maven.plugin.MojoExecutionException;

/** The thread on which Maven runs Scope's goal. Maven 4 can configure another plugin's mojo on no other thread. */
public final class MojoThread {
    private final Thread thread = Thread.currentThread();
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();

    /** Runs the task on this thread, and returns its result. Another thread waits for {@link #serveUntil}. */
    <T> T call(Callable<T> task) throws MojoExecutionException {
        FutureTask<T> request = new FutureTask<>(task);
        if (Thread.currentThread().equals(thread)) {
            request.run();
        } else {
            requests.add(request);
        }
        try {
            return request.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw new MojoExecutionException(e.getMessage(), e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    /** Runs the tasks of other threads until their work has ended. */
    void serveUntil(CompletableFuture<?> work) throws MojoExecutionException {
        try {
            while (!work.isDone()) {
                Optional.ofNullable(requests.poll(20, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
            }
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private static MojoExecutionException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new MojoExecutionException("The build was interrupted.", cause);
    }
}
