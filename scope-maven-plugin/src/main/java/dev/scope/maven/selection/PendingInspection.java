package dev.scope.maven.selection;

import dev.scope.internal.change.CheckoutInspection;
import dev.scope.internal.change.git.Checkout;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import java.util.concurrent.CompletableFuture;

/**
 * An inspection of the checkout that runs on a thread of its own, so that it overlaps Maven's reading of POMs and
 * loading of plugins.
 */
public final class PendingInspection {
    private final String base;
    private final boolean local;
    private final boolean countUncommitted;
    private final CompletableFuture<CheckoutInspection> result;

    public PendingInspection(Settings settings) throws UsageException {
        base = settings.base();
        local = settings.local();
        countUncommitted = settings.countUncommitted();
        result = CompletableFuture.supplyAsync(
                () -> new Checkout(settings.root()).inspect(settings.baseSource(), countUncommitted),
                PendingInspection::start);
    }

    private static void start(Runnable task) {
        Thread thread = new Thread(task, "scope-git");
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Returns whether this inspection is the one that the settings ask for. The POM's properties, which are read after
     * it starts, may ask for another.
     */
    public boolean matches(Settings settings) throws UsageException {
        return base.equals(settings.base())
                && local == settings.local()
                && countUncommitted == settings.countUncommitted();
    }

    CheckoutInspection await() {
        return result.join();
    }
}
