package dev.scope.internal.selection.testcode;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a source in a test tree declares.
 *
 * @param types the binary names of its top-level types
 * @param isTest whether it holds tests, or is named as a test or a test's base class
 * @param discoverableBy an annotation by which a framework could find one of its types without a reference to it
 * @param understood false if its brackets do not pair up, so that the rest may be wrong
 */
public record SourceOutline(List<String> types, boolean isTest, Optional<String> discoverableBy, boolean understood) {
    public static SourceOutline of(String source) {
        return of(source, text -> {});
    }

    /** Also hands every word and string literal to the consumer. */
    static SourceOutline of(String source, Consumer<String> texts) {
        SourceOutliner outliner = new SourceOutliner(texts);
        Lexer.lex(source, outliner);
        return outliner.outline();
    }

    /** Why the source is not just a test class, if it is not. */
    public Optional<String> whySupport() {
        if (!understood) {
            return Optional.of("source that Scope cannot outline");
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
