package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toMap;

import dev.scope.BinaryFiles;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A built project in which to record a footprint, make an edit and check the footprint. The module "app" is being
 * tested, and takes its sibling "lib" as a jar.
 */
final class RecordedProject {
    static final String HOLDS = "holds";
    static final String UNDECIDED = "neither runs nor skips its class";

    final Map<String, String> variables = new HashMap<>();
    final Map<String, String> properties = new HashMap<>();
    final Map<String, String> settings = new HashMap<>();
    final List<Library> libraries = new ArrayList<>();
    Globs volatileInputs = Globs.NONE;
    String sibling = "lib/target/lib.jar";

    private final Path machine;
    private final Path root;

    /** The recording starts in the future, so that only the edit "touch" makes a file newer than it. */
    private final Instant start = Instant.now().plus(1, ChronoUnit.DAYS);

    RecordedProject(Path machine) throws IOException {
        this.machine = machine.toRealPath();
        this.root = this.machine.resolve("home/work/shop");
        edit("write data a.txt=1; write app/target/test-classes orders.csv=1;"
                + " write app/target/classes rates/eu.csv=1 Cart.class=total:1;"
                + " jar lib/target/lib.jar texts/en.txt=1");
    }

    /** Returns a path below the project's root, or below the machine's if it starts with a slash. */
    Path path(String name) {
        return (name.startsWith("/") ? machine.resolve(name.substring(1)) : root.resolve(name)).normalize();
    }

    /** Applies edits that are separated by semicolons. Each is a verb, a path and entries as in {@link BinaryFiles}. */
    RecordedProject edit(String edits) throws IOException {
        for (String edit : edits.isEmpty() ? new String[0] : edits.split("; *")) {
            String[] words = edit.split(" +");
            Path file = path(words[1]);
            String[] rest = Arrays.copyOfRange(words, 2, words.length);
            switch (words[0]) {
                case "write" -> BinaryFiles.folder(file, rest);
                case "jar" -> BinaryFiles.jar(file, rest);
                case "delete" -> Files.delete(file);
                case "link" -> Files.createSymbolicLink(file, path(rest[0]));
                case "chmod" -> Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(rest[0]));
                case "touch" -> Files.setLastModifiedTime(file, FileTime.from(start.plusSeconds(60)));
                default -> throw new IllegalArgumentException(edit);
            }
        }
        return this;
    }

    /** Adds a library of the group "org", or gives it another version in its place. */
    RecordedProject library(String artifact, String version, String... entries) throws IOException {
        Library added = new Library(
                "org:" + artifact, version, BinaryFiles.jar(path("/" + artifact + "-" + version + ".jar"), entries), 1);
        libraries.replaceAll(library -> library.name().equals(added.name()) ? added : library);
        if (!libraries.contains(added)) {
            libraries.add(added);
        }
        return this;
    }

    static TraceEvent calledBy(String caller, EventKind kind, String subject) {
        return new TraceEvent(kind, subject, "", caller, Purpose.UNKNOWN, Set.of());
    }

    /** Returns the usage of a class that caused the events itself. */
    static ClassUsage usageOf(TraceEvent... events) {
        return new ClassUsage(
                Map.of(), Map.of(), Stream.of(events).collect(toMap(event -> event, event -> Sharing.NONE)), List.of());
    }

    CurrentInputs inputs() throws IOException {
        List<Path> own = List.of(path("app/target/test-classes"), path("app/target/classes"));
        return new CurrentInputs(
                new ClassPathCache()
                        .open(
                                own,
                                List.of(path(sibling)),
                                libraries.stream().map(Library::file).toList(),
                                true),
                new ExecutionConfiguration(settings, settings, libraries, variables, properties, Set.of()),
                new FileLocations(root, path("/home"), path("/tmp"), Set.of(path("app/target"), path("lib/target"))),
                new VolatileFiles(
                        new FootprintPolicy(true, Globs.NONE, volatileInputs),
                        root,
                        () -> Optional.of(List.of("app/pom.xml", "app/src/main/resources/app.properties")),
                        List.of()));
    }

    /** Returns an event of the project's own code, or of a class path scanner. */
    TraceEvent event(EventKind kind, String subject, boolean byScanner) {
        boolean namesAPath = Set.of("READ", "STAT", "LIST", "MISS", "NAMES", "JAR", "OUTPUT_READ")
                .contains(kind.name());
        return new TraceEvent(
                kind,
                namesAPath ? path(subject).toString() : subject,
                "",
                "Cart",
                byScanner ? Purpose.DECLARATIONS : Purpose.UNKNOWN,
                Set.of());
    }

    Footprint record(EventKind kind, String subject) throws IOException {
        return record(event(kind, subject, false));
    }

    Footprint record(TraceEvent event) throws IOException {
        return record(usageOf(event));
    }

    Footprint record(ClassUsage usage) throws IOException {
        try (CurrentInputs inputs = inputs()) {
            return new FootprintFactory(inputs, new RecordingStart(start.toEpochMilli(), Set.of())).create(usage);
        }
    }

    /** Returns why the footprint makes its class run, or {@link #HOLDS} if it does not. */
    String check(Footprint footprint) throws IOException {
        FootprintSet stored = new FootprintSet(new ExecutionId("app", "test"), Map.of("CartTest", footprint));
        try (CurrentInputs now = inputs()) {
            return new FootprintChecker(() -> stored, () -> now)
                    .statusOf("CartTest")
                    .map(status -> status.isUnchanged() ? HOLDS : status.text())
                    .orElse(UNDECIDED);
        }
    }
}
