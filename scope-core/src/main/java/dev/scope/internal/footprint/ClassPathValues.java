package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.files.Digest;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Computes the current values of files and folders on the class path. */
record ClassPathValues(ClassPath classPath, FileLocations locations, VolatileFiles volatileFiles) {

    private static final Pattern ANONYMOUS_OR_LOCAL = Pattern.compile("\\$\\d[^/]*$");
    private static final Pattern ADDED_BY_PACKAGING =
            Pattern.compile("META-INF/(MANIFEST\\.MF|maven/[^/]*/[^/]*/pom\\.(xml|properties))");

    /**
     * Returns the value of a resource. The entries of the class path that hold it are the value's {@linkplain Fact
     * context}, since code may derive a folder from the resource's URL.
     */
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
     * Returns a digest of Spring Boot's build information that leaves out the clock's time, or nothing for another
     * resource. While it stays the same, an edit of the POM has not changed the file.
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

    /**
     * Returns whether a resource is an executable file. On Windows every file is, so the answer there is always false.
     */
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

    /**
     * Returns a digest of the names of the classes that Spring's component scan would consider in a package. The scan
     * ignores anonymous and local classes, whose names have a digit after a dollar sign.
     */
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

    /**
     * Returns a digest of the names of all files on the class path. Those that only packaging adds are left out, so
     * that a module has the same value as a folder and as a jar.
     */
    String ofAllNames() {
        return Fact.shorten(Digest.of(classPath.files().stream()
                .filter(ADDED_BY_PACKAGING.asMatchPredicate().negate())
                .toList()));
    }

    /** Names a module's classes alike whether they come as a folder or as a jar. */
    private String nameOfEntry(Path entry) {
        return locations.name(entry.resolveSibling("")) + (ClassPath.holdsTestCode(entry) ? " tests" : "");
    }

    /**
     * Returns whether the policy declares a resource volatile: by its name, its copy in a build folder, or its source.
     */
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
}
