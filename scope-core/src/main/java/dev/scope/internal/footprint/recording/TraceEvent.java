package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.support.protocol.EventKind;
import java.util.Optional;

/**
 * Something that the recorder saw, other than a method starting.
 *
 * @param projectMethod the nearest method of the project on the stack, without its descriptor; empty if there is none
 * @param direct whether no code between that method and the event could have cached the result
 * @param nearestNonJdkClass the nearest class on the stack that is not the JDK's
 * @param byScanner whether the caller is known to want only the declarations of classes, and the names in jars
 */
public record TraceEvent(
        EventKind kind,
        String subject,
        String projectMethod,
        boolean direct,
        String nearestNonJdkClass,
        boolean byScanner) {

    boolean namesAClass() {
        return namesAClass(kind);
    }

    static boolean namesAClass(EventKind kind) {
        return kind == EventKind.CLASS || kind == EventKind.LOAD || kind == EventKind.USE || kind == EventKind.REFLECT;
    }

    /** Returns whether the project's code caused the event, or may have since the recorder had stopped looking. */
    boolean mayBeByTheProject() {
        return !projectMethod.isEmpty() || (!direct && nearestNonJdkClass.isEmpty());
    }

    /**
     * Returns the lowest sharing level at which a later test class could use a cached result instead of causing this
     * event again, or empty if nothing could have cached the result.
     */
    Optional<SharingLevel> sharingThatHidesIt() {
        if (kind == EventKind.PROPERTY) {
            return Optional.of(SharingLevel.NONE);
        } else if (kind == EventKind.CONNECT) {
            return Optional.of(SharingLevel.LIBRARY);
        } else if (direct) {
            return Optional.empty();
        }
        return Optional.of(
                switch (kind) {
                    case PROCESS, NATIVE, UNTRACED -> SharingLevel.LIBRARY;
                    case LIST, NAMES, JAR -> SharingLevel.REFLECTION;
                    default ->
                        subject.endsWith(ClassPath.CLASS)
                                ? SharingLevel.REFLECTION
                                : subject.startsWith("META-INF/services/") ? SharingLevel.NONE : SharingLevel.STATE;
                });
    }
}
