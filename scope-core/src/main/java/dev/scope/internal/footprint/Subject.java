package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.project.path.ProjectPaths;
import java.util.Comparator;
import java.util.Optional;

/** Something that a test class can depend on. */
public record Subject(Kind kind, String name) implements Comparable<Subject> {
    private static final Comparator<Subject> ORDER =
            Comparator.comparing(Subject::kind).thenComparing(Subject::name);

    /** The kinds of subject, those that best explain why a test runs coming first. Their codes are stored in files. */
    public enum Kind {
        /** One part of the execution's configuration, such as the JDK or a library. */
        SETTING("depends on %s, which changed"),
        /** The list of the execution's settings, including the order of the libraries. */
        SET_UP("was recorded with other libraries or settings"),
        METHOD("runs %s, which changed"),
        RESOURCE("read %s, which changed"),
        FILE("read %s, which changed"),
        /** A path's metadata: whether it exists, is a file or is executable, and its size. */
        STAT("looked at %s, which changed"),
        /** A file or a folder that the tests made and then read. It must be absent, or as they left it. */
        OUTPUT("makes and reads %s, which now has other content"),
        MEMBERS("reflects on %s, whose members changed"),
        SHAPE("uses %s, whose shape changed"),
        CODE("depends on the class file of %s, which changed"),
        PACKAGE("listed %s on the class path, whose entries changed"),
        FOLDER("listed %s, whose entries changed"),
        NAMES("listed a jar of the project, and files on the class path came or went"),
        /** Only footprints of version 1 have this kind. */
        JARS("read a jar of the project, and the class path changed"),
        VARIABLE("looked up the variable %s, which changed"),
        /** All environment variables whose names match a regular expression. */
        VARIABLES("listed the environment variables, which changed"),
        PROPERTY("looked up the property %s, which changed"),
        PROPERTIES("listed the system properties, which changed");

        private final String clause;

        Kind(String clause) {
            this.clause = clause;
        }
    }

    /** Returns the class that this subject is about, or empty if it is about none. */
    Optional<String> type() {
        return switch (kind) {
            case METHOD -> Optional.of(Member.parse(name).owner());
            case MEMBERS, SHAPE, CODE -> Optional.of(name);
            default -> Optional.empty();
        };
    }

    /** Returns the whole class that this subject is a part of, or else this subject. */
    Subject wholeClass() {
        return type().map(type -> new Subject(Kind.CODE, type)).orElse(this);
    }

    /** Returns the name that messages use for this subject. */
    String shown() {
        String simple = type().map(type -> type.endsWith("/package-info") ? type : ProjectPaths.fileName(type))
                .map(type -> type.replaceAll("[$/]", "."))
                .orElse("");
        if (kind == Kind.METHOD) {
            String method = Member.parse(name).name();
            return switch (method) {
                case "<init>" -> "a constructor of " + simple;
                case "<clinit>" -> "the static initialiser of " + simple;
                default -> simple + "." + method;
            };
        }
        return switch (kind) {
            case SET_UP -> "the libraries and settings";
            case NAMES, JARS -> "the project's jars";
            case VARIABLES -> "the environment variables";
            case PROPERTIES -> "the system properties";
            default -> type().isPresent() ? simple : name.isEmpty() ? "the top folder" : name;
        };
    }

    /**
     * Returns a clause that follows a test class's name and says how this subject changed, such as "read a.txt, which
     * changed".
     */
    String describeChange(boolean wasAbsent) {
        return wasAbsent && kind != Kind.SETTING
                ? "looked for " + shown() + ", which now exists"
                : kind.clause.replace("%s", shown());
    }

    @Override
    public int compareTo(Subject other) {
        return ORDER.compare(this, other);
    }
}
