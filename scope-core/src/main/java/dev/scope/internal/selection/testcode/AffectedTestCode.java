package dev.scope.internal.selection.testcode;

import java.util.Map;
import java.util.Optional;

/**
 * The test code that a change to test classes affects through references.
 *
 * @param origins maps each class that refers to a changed class, however indirectly, to one such changed class
 * @param untracedUse set if the change also reaches code that tests can use without referring to it
 */
public record AffectedTestCode(Map<String, String> origins, Optional<UntracedUse> untracedUse) {
    public static final AffectedTestCode NONE = new AffectedTestCode(Map.of(), Optional.empty());

    /**
     * A way in which a changed test class can affect tests that do not refer to it, such as through a helper that a
     * framework discovers.
     *
     * @param origin the changed test class
     * @param how a clause that follows the word "which"
     */
    public record UntracedUse(String origin, String how) {}
}
