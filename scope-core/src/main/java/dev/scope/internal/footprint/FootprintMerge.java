package dev.scope.internal.footprint;

import dev.scope.internal.footprint.coverage.CoverageSet;
import dev.scope.internal.footprint.coverage.CoverageStore;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.files.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Joins two stores' footprints and coverage of one execution. For each class, the store with the later date wins. */
public final class FootprintMerge {
    private FootprintMerge() {}

    /**
     * Changes the target store so that it lacks nothing which is newer in the source. Where one file is enough, its
     * bytes stay as they are, since the records of the modules hold their digest.
     *
     * @param file the name of the execution's files in both stores
     */
    public static void into(Path target, Path source, String file) throws IOException {
        FootprintStore own = new FootprintStore(target.resolve(FootprintStore.FOLDER), warning -> {});
        Optional<DatedFootprints> before = own.read(own.folder().resolve(file));
        if (before.isEmpty()) {
            copy(target, source, file);
            return;
        }
        ExecutionId execution = before.get().footprints().execution();
        DatedFootprints other =
                new FootprintStore(source.resolve(FootprintStore.FOLDER), warning -> {}).readDated(execution);
        Set<String> taken = other.newerThan(before.get());
        if (taken.isEmpty()) {
            return;
        } else if (before.get().newerThan(other).isEmpty()) {
            copy(target, source, file);
            return;
        }
        own.write(before.get().withSomeOf(other, taken));
        CoverageStore coverage = new CoverageStore(target.resolve(CoverageStore.FOLDER), warning -> {});
        CoverageSet joined = coverage.read(execution)
                .withSomeOf(
                        new CoverageStore(source.resolve(CoverageStore.FOLDER), warning -> {}).read(execution),
                        taken::contains);
        if (!joined.byClass().isEmpty()) {
            coverage.write(joined);
        }
    }

    private static void copy(Path target, Path source, String file) throws IOException {
        for (String folder : List.of(FootprintStore.FOLDER, CoverageStore.FOLDER)) {
            Path original = source.resolve(folder).resolve(file);
            if (Files.exists(original)) {
                OutputFolder.writeAtomically(
                        Files.createDirectories(target.resolve(folder)).resolve(file), Files.readAllBytes(original));
            }
        }
    }
}
