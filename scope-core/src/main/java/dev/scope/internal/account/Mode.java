package dev.scope.internal.account;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Impact;
import java.util.List;

/**
 * Whether Scope selected.
 *
 * @param amiss whether everything runs because something is wrong, and not by design
 * @param reason why everything runs, or else what was compared
 * @param paths the paths behind a full run
 */
public record Mode(boolean full, boolean amiss, boolean audit, String reason, String remedy, List<String> paths) {
    public static Mode of(Impact impact) {
        return impact.fallback()
                .map(Mode::of)
                .orElseGet(() -> new Mode(false, false, false, impact.reason(), "", List.of()));
    }

    static Mode of(Fallback fallback) {
        return new Mode(true, fallback.amiss(), false, fallback.reason(), fallback.remedy(), fallback.paths());
    }
}
