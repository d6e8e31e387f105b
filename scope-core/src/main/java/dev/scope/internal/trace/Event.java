package dev.scope.internal.trace;

import dev.scope.internal.bytecode.ClassPath;
import java.util.Optional;

/**
 * Something that the recorder saw, other than a method starting.
 *
 * @param by the nearest method of the project on the stack, without its descriptor; or empty
 * @param direct whether no code between that method and the event could have cached the result
 * @param actor the nearest class on the stack that is not the JDK's
 */
public record Event(Kind kind, String subject, String by, boolean direct, String actor) {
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
    Optional<Sharing> sparesFrom() {
        if (kind == Kind.PROPERTY) {
            return Optional.of(Sharing.NONE);
        } else if (kind == Kind.CONNECT) {
            return Optional.of(Sharing.LIBRARY);
        } else if (direct) {
            return Optional.empty();
        }
        return Optional.of(
                switch (kind) {
                    case PROCESS, NATIVE -> Sharing.LIBRARY;
                    case LIST, NAMES -> Sharing.REFLECTION;
                    default ->
                        subject.endsWith(ClassPath.CLASS)
                                ? Sharing.REFLECTION
                                : subject.startsWith("META-INF/services/") ? Sharing.NONE : Sharing.STATE;
                });
    }
}
