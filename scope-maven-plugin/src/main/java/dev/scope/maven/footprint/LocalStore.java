package dev.scope.maven.footprint;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.ci.CiSystems;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.LocalFootprints;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.ChangeContext;
import dev.scope.internal.selection.ChangeContexts;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.support.ReadAhead;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.files.FolderLock;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * What builds with {@code scope.local} keep in {@code .scope/local}, beside main's footprints. Any thread can use it.
 */
final class LocalStore {
    static final String FOLDER = "local";

    private final OutputFolder store;
    private final FootprintStore footprints;
    private final Supplier<Boolean> isTrusted;
    private final boolean tolerant;
    private final CheckoutState checkout;
    private final ChangeContexts contexts;
    private final ReadAhead<ExecutionId, Optional<LocalFootprints>> stored = new ReadAhead<>(this::readNow);

    /** Reads the changed files, so it must be called before the first goal. */
    LocalStore(Settings settings, BuildAnalysis analysis, FootprintNotes notes, Supplier<Boolean> isTrusted) {
        this.store = settings.store();
        this.footprints = new FootprintStore(store.path().resolve(FOLDER).resolve(FootprintStore.FOLDER), notes::warn);
        this.isTrusted = isTrusted;
        this.tolerant = !CiSystems.isCi(settings.environment());
        this.checkout = analysis.checkout().orElse(new CheckoutState("", "", ""));
        this.contexts = new ChangeContexts(analysis.impact(), path -> contentOf(path, settings.root()));
    }

    private static String contentOf(ChangedPath changed, Path root) {
        Path file = root.resolve(changed.path());
        try {
            if (!changed.folder()) {
                return Files.exists(file) ? Digest.ofFile(file) + Files.isExecutable(file) : "absent";
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(LocalStore.class).debug("Scope cannot read a changed file", e);
        }
        return UUID.randomUUID().toString();
    }

    /** Returns whether footprints from another machine count, which they never do in CI. */
    boolean isTolerant() {
        return tolerant;
    }

    ChangeContexts contexts() {
        return contexts;
    }

    Optional<String> anyFailure() {
        return isTrusted.get() ? LocalFootprints.anyFailureIn(footprints) : Optional.empty();
    }

    Optional<LocalFootprints> read(ExecutionId execution) {
        return stored.read(execution);
    }

    void readAhead(ExecutionId execution) {
        stored.start(execution);
    }

    private Optional<LocalFootprints> readNow(ExecutionId execution) {
        return Optional.of(footprints)
                .filter(any -> Files.exists(footprints.folder()) && isTrusted.get())
                .map(trusted -> LocalFootprints.read(trusted, execution));
    }

    /** Adds a build's footprints to those that the file has now, which another build may have added to. */
    void add(FootprintSet recorded, Function<String, ChangeContext> contextOf, Map<String, Boolean> passedByClass)
            throws IOException {
        if (isTrusted.get()) {
            FolderLock.holding(
                    store,
                    () -> LocalFootprints.read(footprints, recorded.execution())
                            .after(
                                    new LocalFootprints.Run(checkout, recorded, contextOf, passedByClass),
                                    System.currentTimeMillis())
                            .writeTo(footprints));
        }
    }
}
