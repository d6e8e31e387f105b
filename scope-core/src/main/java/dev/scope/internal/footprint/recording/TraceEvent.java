package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.ClassPath;
import java.util.Optional;

/**
 * Something that the recorder saw, other than a method starting.
 *
 * @param projectMethod the nearest method of the project on the stack, without its descriptor; or empty
 * @param direct whether no code between that method and the event could have cached the result
 * @param nearestNonJdkClass the nearest class on the stack that is not the JDK's
 */
public record TraceEvent(Kind kind, String subject, String projectMethod, boolean direct, String nearestNonJdkClass) {
    /** What happened, and what the subject is. */
    public enum Kind {
        /** An absolute path, as for the next four. */
        READ,
        STAT,
        LIST,
        MISS,
        /** Read, after another test class had written it. */
        LEFTOVER,
        /** Met another class's file, or a server in this JVM. */
        SHARED,
        RESOURCE,
        /** Listed a jar of the project. */
        NAMES,
        /** Looked a class up by name. */
        CLASS,
        /** Asked for a class's fields, annotations or supertypes. */
        USE,
        REFLECT,
        INVOKE,
        VARIABLE,
        VARIABLES,
        PROPERTY,
        PROPERTIES,
        PROCESS,
        NATIVE,
        CONNECT
    }

    boolean namesAClass() {
        return kind == Kind.CLASS || kind == Kind.USE || kind == Kind.REFLECT;
    }

    /** What a later class must share for a cache to have spared it this; empty if none could. */
    Optional<SharingLevel> sharingThatHidesIt() {
        if (kind == Kind.PROPERTY) {
            return Optional.of(SharingLevel.NONE);
        } else if (kind == Kind.CONNECT) {
            return Optional.of(SharingLevel.LIBRARY);
        } else if (direct) {
            return Optional.empty();
        }
        return Optional.of(
                switch (kind) {
                    case PROCESS, NATIVE -> SharingLevel.LIBRARY;
                    case LIST, NAMES -> SharingLevel.REFLECTION;
                    default ->
                        subject.endsWith(ClassPath.CLASS)
                                ? SharingLevel.REFLECTION
                                : subject.startsWith("META-INF/services/") ? SharingLevel.NONE : SharingLevel.STATE;
                });
    }
}
