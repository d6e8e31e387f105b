package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Ranges;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The stored form of footprints. Each distinct fact is stored once, in a shared list. A class names its facts as
 * {@link Ranges} of that list.
 */
final class FootprintsJson {
    static final int FORMAT_VERSION = Footprint.VERSION;
    /** The field that keeps the version of a footprint which is older than its file. */
    private static final String RECORDED_IN = "recordedIn";

    private static final String LIBRARIES = "libraries";
    private static final String SHARED = "shared";
    private static final Map<String, Subject.Kind> KINDS =
            Stream.of(Subject.Kind.values()).collect(toMap(EnumCodes::of, kind -> kind));

    private FootprintsJson() {}

    static JsonObject of(FootprintSet footprints) {
        List<Fact> facts = distinctFacts(footprints.byClass().values());
        Map<Fact, Integer> byValue = new HashMap<>();
        facts.forEach(fact -> byValue.put(fact, byValue.size()));
        // Footprints share their facts, and an identity is much cheaper to hash.
        IdentityHashMap<Fact, Integer> known = new IdentityHashMap<>();
        ToIntFunction<Fact> positions = fact -> known.computeIfAbsent(fact, byValue::get);

        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("module", footprints.execution().module());
        json.addProperty("execution", footprints.execution().name());
        json.add(
                "facts",
                StoredJson.strings(facts.stream()
                        .map(fact -> String.join(
                                " ",
                                EnumCodes.of(fact.subject().kind()),
                                fact.value(),
                                fact.classDigest(),
                                fact.subject().name()))
                        .toList()));
        json.add("details", StoredJson.strings(facts.stream().map(Fact::detail).toList()));
        json.add(
                "classes",
                StoredJson.array(
                        new TreeMap<>(footprints.byClass()).entrySet(),
                        one -> of(one.getKey(), one.getValue(), positions)));
        return json;
    }

    /**
     * Returns the facts in the order to store them. Each class of a JVM has the library facts of the classes before it,
     * so those are ordered by how many classes have them. That keeps each class's ranges few.
     */
    private static List<Fact> distinctFacts(Collection<Footprint> footprints) {
        IdentityHashMap<Fact, Integer> byIdentity = new IdentityHashMap<>();
        footprints.forEach(footprint -> {
            footprint.ownAndShared().forEach(fact -> byIdentity.put(fact, 0));
            footprint.ofLibraries().forEach(fact -> byIdentity.merge(fact, 1, Integer::sum));
        });
        Map<Fact, Integer> users = new HashMap<>();
        byIdentity.forEach((fact, count) -> users.merge(fact, count, Integer::sum));
        return users.keySet().stream()
                .sorted(comparing((Fact fact) -> fact.subject().kind())
                        .thenComparing(fact -> -users.getOrDefault(fact, 0))
                        .thenComparing(Fact::subject)
                        .thenComparing(Fact::value)
                        .thenComparing(Fact::classDigest)
                        .thenComparing(Fact::detail))
                .toList();
    }

    private static JsonObject of(String testClass, Footprint footprint, ToIntFunction<Fact> positions) {
        JsonObject entry = StoredJson.object(
                Map.of("class", testClass, "open", footprint.open(), "facts", ranges(footprint.facts(), positions)));
        entry.addProperty(LIBRARIES, ranges(footprint.ofLibraries(), positions));
        entry.add(
                SHARED,
                StoredJson.array(
                        footprint.shared().entrySet(),
                        some -> StoredJson.object(Map.of(
                                "what",
                                some.getKey().what(),
                                "with",
                                some.getKey().with(),
                                "facts",
                                ranges(some.getValue(), positions)))));
        if (footprint.isLegacy()) {
            entry.addProperty(RECORDED_IN, footprint.version());
        }
        return entry;
    }

    private static String ranges(Collection<Fact> facts, ToIntFunction<Fact> positions) {
        BitSet own = new BitSet();
        facts.forEach(fact -> own.set(positions.applyAsInt(fact)));
        return Ranges.of(own).text();
    }

    static FootprintSet read(JsonFields json) {
        try {
            List<String> lines = json.texts("facts");
            List<String> details = json.has("details") ? json.texts("details") : Collections.nCopies(lines.size(), "");
            List<Fact> facts = IntStream.range(0, lines.size())
                    .mapToObj(i -> fact(lines.get(i), details.get(i)))
                    .toList();
            return new FootprintSet(
                    new ExecutionId(json.text("module"), json.text("execution")),
                    json.objects("classes").stream()
                            .collect(toMap(
                                    one -> one.text("class"),
                                    one -> footprint(one, facts, json.count("formatVersion")))));
        } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
            throw new JsonParseException("its facts are malformed");
        }
    }

    private static Footprint footprint(JsonFields json, List<Fact> facts, long versionOfFile) {
        List<Fact> own = List.copyOf(pick(facts, json.text("facts")));
        if (own.isEmpty()) {
            throw new IllegalArgumentException("A footprint of nothing would always hold");
        }
        Map<Sharing, List<Fact>> shared = new LinkedHashMap<>();
        for (JsonFields some : json.optionalObjects(SHARED)) {
            shared.put(new Sharing(some.text("what"), some.text("with")), List.copyOf(pick(facts, some.text("facts"))));
        }
        return new Footprint(
                own, shared, pick(facts, json.has(LIBRARIES) ? json.text(LIBRARIES) : ""), json.text("open"), (int)
                        (json.has(RECORDED_IN) ? json.count(RECORDED_IN) : versionOfFile));
    }

    private static Fact fact(String line, String detail) {
        String[] words = line.split(" ", 4);
        Subject.Kind kind = KINDS.get(words[0]);
        if (kind == null) {
            throw new IllegalArgumentException(line);
        }
        return new Fact(new Subject(kind, words[3]), words[1], words[2], detail);
    }

    private static Set<Fact> pick(List<Fact> facts, String ranges) {
        return new FactSubset(facts, new Ranges(ranges).within(facts.size()).positions());
    }
}
