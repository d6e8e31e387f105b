package dev.scope.internal.change;

import java.util.List;

/**
 * The reason why every test class runs, in place of a selection.
 *
 * @param unexpected whether something is wrong, as opposed to a full run by design
 * @param reason a clause that completes "Scope runs all test classes: "
 * @param remedy a sentence that tells the user what to do, or empty if there is nothing to say
 * @param paths the paths behind the reason, if any
 */
public record Fallback(boolean unexpected, String reason, String remedy, List<String> paths)
        implements Comparison, BaseSource {

    public Fallback {
        paths = paths.stream().sorted().toList();
    }

    public static Fallback byDesign(String reason, String remedy) {
        return new Fallback(false, reason, remedy, List.of());
    }

    public static Fallback noBase() {
        return byDesign(
                "no base was given",
                "To select tests, name a commit or your main branch, as in -Dscope.changedSince=main...");
    }

    public static Fallback unavailable(String reason, String remedy) {
        return new Fallback(true, reason, remedy, List.of());
    }

    public static Fallback internalError(Throwable error) {
        return unavailable("Scope failed while selecting (" + error + ")", "Run Maven with -X for the stack trace.");
    }
}
