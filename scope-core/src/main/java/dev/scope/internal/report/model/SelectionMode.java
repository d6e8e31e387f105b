package dev.scope.internal.report.model;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Impact;
import java.util.List;

/**
 * Whether a build was a selection, a full run or an audit, and why.
 *
 * @param unexpected whether everything runs because something is wrong, and not by design
 * @param reason why everything runs, or else what was compared
 * @param paths the paths behind a full run
 */
public record SelectionMode(
        boolean full, boolean unexpected, boolean audit, String reason, String remedy, List<String> paths) {
    public static SelectionMode of(Impact impact) {
        return impact.fallback()
                .map(SelectionMode::of)
                .orElseGet(() -> new SelectionMode(false, false, false, impact.reason(), "", List.of()));
    }

    static SelectionMode of(Fallback fallback) {
        return new SelectionMode(
                true, fallback.unexpected(), false, fallback.reason(), fallback.remedy(), fallback.paths());
    }
}
