package dev.scope.internal.selection.testcode;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a source in a test tree declares.
 *
 * @param types the binary names of its top-level types
 * @param abstractTypes those of them that are abstract classes or interfaces
 * @param supertypes every binary name that a supertype of them may have, going by the imports
 * @param isTest whether it holds tests, or is named as a test or a test's base class
 * @param discoverableBy an annotation by which a framework could find one of its types without a reference to it
 * @param balanced false if the source's brackets do not pair up, so that the other components may be wrong
 */
public record SourceOutline(
        List<String> types,
        Set<String> abstractTypes,
        Set<String> supertypes,
        boolean isTest,
        Optional<String> discoverableBy,
        boolean balanced) {
    public static SourceOutline of(String source) {
        return of(source, text -> {});
    }

    /** Outlines a source, and hands each of its words and string literals to the consumer. */
    static SourceOutline of(String source, Consumer<String> texts) {
        SourceOutliner outliner = new SourceOutliner(texts);
        Lexer.lex(source, outliner);
        return outliner.outline();
    }

    /** Returns why the source is test support, such as a helper, or empty if it is just a test class. */
    public Optional<String> whySupport() {
        if (!balanced) {
            return Optional.of("source that Scope cannot parse");
        } else if (types.isEmpty()) {
            return Optional.of("source that maps to no class");
        } else if (!isTest) {
            return Optional.of("test helper");
        } else if (types.size() > 1) {
            return Optional.of("test source with several top-level types");
        }
        return discoverableBy.map(annotation -> "test source with a type marked @" + annotation);
    }
}
