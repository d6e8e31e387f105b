package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.EnumCodes;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The stored form of footprints. Each distinct fact is stored once, in a shared list. A class names its facts as ranges
 * of that list: how many entries to skip, how many to take, and so on, as variable-length numbers in Base64.
 */
final class FootprintsJson {
    static final int FORMAT_VERSION = Footprint.VERSION;
    /** The field that keeps the version of a footprint which is older than its file. */
    private static final String RECORDED_IN = "recordedIn";

    private static final int LOW_BITS = 0x7F;
    private static final int MORE = 0x80;
    private static final Map<String, Subject.Kind> KINDS =
            Stream.of(Subject.Kind.values()).collect(toMap(EnumCodes::of, kind -> kind));

    private FootprintsJson() {}

    static JsonObject of(FootprintSet footprints) {
        Set<Fact> distinct = new HashSet<>();
        footprints.byClass().values().forEach(footprint -> distinct.addAll(footprint.facts()));
        List<Fact> facts = distinct.stream()
                .sorted(comparing(Fact::subject).thenComparing(Fact::value).thenComparing(Fact::classDigest))
                .toList();
        Map<Fact, Integer> positions = new HashMap<>();
        facts.forEach(fact -> positions.put(fact, positions.size()));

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
        json.add("classes", StoredJson.array(new TreeMap<>(footprints.byClass()).entrySet(), one -> {
            BitSet own = new BitSet();
            one.getValue().facts().forEach(fact -> own.set(requireNonNull(positions.get(fact))));
            JsonObject entry = StoredJson.object(
                    Map.of("class", one.getKey(), "open", one.getValue().open(), "facts", runs(own)));
            if (one.getValue().isLegacy()) {
                entry.addProperty(RECORDED_IN, one.getValue().version());
            }
            return entry;
        }));
        return json;
    }

    private static String runs(BitSet own) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < own.length(); ) {
            int first = own.nextSetBit(at);
            int end = own.nextClearBit(first);
            for (int number : new int[] {first - at, end - first}) {
                int rest = number;
                for (; rest > LOW_BITS; rest >>>= 7) {
                    bytes.write((rest & LOW_BITS) | MORE);
                }
                bytes.write(rest);
            }
            at = end;
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static FootprintSet read(JsonFields json) {
        try {
            Fact[] facts =
                    json.texts("facts").stream().map(FootprintsJson::fact).toArray(Fact[]::new);
            return new FootprintSet(
                    new ExecutionId(json.text("module"), json.text("execution")),
                    json.objects("classes").stream()
                            .collect(toMap(
                                    one -> one.text("class"),
                                    one -> new Footprint(pick(facts, one.text("facts")), one.text("open"), (int)
                                            (one.has(RECORDED_IN)
                                                    ? one.count(RECORDED_IN)
                                                    : json.count("formatVersion"))))));
        } catch (IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | BufferUnderflowException e) {
            throw new JsonParseException("its facts are malformed");
        }
    }

    private static Fact fact(String line) {
        String[] words = line.split(" ", 4);
        Subject.Kind kind = KINDS.get(words[0]);
        if (kind == null) {
            throw new IllegalArgumentException(line);
        }
        return new Fact(new Subject(kind, words[3]), words[1], words[2]);
    }

    private static List<Fact> pick(Fact[] facts, String runs) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(runs));
        ArrayList<Fact> own = new ArrayList<>();
        int at = 0;
        do {
            at += number(bytes);
            for (int end = at + number(bytes); at < end; at++) {
                own.add(facts[at]);
            }
        } while (bytes.hasRemaining());
        if (own.isEmpty()) {
            throw new IllegalArgumentException("A footprint of nothing would always hold");
        }
        own.trimToSize();
        return own;
    }

    private static int number(ByteBuffer bytes) {
        int number = 0;
        int next = MORE;
        for (int shift = 0; (next & MORE) != 0; shift += 7) {
            next = bytes.get();
            number |= (next & LOW_BITS) << shift;
        }
        return number;
    }
}
