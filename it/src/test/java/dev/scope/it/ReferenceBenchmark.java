package dev.scope.it;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.Fact;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.Subject;
import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Scenario;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Compares the footprints from a shared JVM with those from a JVM for each class, on the caller's checkout. */
@EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
class ReferenceBenchmark extends Scenario {
    @Test
    void eachSharedFootprintContainsItsReference() {
        Clone project = Clone.ofCallers(scratch);
        Map<String, Footprint> shared = record(project, "-Dscope.isolate=false");
        Map<String, Footprint> reference = record(project, "-Dscope.isolate");
        Map<Fact, List<String>> lacking = new TreeMap<>(comparing(Fact::subject));
        reference.forEach((name, alone) -> {
            Set<Subject> subjects = factsOf(shared.get(name)).map(Fact::subject).collect(toSet());
            Set<String> ofWholeLibraries = entriesOfWholeLibraries(shared.get(name));
            factsOf(alone)
                    .filter(fact -> !subjects.contains(fact.subject()))
                    .filter(fact -> fact.subject().kind() != Subject.Kind.LIBRARY_ENTRY
                            || !ofWholeLibraries.contains(fact.subject().name()))
                    .forEach(fact -> lacking.computeIfAbsent(fact, first -> new ArrayList<>())
                            .add(name));
        });

        lacking.forEach((fact, names) ->
                System.out.printf("Lacking in %d, such as %s: %s%n", names.size(), names.get(0), fact));
        Map<String, Long> counts = lacking.keySet().stream()
                .collect(groupingBy(ReferenceBenchmark::kindOf, TreeMap::new, Collectors.counting()));
        System.out.println("Shared footprints lack: " + counts);
        assertThat(reference)
                .isNotEmpty()
                .allSatisfy((name, alone) -> assertThat(alone.open().isEmpty()
                                || !shared.get(name).open().isEmpty())
                        .as(name)
                        .isTrue());
        assertThat(counts).doesNotContainKey("parts of the project");
    }

    /** A library that counts whole covers each of its files. */
    private static Set<String> entriesOfWholeLibraries(Footprint footprint) {
        Map<Subject, Fact> facts = footprint.ofLibraries().stream().collect(toMap(Fact::subject, fact -> fact));
        Set<String> entries = new HashSet<>();
        facts.keySet().stream()
                .filter(subject -> subject.kind() == Subject.Kind.LIBRARY)
                .forEach(library -> {
                    String[] name = library.name().split(":");
                    String version = facts.get(new Subject(Subject.Kind.LIBRARY_VERSION, library.name()))
                            .detail();
                    File jar = Maven.REPOSITORY
                            .resolve(Path.of(
                                    name[0].replace('.', '/'), name[1], version, name[1] + "-" + version + ".jar"))
                            .toFile();
                    if (name.length == 2 && jar.isFile()) {
                        try (ZipFile zip = new ZipFile(jar)) {
                            zip.stream().forEach(entry -> entries.add(entry.getName()));
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }
                });
        return entries;
    }

    private static String kindOf(Fact fact) {
        if (fact.value().equals("absent")) {
            return "look-ups that found nothing";
        }
        return fact.subject().kind().name().startsWith("LIBRARY") ? "parts of libraries" : "parts of the project";
    }

    private static Stream<Fact> factsOf(Footprint footprint) {
        return Stream.concat(footprint.ownAndShared(), footprint.ofLibraries().stream());
    }

    private static Map<String, Footprint> record(Clone project, String way) {
        project.git("clean", "-qfdx");
        double seconds =
                project.buildWithScope("-Dscope.record", way).required().seconds();
        Map<String, Footprint> all = new TreeMap<>();
        new FootprintStore(project.root().resolve(".scope/footprints"), System.out::println)
                .all()
                .forEach(one ->
                        one.byClass().forEach((name, footprint) -> all.put(one.execution() + " " + name, footprint)));
        long methods = all.values().stream()
                .flatMap(Footprint::ownAndShared)
                .filter(fact -> fact.subject().kind() == Subject.Kind.METHOD)
                .count();
        System.out.printf(
                "%s: %.0f s, %d footprints of %d classes, %d methods in all%n",
                way, seconds, all.size(), project.tests().size(), methods);
        return all;
    }
}
