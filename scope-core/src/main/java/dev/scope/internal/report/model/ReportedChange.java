package dev.scope.internal.report.model;

import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.PathType;
import java.util.List;

/**
 * A changed path, as a report shows it.
 *
 * @param what a few words that say what kind of file it is
 * @param selects the tests that it makes run, in words
 */
public record ReportedChange(
        String path, ChangedPath.Kind kind, PathType type, String what, List<String> groups, String selects) {
    public String shown() {
        return type.forReaders(what);
    }
}
