package dev.scope.internal.footprint.recording;

import dev.scope.internal.selection.testcode.ClassNames;

/**
 * Why a test class depends on something that it did not do itself.
 *
 * @param what what the class shares, such as "a Spring context"
 * @param with who did the thing, such as another test class. It is empty if nobody had to
 */
public record Sharing(String what, String with) {
    /** The class did the thing itself. */
    public static final Sharing NONE = new Sharing("", "");

    /** Returns the sharing of something that was done in a span. */
    static Sharing of(String what, TraceSpan span) {
        return new Sharing(
                what,
                span.running().stream()
                        .sorted()
                        .findFirst()
                        .map(ClassNames::simple)
                        .orElse("the set-up before the tests"));
    }

    /** Returns this reason, unless the other says that the class did the thing itself. */
    public Sharing orOwn(Sharing other) {
        return other.equals(NONE) ? other : this;
    }

    /** Returns a clause about the test class, given one in the past tense about whoever did the thing. */
    public String attribute(String clause) {
        return equals(NONE) ? clause : "shares " + what + " with " + with + ", which " + clause;
    }
}
