package dev.scope.internal.footprint;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Computes the current values of files and folders, on disk and on the class path. */
record FileValues(ClassPath classPath, FileLocations locations, VolatileFiles volatileFiles) {
    private static final long MOST_BYTES = 1L << 30;
    private static final Pattern END_OF_SIGNATURE = Pattern.compile("(?<=PK[\\x03\\x05])");
    private static final Pattern ARCHIVE = Pattern.compile(".*\\.[jwe]ar");

    private static final Pattern ANONYMOUS_OR_LOCAL = Pattern.compile("\\$\\d[^/]*$");
    private static final Pattern ADDED_BY_PACKAGING =
            Pattern.compile("META-INF/(MANIFEST\\.MF|maven/[^/]*/[^/]*/pom\\.(xml|properties))");

    /** The context of a resource is where it lies, since code may take its folder from its URL. */
    String ofResource(String name) {
        List<byte[]> copies = classPath.readResource(name);
        if (copies.isEmpty()) {
            return classPath.isFolder(name)
                    ? Fact.valueOf(
                            Fact.FOLDER,
                            classPath.namesByEntry(name).keySet().stream()
                                    .map(this::nameOfEntry)
                                    .toList())
                    : ProjectClasses.ABSENT;
        } else if (isVolatile(name)) {
            return volatileFiles.valueOf(name);
        }
        return Fact.valueOf(
                Digest.of(copies.stream().map(Digest::of).toList()),
                classPath.entriesWith(name).stream()
                        .map(entry -> nameOfEntry(entry) + (isExecutable(entry, name) ? " executable" : ""))
                        .toList());
    }

    /**
     * Returns a digest of Spring Boot's build information that leaves out the clock's time, or nothing for another resource.
     * While it stays the same, an edit of the POM has not changed the file.
     */
    String ofBuildInformation(String name) {
        if (!name.equals("META-INF/build-info.properties")) {
            return "";
        }
        String anyRecentTime = "build\\.time=(" + LocalDate.now(ZoneOffset.UTC) + "|"
                + LocalDate.now(ZoneOffset.UTC).minusDays(1) + ")T.*";
        return Fact.shorten(Digest.of(Stream.concat(
                        classPath.entriesWith(name).stream().map(this::nameOfEntry),
                        classPath.readResource(name).stream()
                                .flatMap(copy -> new String(copy, StandardCharsets.ISO_8859_1).lines())
                                .filter(line -> !line.startsWith("#"))
                                .map(line -> line.matches(anyRecentTime) ? "build.time" : line))
                .toList()));
    }

    /** On Windows every file is executable, which would only tell a folder from a jar. */
    private static boolean isExecutable(Path entry, String name) {
        return File.separatorChar == '/' && Files.isExecutable(entry.resolve(name));
    }

    String ofPackage(String name) {
        return Fact.valueOf(
                Digest.of(classPath.namesIn(name)),
                classPath.namesByEntry(name).entrySet().stream()
                        .map(names -> nameOfEntry(names.getKey()) + names.getValue())
                        .toList());
    }

    /** Spring's scan for components ignores anonymous and local classes, whose names have a digit after a dollar sign. */
    String ofComponents(String folder) {
        return Fact.shorten(Digest.of(classPath.filesBelow(folder).entrySet().stream()
                .map(files -> nameOfEntry(files.getKey())
                        + files.getValue().stream()
                                .filter(name -> name.endsWith(ClassPath.CLASS) && !isAnonymousOrLocal(name))
                                .toList())
                .toList()));
    }

    static boolean isAnonymousOrLocal(String type) {
        return ANONYMOUS_OR_LOCAL.matcher(type).find();
    }

    /** What only packaging adds is left out, so that a module counts alike as a folder and as a jar. */
    String ofAllNames() {
        return Fact.shorten(Digest.of(classPath.files().stream()
                .filter(ADDED_BY_PACKAGING.asMatchPredicate().negate())
                .toList()));
    }

    /** Names a module's classes alike whether they come as a folder or as a jar. */
    private String nameOfEntry(Path entry) {
        return locations.name(entry.resolveSibling("")) + (ClassPath.holdsTestCode(entry) ? " tests" : "");
    }

    /** Returns whether the policy declares a resource volatile: by its name, its copy in a build folder, or its source. */
    private boolean isVolatile(String resource) {
        return volatileFiles.covers(resource)
                || (!volatileFiles.policy().volatileInputs().isEmpty()
                        && classPath.entries().stream()
                                .flatMap(entry -> Stream.of(
                                        entry,
                                        entry.resolveSibling("../src/main/resources"),
                                        entry.resolveSibling("../src/test/resources")))
                                .anyMatch(folder -> volatileFiles.covers(
                                        locations.name(folder.resolve(resource).normalize()))));
    }

    /** The context of a path is the targets of the symbolic links in it. */
    String onDisk(Kind kind, String name) {
        Path file = locations.find(name);
        try {
            if (Files.isRegularFile(file) && volatileFiles.covers(name)) {
                return volatileFiles.valueOf(name);
            }
            return Fact.valueOf(contentOf(kind, file), linksTo(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String contentOf(Kind kind, Path file) throws IOException {
        if (!Files.exists(file)) {
            return ProjectClasses.ABSENT;
        } else if (Files.isDirectory(file)) {
            return kind == Kind.FOLDER || kind == Kind.OUTPUT ? namesIn(file) : Fact.FOLDER;
        } else if (kind != Kind.FILE && kind != Kind.OUTPUT) {
            return Digest.of(List.of(String.valueOf(Files.size(file)), String.valueOf(Files.isExecutable(file))));
        } else if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw new IOException(locations.name(file) + " is not a regular file of at most 1 GB");
        }
        return locations.isBuilt(file) && ARCHIVE.matcher(file.toString()).matches()
                ? entriesOf(file)
                : Digest.ofFile(file);
    }

    private static String namesIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return Digest.of(entries.map(entry -> entry.getFileName().toString())
                    .filter(entry -> !entry.equals(".scope"))
                    .sorted()
                    .toList());
        }
    }

    /**
     * An archive that the build makes counts by its entries, as their timestamps and order differ from build to build,
     * and by what surrounds them: a launch script and a comment.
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

    /** Links above the project are left out, as they differ between machines. */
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
