package dev.scope.internal.footprint.coverage;

import static java.util.stream.Collectors.toMap;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.Ranges;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.data.ExecutionDataWriter;

/**
 * The stored form of coverage. Each distinct set of probes is stored once, in the list "parts", as {@link Ranges} of
 * the probes of "files". A class names its sets as ranges of that list.
 */
final class CoverageJson {
    static final int FORMAT_VERSION = 1;

    private static final int HEX = 16;

    private CoverageJson() {}

    static JsonObject of(CoverageSet coverage) {
        Map<Ranges, Integer> parts = new LinkedHashMap<>();
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("jacocoFormat", (int) ExecutionDataWriter.FORMAT_VERSION);
        json.addProperty("module", coverage.execution().module());
        json.addProperty("execution", coverage.execution().name());
        json.add("files", StoredJson.array(coverage.layouts(), CoverageJson::of));
        json.add(
                "classes",
                StoredJson.array(
                        new TreeMap<>(coverage.byClass()).entrySet(),
                        one -> StoredJson.object(Map.of(
                                "class", one.getKey(),
                                "footprint", Long.toHexString(one.getValue().footprint()),
                                "certain", positionsOf(one.getValue().certain(), parts),
                                "possible", positionsOf(one.getValue().possible(), parts),
                                "fillings", positionsOf(one.getValue().fillings(), parts)))));
        json.add(
                "parts",
                StoredJson.strings(parts.keySet().stream().map(Ranges::text).toList()));
        return json;
    }

    private static JsonObject of(ProbeLayout layout) {
        JsonObject json = StoredJson.object(
                Map.of("class", layout.type(), "stableName", layout.stableType(), "id", Long.toHexString(layout.id())));
        json.addProperty("copy", layout.copy());
        json.add(
                "methods",
                StoredJson.strings(layout.methods().stream()
                        .map(method -> method.key() + ":" + method.edges())
                        .toList()));
        return json;
    }

    private static String positionsOf(List<Ranges> some, Map<Ranges, Integer> parts) {
        BitSet positions = new BitSet();
        some.forEach(part -> positions.set(parts.computeIfAbsent(part, first -> parts.size())));
        return Ranges.of(positions).text();
    }

    static CoverageSet read(JsonFields json) {
        if (json.count("jacocoFormat") != ExecutionDataWriter.FORMAT_VERSION) {
            throw new JsonParseException("its probes were counted by another version of JaCoCo");
        }
        try {
            List<ProbeLayout> layouts =
                    json.objects("files").stream().map(CoverageJson::layout).toList();
            int probes = new ProbeSpace(layouts).size();
            List<Ranges> parts = json.texts("parts").stream()
                    .map(text -> new Ranges(text).within(probes))
                    .toList();
            return new CoverageSet(
                    new ExecutionId(json.text("module"), json.text("execution")),
                    layouts,
                    json.objects("classes").stream()
                            .collect(toMap(
                                    one -> one.text("class"),
                                    one -> new ClassCoverage(
                                            Long.parseUnsignedLong(one.text("footprint"), HEX),
                                            pick(parts, one.text("certain")),
                                            pick(parts, one.text("possible")),
                                            pick(parts, one.text("fillings"))))));
        } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
            throw new JsonParseException("its probes are malformed");
        }
    }

    private static ProbeLayout layout(JsonFields json) {
        return new ProbeLayout(
                json.text("class"),
                json.text("stableName"),
                (int) json.count("copy"),
                Long.parseUnsignedLong(json.text("id"), HEX),
                json.texts("methods").stream()
                        .map(line -> new ProbeLayout.Method(
                                line.substring(0, line.lastIndexOf(':')), line.substring(line.lastIndexOf(':') + 1)))
                        .toList());
    }

    private static List<Ranges> pick(List<Ranges> parts, String positions) {
        List<Ranges> picked = new ArrayList<>();
        new Ranges(positions).within(parts.size()).forEach((first, end) -> picked.addAll(parts.subList(first, end)));
        return picked;
    }
}
