package dev.scope.maven.execution;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.json.UnusableFileException.Problem;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreTrust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** The timings file of a build. A problem with the file becomes a warning, and never changes the verdict. */
public final class TimingsStore {
    public static final String FILE = "timings.json";

    private final Settings settings;
    private final Path file;
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final Lazy<Timings> stored = new Lazy<>(this::read);

    public TimingsStore(Settings settings) {
        this.settings = settings;
        this.file =
                settings.path(Property.TIMINGS).orElse(settings.store().path().resolve(FILE));
    }

    public Timings stored() {
        return stored.get();
    }

    private Timings read() {
        try {
            return warnIfUntrusted() ? Timings.NONE : TimingsJson.read(file);
        } catch (UnusableFileException e) {
            if (e.problem() != Problem.MISSING
                    || settings.path(Property.TIMINGS).isPresent()) {
                warn(e.getMessage() + ", so Scope has no timings.");
            }
            return Timings.NONE;
        }
    }

    /** Warns if the file lies in a store that is not trusted, and returns whether it does. */
    private boolean warnIfUntrusted() {
        Optional<String> distrust = file.startsWith(settings.store().path()) && Files.exists(file)
                ? StoreTrust.whyUntrusted(settings)
                : Optional.empty();
        distrust.ifPresent(this::warn);
        return distrust.isPresent();
    }

    /**
     * Applies a change to the stored timings. The file is read afresh, since another build may have written it
     * meanwhile, and a damaged file is replaced.
     */
    public void update(UnaryOperator<Timings> merge) {
        Timings current = Timings.NONE;
        try {
            current = TimingsJson.read(file);
        } catch (UnusableFileException e) {
            if (e.problem() == Problem.UNREADABLE) {
                warn(e.getMessage() + ", and was not updated.");
                return;
            }
        }
        try {
            if (file.startsWith(settings.store().path())) {
                settings.store().create();
            }
            Files.createDirectories(file.toAbsolutePath().getParent());
            OutputFolder.writeAtomically(file, TimingsJson.of(merge.apply(current)));
        } catch (IOException e) {
            warn("could not be written (" + e.getClass().getSimpleName() + ").");
        }
    }

    private void warn(String problem) {
        warnings.add("The timings file " + ProjectPaths.of(settings.root(), file) + " " + problem);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Reads the timings of the last build from its output folder, or returns none. */
    public static Timings lastRun(OutputFolder results) {
        try {
            return TimingsJson.read(results.path().resolve(FILE));
        } catch (UnusableFileException e) {
            return Timings.NONE;
        }
    }
}
