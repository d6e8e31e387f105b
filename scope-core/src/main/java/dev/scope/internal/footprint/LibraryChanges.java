package dev.scope.internal.footprint;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.selection.FootprintStatus;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says how a change of the libraries reaches a test class. */
final class LibraryChanges {
    private final LibraryValues now;
    private final Map<String, String> recordedVersions = new LinkedHashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();

    /**
     * Finds the libraries that changed, were added or were removed.
     *
     * @param facts the library facts of one footprint
     */
    LibraryChanges(Set<Fact> facts, CurrentInputs inputs) {
        this.now = inputs.libraries();
        facts.stream()
                .takeWhile(fact -> fact.subject().kind() == Kind.LIBRARY_VERSION)
                .forEach(fact -> {
                    recordedVersions.put(fact.subject().name(), fact.detail());
                    if (!inputs.isUnchanged(fact)) {
                        changed.add(fact.subject().name());
                    }
                });
        now.all().stream()
                .map(Library::name)
                .filter(name -> !recordedVersions.containsKey(name))
                .forEach(changed::add);
    }

    /** Returns the status of a class for which this fact has changed. */
    FootprintStatus statusFor(Fact fact) {
        Subject subject = fact.subject();
        Optional<String> library = libraryOf(fact);
        if (library.isEmpty()) {
            return FootprintStatus.changed(
                    "the order of the libraries", "depends on the order of the libraries, which changed");
        }
        String dependency = switch (subject.kind()) {
            case LIBRARY_ENTRY ->
                "runs in a JVM that " + (fact.value().equals(ProjectClasses.ABSENT) ? "looked for " : "loaded ")
                        + shown(subject.name());
            case LIBRARY_FILE ->
                "runs in a JVM that looked into a library for "
                        + shown(subject.name().split(" ", 2)[1]);
            case LIBRARY_NAMES -> "runs in a JVM that listed a library";
            case LIBRARY_MODULE -> "depends on the libraries' modules";
            case LIBRARIES -> "depends on the list of libraries";
            default -> "depends on a whole library";
        };
        return FootprintStatus.changed("the library " + library.get(), dependency + ", and " + describe(library.get()));
    }

    /**
     * Returns the library to name as the cause of a changed fact, or empty if only their order changed. If no changed
     * library holds the entry, one that was removed is the likeliest cause.
     */
    private Optional<String> libraryOf(Fact fact) {
        Subject subject = fact.subject();
        Stream<String> addedOrRemoved =
                changed.stream().filter(name -> now.named(name).isPresent() != recordedVersions.containsKey(name));
        return switch (subject.kind()) {
            case LIBRARIES -> Stream.concat(addedOrRemoved, changed.stream()).findFirst();
            case LIBRARY_ENTRY -> {
                List<String> holders =
                        now.with(subject.name()).map(Library::name).toList();
                boolean reordered = holders.size() > 1
                        && Set.copyOf(holders).equals(Set.of(fact.detail().split(" ")));
                yield Stream.of(
                                holders.stream().filter(changed::contains),
                                Stream.of(fact.detail().split(" ")).filter(changed::contains),
                                reordered
                                        ? Stream.<String>empty()
                                        : Stream.concat(
                                                changed.stream()
                                                        .filter(name ->
                                                                now.named(name).isEmpty()),
                                                changed.stream()))
                        .flatMap(names -> names)
                        .findFirst();
            }
            default -> Optional.of(subject.name().split(" ", 2)[0]);
        };
    }

    private static String shown(String entry) {
        return entry.endsWith(ClassPath.CLASS) ? ClassPath.classOf(entry).replace('/', '.') : entry;
    }

    private String describe(String library) {
        String before = recordedVersions.get(library);
        String after = now.named(library).map(Library::version).orElse(null);
        if (before == null || after == null) {
            return library + " " + (before == null ? after + " was added" : before + " was removed");
        }
        return library
                + (before.equals(after) ? " " + after + " has other content" : " went from " + before + " to " + after);
    }
}
