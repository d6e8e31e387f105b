package dev.scope.maven;

import dev.scope.internal.feature.ci.RunTimes;
import dev.scope.internal.feature.ci.TimesSummary;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Reports the runner time and the elapsed time to green of CI runs, from the JSON that "gh run view --json jobs"
 * prints, and compares two sets of runs.
 */
@Mojo(name = "measure", aggregator = true, threadSafe = true, requiresProject = false)
public final class MeasureMojo extends ScopeMojo {
    /** One run's JSON file, or a folder of them. */
    @Parameter(property = "scope.runs")
    private @Nullable String runs;

    /** The same for the runs to compare with, such as those from before Scope. */
    @Parameter(property = "scope.runsBefore")
    private @Nullable String runsBefore;

    @Inject
    public MeasureMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.RUNS, runs).with(Property.RUNS_BEFORE, runsBefore);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        Path measured = settings.path(Property.RUNS)
                .orElseThrow(
                        () -> new UsageException(
                                "Save a run with: gh run view ID --json jobs > run.json, and name that file or its folder with -Dscope.runs."));
        Optional<Path> before = settings.path(Property.RUNS_BEFORE);
        Publisher.show(TimesSummary.of(read(measured), before.isPresent() ? read(before.get()) : List.of()));
    }

    private static List<RunTimes> read(Path path) throws UsageException, IOException {
        List<RunTimes> times = new ArrayList<>();
        try (Stream<Path> files = Files.isDirectory(path)
                ? Files.list(path).filter(file -> file.toString().matches("(?i).*\\.json"))
                : Stream.of(path)) {
            for (Path file : files.sorted().toList()) {
                try {
                    times.add(RunTimes.read(file));
                } catch (UnusableFileException e) {
                    throw new UsageException("The jobs file " + file + " " + e.getMessage()
                            + ". Save it again, as UTF-8, once the run has ended.");
                }
            }
        }
        if (times.isEmpty()) {
            throw new UsageException(path + " holds no .json file.");
        }
        return times;
    }
}
