package dev.scope.internal.footprint.recording;

import dev.scope.internal.selection.testcode.ClassNames;
import java.util.Collections;

/**
 * Why a test class depends on something that it did not do itself.
 *
 * @param what what the class shares, such as "a Spring context"
 * @param with who did the thing, such as another test class. It is empty if nobody had to
 */
public record Sharing(String what, String with) {
    /** The class did the thing itself. */
    public static final Sharing NONE = new Sharing("", "");

    public static final String SPRING_CONTEXT = "a Spring context";

    private static final String SAME_TIME = "the same time";

    /**
     * Returns the reason for what happened while a class ran. That is {@link #NONE} unless another class ran at the
     * same time, as the recorder cannot tell such classes apart.
     */
    static Sharing ofOwn(TraceSpan span, String testClass) {
        return span.running().stream()
                .filter(other -> !(other + "$").startsWith(testClass + "$") && !testClass.startsWith(other + "$"))
                .sorted()
                .findFirst()
                .map(other -> new Sharing(SAME_TIME, ClassNames.simple(other)))
                .orElse(NONE);
    }

    /** Returns the reason for something that was done in a span, by another class or before the tests. */
    static Sharing of(String what, TraceSpan span) {
        return new Sharing(
                what,
                span.running().isEmpty()
                        ? "the set-up before the tests"
                        : ClassNames.simple(Collections.min(span.running())));
    }

    /** Returns this reason, unless the other says that the class did the thing itself. */
    public Sharing orOwn(Sharing other) {
        return other.equals(NONE) ? other : this;
    }

    /** Returns a clause about the test class, given one in the past tense about whoever did the thing. */
    public String attribute(String clause) {
        if (what.equals(SAME_TIME)) {
            return "ran at the same time as " + with + ", and one of the running classes " + clause;
        }
        return equals(NONE) ? clause : "shares " + what + " with " + with + ", which " + clause;
    }
}
