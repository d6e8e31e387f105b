package dev.scope.internal.support.json;

import static java.util.stream.Collectors.toMap;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.scope.internal.support.text.EnumCodes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A JSON object that is being read. A field that is missing or of another type throws {@link JsonParseException}. */
public record JsonFields(JsonObject json) {

    public boolean has(String name) {
        return json.has(name) && !json.get(name).isJsonNull();
    }

    public String text(String name) {
        return field(name, JsonElement::getAsString);
    }

    public Optional<String> optionalText(String name) {
        return has(name) ? Optional.of(text(name)) : Optional.empty();
    }

    /** Returns a field that must be a whole number and not negative. */
    public long count(String name) {
        long count = field(name, JsonElement::getAsLong);
        if (count < 0) {
            throw new JsonParseException("\"" + name + "\" is negative");
        }
        return count;
    }

    public boolean flag(String name) {
        return field(name, JsonElement::getAsBoolean);
    }

    public JsonFields object(String name) {
        return field(name, value -> new JsonFields(value.getAsJsonObject()));
    }

    public List<JsonFields> objects(String name) {
        return list(name, value -> new JsonFields(value.getAsJsonObject()));
    }

    /** Returns the objects of an array field, or an empty list if the field is missing. */
    public List<JsonFields> optionalObjects(String name) {
        return has(name) ? objects(name) : List.of();
    }

    public List<String> texts(String name) {
        return list(name, JsonElement::getAsString);
    }

    public Map<String, String> textsByName(String name) {
        JsonFields object = object(name);
        return object.json.keySet().stream().collect(toMap(key -> key, object::text));
    }

    /** Returns the strings of an array field, or an empty list if the field is missing. */
    public List<String> optionalTexts(String name) {
        return has(name) ? texts(name) : List.of();
    }

    public <E extends Enum<E>> E code(String name, Class<E> type) {
        String code = text(name);
        return Stream.of(type.getEnumConstants())
                .filter(constant -> EnumCodes.of(constant).equals(code))
                .findFirst()
                .orElseThrow(() -> new JsonParseException("\"" + name + "\" has an unknown value"));
    }

    private <T> List<T> list(String name, Function<JsonElement, T> reader) {
        return field(
                name,
                value -> value.getAsJsonArray().asList().stream().map(reader).toList());
    }

    private <T> T field(String name, Function<JsonElement, T> reader) {
        if (!has(name)) {
            throw new JsonParseException("\"" + name + "\" is missing");
        }
        try {
            return reader.apply(json.get(name));
        } catch (IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            throw new JsonParseException("\"" + name + "\" has the wrong type", e);
        }
    }
}
