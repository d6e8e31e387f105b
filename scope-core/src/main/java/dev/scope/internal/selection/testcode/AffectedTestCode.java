package dev.scope.internal.selection.testcode;

import java.util.Map;
import java.util.Optional;

/**
 * How far a change to test classes carries through other test code.
 *
 * @param origins for each class that refers to a changed one, however indirectly, one of those
 * @param untracedUse set if the change also reaches code that tests can use without referring to it
 */
public record AffectedTestCode(Map<String, String> origins, Optional<UntracedUse> untracedUse) {
    public static final AffectedTestCode NONE = new AffectedTestCode(Map.of(), Optional.empty());

    /**
     * The way by which a change leaves what references can show.
     *
     * @param origin the changed test class
     * @param how a clause that follows the word "which"
     */
    public record UntracedUse(String origin, String how) {}
}
