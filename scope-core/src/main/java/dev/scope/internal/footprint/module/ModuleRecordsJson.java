package dev.scope.internal.footprint.module;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.scope.internal.footprint.Subject;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.text.EnumCodes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The stored form of the records of modules. */
public final class ModuleRecordsJson {
    public static final String FILE = "modules.json.gz";

    private static final int FORMAT_VERSION = 1;

    private ModuleRecordsJson() {}

    public static void write(Path file, ModuleRecords records) throws IOException {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("commit", records.commit());
        json.add("files", StoredJson.object(records.files()));
        json.add(
                "modules",
                StoredJson.array(
                        new TreeMap<>(records.byModule()).entrySet(), one -> of(one.getKey(), one.getValue())));
        StoredJson.writeCompressed(file, json);
    }

    private static JsonObject of(String module, ModuleRecord record) {
        Libraries libraries = record.libraries();
        JsonObject json = StoredJson.object(Map.of(
                "module", module,
                "phase", record.phase(),
                "footprints", record.footprints(),
                "libraries", libraries.digest(),
                "managed", libraries.managed()));
        json.addProperty("pinned", libraries.pinned());
        json.add(
                "links",
                StoredJson.array(
                        libraries.links(),
                        link -> StoredJson.object(Map.of("module", link.module(), "kind", EnumCodes.of(link.kind())))));
        json.add("setUp", StoredJson.object(record.setUp()));
        json.add("placeholders", StoredJson.strings(new TreeSet<>(record.placeholders())));
        json.add("inputs", of(record.inputs()));
        json.add("output", StoredJson.object(record.output()));
        json.add("tests", StoredJson.array(record.tests(), ModuleRecordsJson::of));
        return json;
    }

    private static JsonObject of(TestsRecord tests) {
        JsonObject json = StoredJson.object(Map.of("execution", tests.id().name()));
        tests.indivisible().ifPresent(why -> json.addProperty("indivisible", why));
        json.add("classes", StoredJson.strings(tests.classes()));
        json.add("footprints", StoredJson.object(tests.openByClass()));
        json.add("inputs", of(tests.inputs()));
        json.add("outputsUsed", StoredJson.strings(new TreeSet<>(tests.outputsUsed())));
        return json;
    }

    private static JsonArray of(Map<Subject, String> inputs) {
        return StoredJson.array(
                new TreeMap<>(inputs).entrySet(),
                input -> StoredJson.object(Map.of(
                        "kind", EnumCodes.of(input.getKey().kind()),
                        "name", input.getKey().name(),
                        "value", input.getValue())));
    }

    public static ModuleRecords read(Path file) throws UnusableFileException {
        return StoredJson.read(file, FORMAT_VERSION, json -> {
            Map<String, ModuleRecord> byModule = new HashMap<>();
            json.objects("modules").forEach(module -> byModule.put(module.text("module"), record(module)));
            return new ModuleRecords(json.text("commit"), json.textsByName("files"), byModule);
        });
    }

    private static ModuleRecord record(JsonFields json) {
        return new ModuleRecord(
                json.text("phase"),
                json.textsByName("setUp"),
                Set.copyOf(json.texts("placeholders")),
                inputs(json),
                new Libraries(
                        json.text("libraries"),
                        json.text("managed"),
                        json.flag("pinned"),
                        json.objects("links").stream()
                                .map(link -> new Link(link.text("module"), link.code("kind", Link.Kind.class)))
                                .toList()),
                json.textsByName("output"),
                json.objects("tests").stream()
                        .map(tests -> new TestsRecord(
                                new ExecutionId(json.text("module"), tests.text("execution")),
                                tests.texts("classes"),
                                tests.optionalText("indivisible"),
                                tests.textsByName("footprints"),
                                inputs(tests),
                                Set.copyOf(tests.texts("outputsUsed"))))
                        .toList(),
                json.text("footprints"));
    }

    private static Map<Subject, String> inputs(JsonFields json) {
        Map<Subject, String> inputs = new TreeMap<>();
        json.objects("inputs")
                .forEach(input -> inputs.put(
                        new Subject(input.code("kind", Subject.Kind.class), input.text("name")), input.text("value")));
        return inputs;
    }
}
