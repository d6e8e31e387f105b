package dev.scope.internal.support.protocol;

/** The kinds of line in a trace. A line holds the kind, and the fields that the kind names. */
public enum TraceEntry {
    /** Starts a span, which is a stretch of the JVM's run. The fields are the test classes that ran during it. */
    SPAN,
    /** The fields are the {@linkplain ScopeKind scopes} that were open throughout the span. */
    SCOPES,
    /** The fields are the libraries whose code ran during the span. */
    LIBRARIES,
    /** Gives a method a number. The fields are the number and the method. */
    METHOD,
    /** The fields are the numbers of the methods that started during the span. */
    RAN,
    /** The fields are a class, JaCoCo's id for it, its number of probes, and in Base64 a bit for each that was hit. */
    PROBES,
    /** The fields are an {@link EventKind} and its subject, and then who caused it, if the recorder looked. */
    EVENT,
    /** The recorder failed, so the trace may lack something from this span on. The field is the cause. */
    INCOMPLETE,
    /** The test provider has returned. A trace without this line is that of a lost fork. */
    COMPLETE;

    /**
     * Takes the place of a library's name in an event when the caller has no probes, so that any test class may have
     * run it.
     */
    public static final String ANY_LIBRARY = "*";

    public static final String FILE_SUFFIX = ".trace";
}
