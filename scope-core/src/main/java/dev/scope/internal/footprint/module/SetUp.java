package dev.scope.internal.footprint.module;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * How a module is built, apart from its files and libraries. Each value is a digest, under a name that messages use.
 *
 * @param parts the environment, and the parts of the effective POM
 * @param versionProperties the properties that give a library or a plugin its version, by their plain names. They count
 *     by their effect, unless a file of the module names them
 */
public record SetUp(Map<String, String> parts, Map<String, String> versionProperties) {
    public static String nameOfProperty(String property) {
        return "the property " + property;
    }

    /** Returns the parts, with the properties among these placeholders added. */
    public Map<String, String> partsFor(Set<String> placeholders) {
        Map<String, String> all = new TreeMap<>(parts);
        for (String name : placeholders) {
            Optional.ofNullable(versionProperties.get(name)).ifPresent(value -> all.put(nameOfProperty(name), value));
        }
        return all;
    }
}
