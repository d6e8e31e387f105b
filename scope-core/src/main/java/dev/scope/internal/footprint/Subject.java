package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.project.path.ProjectPaths;
import java.util.Comparator;
import java.util.Optional;

/** Something that a test class can depend on. */
public record Subject(Kind kind, String name) implements Comparable<Subject> {
    private static final Comparator<Subject> ORDER =
            Comparator.comparing(Subject::kind).thenComparing(Subject::name);

    /** The kinds of subject. Those that best explain why a test runs come first. Their codes are stored in files. */
    public enum Kind {
        /** One part of the execution's configuration, such as the JDK. */
        SETTING("depends on", "depended on", "%s, which changed"),
        /** The list of the execution's settings, including the order of the modules. */
        SET_UP("was recorded with", "had", "other modules or settings"),
        METHOD("runs", "ran", "%s, which changed"),
        RESOURCE("read", "read", "%s, which changed"),
        FILE("read", "read", "%s, which changed"),
        /** A path's metadata: whether it exists, is a file or is executable, and its size. */
        STAT("looked at", "looked at", "%s, which changed"),
        /** A file or a folder that the tests made and then read. It must be absent, or as they left it. */
        OUTPUT("makes and reads", "made and read", "%s, which now has other content"),
        /** The fields that reflection shows of a class. */
        FIELDS("inspects", "inspected", "%s, which changed its fields"),
        /** The {@link #MEMBERS}, without lambdas, anonymous classes and private methods that have no annotation. */
        VISIBLE_MEMBERS("inspects", "inspected", "%s, which changed its members"),
        /** The methods and nested classes that reflection shows of a class. */
        MEMBERS("inspects", "inspected", "%s, which changed its members"),
        /** A class's {@link #HEADER}, its overriding methods, and what decides how it is linked and initialised. */
        SHAPE("uses", "used", "%s, which changed its supertypes, annotations, overriding methods or initialisation"),
        /** A class's modifiers, supertypes and annotations, which is all that counts if it is only loaded. */
        HEADER("uses", "used", "%s, which changed its modifiers, supertypes or annotations"),
        FIELD("uses", "used", "the field %s, which changed"),
        /** What Spring's scan sees of a class: its {@link #HEADER}, and whether it declares a test. */
        METADATA("has Spring scan", "had Spring scan", "%s, which gained or lost its tests"),
        /** A whole class file, apart from its line numbers. */
        CODE("depends on", "depended on", "the class file of %s, which changed"),
        /** The name that javac gave to an anonymous class. */
        CLASS_NAME("uses", "used", "the name of %s, which has another number"),
        /** The named classes in a package of the project, and in those below it. */
        COMPONENTS("has Spring scan", "had Spring scan", "%s, where a class was added or removed"),
        /** The names in one folder of the class path. */
        PACKAGE("listed", "listed", "%s on the class path, whose entries changed"),
        /** The names in one folder on disk. */
        FOLDER("listed", "listed", "%s, whose entries changed"),
        /** The names of all the project's files on the class path. */
        NAMES("listed", "listed", "a jar of the project, and files on the class path were added or removed"),
        /** The project's jars as a whole. Only footprints of version 1 have this kind. */
        JARS("read", "read", "a jar of the project, and the class path changed"),
        VARIABLE("looked up", "looked up", "the variable %s, which changed"),
        /** All environment variables whose names match a regular expression. */
        VARIABLES("listed", "listed", "the environment variables, which changed"),
        PROPERTY("looked up", "looked up", "the property %s, which changed"),
        PROPERTIES("listed", "listed", "the system properties, which changed"),
        /**
         * A library as it was recorded. A change is no reason to run by itself, but makes the other kinds worth
         * checking.
         */
        LIBRARY_VERSION,
        /** As {@link #LIBRARY_VERSION}, for the list of the libraries. */
        LIBRARY_VERSIONS,
        /** A whole library. */
        LIBRARY,
        /** The list of all libraries, or of those that count whole for every class. */
        LIBRARIES,
        /** All copies of a class, a resource or a folder in the libraries. */
        LIBRARY_ENTRY,
        /** A file of one library. The name is the library's, a space and the file's. */
        LIBRARY_FILE,
        /** The names of the files in a library. */
        LIBRARY_NAMES,
        /** What the JVM reads from a library on the module path before any code runs. */
        LIBRARY_MODULE;

        private final String verb;
        private final String pastTense;
        private final String object;

        Kind() {
            this("depends on", "depended on", "%s, which changed");
        }

        Kind(String verb, String pastTense, String object) {
            this.verb = verb;
            this.pastTense = pastTense;
            this.object = object;
        }

        boolean isOfLibraries() {
            return compareTo(LIBRARY_VERSION) >= 0;
        }

        boolean isAVersion() {
            return this == LIBRARY_VERSION || this == LIBRARY_VERSIONS;
        }
    }

    /** Returns the class that this subject is about, by its stable name, or empty if it is about none. */
    Optional<String> type() {
        return switch (kind) {
            case METHOD, FIELD -> Optional.of(Member.parse(name).owner());
            case FIELDS, VISIBLE_MEMBERS, MEMBERS, SHAPE, HEADER, METADATA, CODE, CLASS_NAME -> Optional.of(name);
            default -> Optional.empty();
        };
    }

    /** Returns the whole class that this subject is a part of, or else this subject. */
    Subject wholeClass() {
        return type().map(type -> new Subject(Kind.CODE, type)).orElse(this);
    }

    /** Returns the name that messages use for this subject. */
    String shown() {
        String simple = type().map(type -> type.endsWith("/package-info")
                        ? type.replace('/', '.')
                        : AnonymousNames.describe(ProjectPaths.fileName(type)))
                .orElse("");
        if (kind == Kind.METHOD || kind == Kind.FIELD) {
            String member = Member.parse(name).name();
            return switch (member) {
                case "<init>" -> "a constructor of " + simple;
                case "<clinit>" -> "the static initialiser of " + simple;
                default -> AnonymousNames.isStable(name) ? member + " of " + simple : simple + "." + member;
            };
        }
        return switch (kind) {
            case SET_UP -> "the modules and settings";
            case COMPONENTS -> name.isEmpty() ? "all packages" : "the package " + name.replace('/', '.');
            case NAMES, JARS -> "the project's jars";
            case VARIABLES -> "the environment variables";
            case PROPERTIES -> "the system properties";
            default -> type().isPresent() ? simple : name.isEmpty() ? "the top folder" : name;
        };
    }

    /**
     * Returns a clause that follows a test class's name and says how this subject changed, such as "read a.txt, which
     * changed".
     *
     * @param change what happened to the subject, such as "gained the field notes", if that is known
     */
    String describeChange(Sharing sharing, boolean wasAbsent, Optional<String> change) {
        boolean appeared = wasAbsent && kind != Kind.SETTING && kind != Kind.FIELD;
        String object = (appeared ? Optional.of("now exists") : change)
                .map(what -> (appeared ? "%s" : kind.object.replaceFirst(", which .*", "")) + ", which " + what)
                .orElse(kind.object);
        if (sharing.equals(Sharing.NONE)) {
            return (appeared ? "looked for" : kind.verb) + " " + object.replace("%s", shown());
        }
        String rest = object.replace(", which ", ", and that ").replace("%s", shown());
        return sharing.with().isEmpty()
                ? "shares " + sharing.what() + ", without which it may need " + rest
                : sharing.attribute((appeared ? "looked for" : kind.pastTense) + " " + rest);
    }

    @Override
    public int compareTo(Subject other) {
        return ORDER.compare(this, other);
    }
}
