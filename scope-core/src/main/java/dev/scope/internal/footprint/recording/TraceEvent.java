package dev.scope.internal.footprint.recording;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.util.EnumSet;
import java.util.Set;

/**
 * Something that the recorder saw, other than a method starting.
 *
 * @param projectMethod the nearest method of the project on the stack, without its descriptor; empty if there is none
 * @param nearestNonJdkClass the nearest class on the stack that is not the JDK's
 * @param keepers the libraries between that method and the event, any of which may have kept the result
 */
public record TraceEvent(
        EventKind kind,
        String subject,
        String projectMethod,
        String nearestNonJdkClass,
        Purpose purpose,
        Set<String> keepers) {
    private static final Set<EventKind> OF_LIBRARIES = EnumSet.range(EventKind.LIBRARY_CLASS, EventKind.LIBRARY_READ);
    private static final Set<EventKind> REFLECTION = EnumSet.of(
            EventKind.USE, EventKind.FIELDS, EventKind.REFLECT_VISIBLE, EventKind.REFLECT, EventKind.CLASS_NAME);

    /** Returns an event whose callers are of no interest. */
    public static TraceEvent of(EventKind kind, String subject) {
        return new TraceEvent(kind, subject, "", "", Purpose.UNKNOWN, Set.of());
    }

    static boolean namesAClass(EventKind kind) {
        return kind == EventKind.CLASS || kind == EventKind.LOAD || REFLECTION.contains(kind);
    }

    boolean namesAClass() {
        return namesAClass(kind);
    }

    /** Returns whether it tells what was asked of the libraries, which counts for the whole JVM. */
    boolean isOfLibraries() {
        return OF_LIBRARIES.contains(kind);
    }

    boolean isReflection() {
        return REFLECTION.contains(kind);
    }

    /** Returns whether the caller is known to want only the declarations of classes, and the names in jars. */
    public boolean byScanner() {
        return purpose != Purpose.UNKNOWN;
    }

    /** Returns whether the project's code caused the event, or may have since the recorder had stopped looking. */
    boolean mayBeByTheProject() {
        return !projectMethod.isEmpty() || (!keepers.isEmpty() && nearestNonJdkClass.isEmpty());
    }
}
