package dev.scope.internal.footprint;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Computes the current values of files and folders on disk. */
record DiskValues(FileLocations locations, VolatileFiles volatileFiles) {
    private static final long MOST_BYTES = 1L << 30;
    private static final Pattern END_OF_SIGNATURE = Pattern.compile("(?<=PK[\\x03\\x05])");
    private static final Pattern ARCHIVE = Pattern.compile(".*\\.[jwe]ar");

    /**
     * Returns the value of a file or a folder. The targets of the symbolic links in its path are the value's
     * {@linkplain Fact context}.
     */
    String of(Kind kind, String name) {
        return of(kind, name, entry -> true);
    }

    /** Returns a value in which a folder counts only by some of its entries. */
    String of(Kind kind, String name, Predicate<Path> counted) {
        Path file = locations.find(name);
        try {
            if (Files.isRegularFile(file) && volatileFiles.covers(name)) {
                return volatileFiles.valueOf(name);
            }
            return Fact.valueOf(contentOf(kind, file, counted), linksTo(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String contentOf(Kind kind, Path file, Predicate<Path> counted) throws IOException {
        if (!Files.exists(file)) {
            return ProjectClasses.ABSENT;
        } else if (Files.isDirectory(file)) {
            return kind == Kind.FOLDER || kind == Kind.OUTPUT ? namesIn(file, counted) : Fact.FOLDER;
        } else if (kind != Kind.FILE && kind != Kind.OUTPUT) {
            return Digest.of(List.of(String.valueOf(Files.size(file)), String.valueOf(Files.isExecutable(file))));
        } else if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw new IOException(locations.name(file) + " is not a regular file of at most 1 GB");
        }
        return locations.isBuilt(file) && ARCHIVE.matcher(file.toString()).matches()
                ? entriesOf(file)
                : Digest.ofFile(file);
    }

    private static String namesIn(Path folder, Predicate<Path> counted) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return Digest.of(entries.filter(counted)
                    .map(entry -> entry.getFileName().toString())
                    .filter(entry -> !entry.equals(".scope"))
                    .sorted()
                    .toList());
        }
    }

    /**
     * Returns a digest of an archive that the build makes. It covers the entries, the launch script and the comment,
     * but not the entries' timestamps and order, which differ from build to build.
     */
    private static String entriesOf(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile());
                Scanner bytes = new Scanner(archive, StandardCharsets.ISO_8859_1)) {
            String script = bytes.useDelimiter(END_OF_SIGNATURE).next();
            return Digest.of(Stream.concat(
                            Stream.of(script, String.valueOf(zip.getComment())),
                            zip.stream()
                                    .map(entry -> entry.getName() + " " + entry.getCrc() + " " + entry.getSize() + " "
                                            + entry.getMethod())
                                    .sorted())
                    .toList());
        }
    }

    /**
     * Returns the symbolic links in a path, with their targets. Links above the project are left out, as they differ
     * between machines.
     */
    private List<String> linksTo(Path file) throws IOException {
        List<String> targets = new ArrayList<>();
        for (Path step = file; step != null && !locations.root().startsWith(step); step = step.getParent()) {
            if (Files.isSymbolicLink(step)) {
                targets.add(locations.name(step));
                targets.add(Files.readSymbolicLink(step)
                        .toString()
                        .replace(locations.root().toString(), ""));
                targets.add(locations.name(ProjectPaths.canonical(step)));
            }
        }
        return targets;
    }
}
