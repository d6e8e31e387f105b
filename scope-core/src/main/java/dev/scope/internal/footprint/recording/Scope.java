package dev.scope.internal.footprint.recording;

import dev.scope.internal.support.protocol.ScopeKind;

/** A stretch of work that a JVM does once, on behalf of every test class that uses the result. */
public record Scope(ScopeKind kind, String name) {
    /** Reads what {@link ScopeKind#scope} wrote. */
    static Scope parse(String text) {
        int space = text.indexOf(' ');
        return new Scope(ScopeKind.valueOf(text.substring(0, space)), text.substring(space + 1));
    }

    /** Returns what the users of this scope share, in the words of a message. */
    String describe() {
        return switch (kind) {
            case INITIALISER -> "a static initialiser";
            case DISCOVERY -> "its discovery";
            case STORE -> "a value in JUnit's store";
            case SPRING_CONTEXT, SPRING_START -> Sharing.SPRING_CONTEXT;
            case SPRING_CACHE -> "a Spring cache";
            case QUARKUS -> "a Quarkus application";
        };
    }
}
