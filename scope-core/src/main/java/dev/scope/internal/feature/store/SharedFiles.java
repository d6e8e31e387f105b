package dev.scope.internal.feature.store;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.footprint.FootprintMerge;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.module.ModuleRecordsJson;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.UnusableFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of {@code .scope} that a team shares: main's footprints, coverage, timings and records of modules. */
public final class SharedFiles {
    private static final String TIMINGS = "timings.json";
    private static final String OF_FOOTPRINTS = FootprintStore.FOLDER + "/";

    /** Matches the names of the shared files. No such name can lead out of the folder, on any OS. */
    private static final Pattern NAME = Pattern.compile(
            "(footprints|coverage)/[\\p{L}\\p{N}_.-]{1,240}\\.json\\.gz|modules\\.json\\.gz|timings\\.json");

    private SharedFiles() {}

    static boolean isShared(String name) {
        return NAME.matcher(name).matches();
    }

    /** Returns the names of the shared files in a folder, with slashes. */
    public static List<String> in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Path real = folder.toRealPath();
        try (Stream<Path> files = Files.walk(real, 2)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(file -> ProjectPaths.of(real, file))
                    .filter(SharedFiles::isShared)
                    .sorted()
                    .toList();
        }
    }

    /**
     * Adds the files of the source to those of the target. Where both have a footprint for a class, the dates of the
     * footprints decide.
     *
     * @param sourceIsNewer which side's timings and records count where both have some
     */
    public static void join(Path target, Path source, boolean sourceIsNewer) throws IOException {
        for (String name : in(source)) {
            Path own = target.resolve(name);
            Path other = source.resolve(name);
            if (Files.exists(own) && Files.mismatch(own, other) < 0) {
                continue;
            }
            if (name.startsWith(OF_FOOTPRINTS)) {
                FootprintMerge.into(target, source, name.substring(OF_FOOTPRINTS.length()));
            } else if (!Files.exists(own) || (sourceIsNewer && name.equals(ModuleRecordsJson.FILE))) {
                Files.createDirectories(own.resolveSibling(""));
                OutputFolder.writeAtomically(own, Files.readAllBytes(other));
            } else if (name.equals(TIMINGS)) {
                Timings joined = sourceIsNewer
                        ? timingsIn(own).updatedWith(timingsIn(other))
                        : timingsIn(other).updatedWith(timingsIn(own));
                OutputFolder.writeAtomically(own, TimingsJson.of(joined));
            }
        }
    }

    private static Timings timingsIn(Path file) {
        try {
            return TimingsJson.read(file);
        } catch (UnusableFileException e) {
            return Timings.NONE;
        }
    }
}
