package dev.scope.internal.feature.replay;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.support.text.Escape;
import java.util.List;

/** The kinds of path that can make a commit run every test. */
public enum ForcingKind {
    MAIN_CODE("Main code", "Any test of a module may run any of its code."),
    TEST_SUPPORT("Test helpers and resources", "Any test of a module may use them."),
    POM("POMs and the files that they name", "They can change the libraries and settings of every test."),
    UNKNOWN("Unknown files", "Scope cannot tell which tests read them."),
    SET_UP("Maven's set-up and shared inputs", "A change in .mvn/ or to a <shared> input always runs everything.");

    private static final int MOST_INPUTS = 5;

    private final String words;
    private final String why;

    ForcingKind(String words, String why) {
        this.words = words;
        this.why = why;
    }

    static ForcingKind of(ChangedPath path) {
        return switch (path.type()) {
            case MAIN_CODE -> MAIN_CODE;
            case TEST_CLASS, TEST_SUPPORT, TEST_RESOURCE -> TEST_SUPPORT;
            case POM, NAMED_IN_A_POM -> POM;
            case GROUP_INPUT, BASELINE_INPUT, LINK_OR_SUBMODULE, IN_INACTIVE_MODULE, UNKNOWN -> UNKNOWN;
        };
    }

    String words() {
        return words;
    }

    String why(boolean recorded) {
        if (!recorded || this == SET_UP) {
            return why;
        }
        return this == POM
                ? "A replay cannot tell what they change. A build can, and often skips more."
                : "Every class uses them, or only a build can tell which do.";
    }

    /** Returns a sentence on what to do, given whether the replay had footprints. */
    String remedy(boolean recorded) {
        return switch (this) {
            case SET_UP -> "Keep such changes in commits of their own.";
            case UNKNOWN -> "If no test reads them, add this to .mvn/scope.xml, which scope:init writes:";
            case POM, MAIN_CODE, TEST_SUPPORT ->
                recorded
                        ? "Nothing: a build compares methods and libraries, not files."
                        : "Record what each class uses:";
        };
    }

    /** Returns the policy element or the command that the remedy ends in, or empty. */
    String toPaste(boolean recorded, List<String> paths) {
        if (this == UNKNOWN) {
            return paths.stream()
                    .map(ForcingKind::inputFor)
                    .distinct()
                    .limit(MOST_INPUTS)
                    .map(input -> "<input>" + Escape.xml(input) + "</input>")
                    .collect(joining("", "<baseline>", "</baseline>"));
        }
        return recorded || this == SET_UP ? "" : Advice.RECORD;
    }

    /**
     * Returns the pattern to propose for a path. A hidden top-level folder, such as {@code .github/}, belongs to one
     * tool, so the pattern names all of it.
     */
    private static String inputFor(String path) {
        return path.replaceFirst("^(\\.[^/]+/).*", "$1");
    }
}
