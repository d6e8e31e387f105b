package dev.scope.internal.footprint;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.recording.TraceEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Turns what a JVM asked of the libraries into facts. */
final class LibraryFacts {
    private final CurrentInputs inputs;
    private final LibraryValues libraries;
    private final List<Fact> facts = new ArrayList<>();
    private final Map<Subject, Integer> positions = new HashMap<>();
    private final IdentityHashMap<TraceEvent, int[]> positionsByEvent = new IdentityHashMap<>();
    private final BitSet ofEveryClass = new BitSet();

    LibraryFacts(CurrentInputs inputs) {
        this.inputs = inputs;
        this.libraries = inputs.libraries();
        Stream.of(
                        each(Kind.LIBRARY_VERSION, libraries.all().stream()),
                        Stream.of(new Subject(Kind.LIBRARY_VERSIONS, "")),
                        each(Kind.LIBRARY, libraries.withUntracedEffects()),
                        Stream.of(new Subject(Kind.LIBRARIES, LibraryValues.WITH_UNTRACED_EFFECTS)))
                .flatMap(subjects -> subjects)
                .forEach(subject -> ofEveryClass.set(positionOf(subject)));
    }

    private static Stream<Subject> each(Kind kind, Stream<Library> some) {
        return some.map(library -> new Subject(kind, library.name()));
    }

    private int positionOf(Subject subject) {
        return positions.computeIfAbsent(subject, first -> {
            facts.add(inputs.fact(subject));
            return facts.size() - 1;
        });
    }

    Set<Fact> of(List<TraceEvent> events) {
        BitSet chosen = (BitSet) ofEveryClass.clone();
        for (TraceEvent event : events) {
            for (int position : positionsByEvent.computeIfAbsent(
                    event, first -> subjectsOf(event).mapToInt(this::positionOf).toArray())) {
                chosen.set(position);
            }
        }
        return new FactSubset(facts, chosen);
    }

    private Stream<Subject> subjectsOf(TraceEvent event) {
        String name = event.subject();
        Subject list = new Subject(Kind.LIBRARIES, "");
        return switch (event.kind()) {
            // A class that no library holds was generated, or is Surefire's.
            case LIBRARY_CLASS -> libraries.with(name).limit(1).map(any -> new Subject(Kind.LIBRARY_ENTRY, name));
            case CLASS -> Stream.of(new Subject(Kind.LIBRARY_ENTRY, name + ClassPath.CLASS));
            case RESOURCE ->
                isOnlyForItsClassPath(event, name)
                        ? Stream.empty()
                        : Stream.of(ofResource(FileFacts.resourceName(name)));
            case LIBRARY_ENTRY -> ofEntry(event);
            case LIBRARY_NAMES -> each(Kind.LIBRARY_NAMES, libraries.at(Path.of(name)).stream());
            case LIBRARY_BY_ORDER -> each(Kind.LIBRARY, libraries.with(name));
            case LIBRARY_MODULES -> Stream.concat(Stream.of(list), each(Kind.LIBRARY_MODULE, libraries.all().stream()));
            case LIBRARY_READ -> ofRead(name, list);
            default -> Stream.of(list);
        };
    }

    /**
     * Returns the subject for a look-up of a resource. Only multi-release jars answer a look-up of the top folder, so
     * that counts as one of {@code META-INF/versions}.
     */
    private static Subject ofResource(String name) {
        return new Subject(Kind.LIBRARY_ENTRY, name.isEmpty() ? "META-INF/versions" : name);
    }

    /**
     * Returns the subjects for code that read a library as a plain file. It probably found the file by going through
     * all libraries, so it depends on their list too, unless it is an agent that attaches itself.
     */
    private Stream<Subject> ofRead(String path, Subject list) {
        List<Library> read = path.isEmpty()
                ? List.copyOf(libraries.all())
                : libraries.at(Path.of(path)).stream().toList();
        boolean isAnAgent = read.size() == 1 && libraries.withUntracedEffects().anyMatch(read::contains);
        return Stream.concat(each(Kind.LIBRARY, read.stream()), Stream.of(list).filter(any -> !isAnAgent));
    }

    private Stream<Subject> ofEntry(TraceEvent event) {
        String[] jarAndEntry = event.subject().split("!/", 2);
        return libraries.at(Path.of(jarAndEntry[0])).stream()
                .filter(any -> !isOnlyForItsClassPath(event, jarAndEntry[1]))
                .map(library ->
                        new Subject(Kind.LIBRARY_FILE, library.name() + " " + FileFacts.resourceName(jarAndEntry[1])));
    }

    /** A scanner reads a manifest only for its {@code Class-Path}, and the rest holds the version. */
    private static boolean isOnlyForItsClassPath(TraceEvent event, String entry) {
        return event.byScanner() && entry.equals(JarFile.MANIFEST_NAME);
    }
}
