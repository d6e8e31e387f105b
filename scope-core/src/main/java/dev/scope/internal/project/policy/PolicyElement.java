package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.Globs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An XML element of the policy, with the line that it stands on. */
record PolicyElement(
        String name, int line, Map<String, String> attributes, List<PolicyElement> children, StringBuilder text) {
    List<PolicyElement> children(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    /** Returns an attribute's value, or the empty string if the element lacks the attribute. */
    String attribute(String attributeName) {
        return attributes.getOrDefault(attributeName, "");
    }

    /** Returns an attribute's value, split at spaces and commas. */
    List<String> words(String attributeName) {
        return Stream.of(attribute(attributeName).split("[\\s,]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns the patterns that the child elements of this name hold. */
    Globs globs(String childName) {
        return new Globs(children(childName).stream()
                .map(pattern -> Glob.typed(pattern.text.toString()))
                .toList());
    }
}
