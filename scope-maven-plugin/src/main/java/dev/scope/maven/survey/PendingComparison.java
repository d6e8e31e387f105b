package dev.scope.maven.survey;

import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.git.Checkout;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import java.util.concurrent.CompletableFuture;

/** Git's work, on a thread of its own so that it overlaps Maven's reading of POMs and loading of plugins. */
public final class PendingComparison {
    private final String base;
    private final boolean countUncommitted;
    private final CompletableFuture<Comparison> result;

    public PendingComparison(Settings settings) throws UsageException {
        base = settings.base();
        countUncommitted = settings.countUncommitted();
        result = base.isEmpty()
                ? CompletableFuture.completedFuture(Fallback.noBase())
                : CompletableFuture.supplyAsync(
                        () -> new Checkout(settings.root()).compare(base, countUncommitted), PendingComparison::start);
    }

    private static void start(Runnable task) {
        Thread thread = new Thread(task, "scope-git");
        thread.setDaemon(true);
        thread.start();
    }

    /** This comparison, or a new one if the POM's properties turned out to ask for another. */
    public PendingComparison matching(Settings settings) throws UsageException {
        return base.equals(settings.base()) && countUncommitted == settings.countUncommitted()
                ? this
                : new PendingComparison(settings);
    }

    Comparison await() {
        return result.join();
    }
}
