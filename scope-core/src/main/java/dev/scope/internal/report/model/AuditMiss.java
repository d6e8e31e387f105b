package dev.scope.internal.report.model;

import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Escape;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A class that failed in an audit, and that selection would have skipped.
 *
 * @param expectations {@code <expect>} lines for the policy, one for each of up to three changed paths. The user keeps
 *     the line whose path caused the failure
 * @param remedy the change to the policy that would make the expectation true
 */
public record AuditMiss(String testClass, List<String> expectations, String remedy) {
    private static final int MOST_PATHS = 3;

    public static List<AuditMiss> allOf(BuildReport report) {
        List<String> paths = report.changes().stream()
                .sorted(Comparator.comparing(change ->
                        change.type() == PathType.TEST_CLASS || change.path().endsWith(".md")))
                .limit(MOST_PATHS)
                .map(change -> Escape.xml(change.path()))
                .toList();
        return report.tests().stream()
                .filter(ReportedClass::isMiss)
                .map(test -> of(test, paths))
                .toList();
    }

    private static AuditMiss of(ReportedClass test, List<String> paths) {
        String name = test.key().name();
        String remedy = test.groups().isEmpty()
                ? "add <test>**/" + ClassNames.sourceStem(name) + ".*</test> to <baseline>"
                : "add "
                        + paths.stream()
                                .map(path -> "<input>" + path + "</input>")
                                .collect(Collectors.joining(" or ")) + " to group "
                        + test.groups().get(0);
        return new AuditMiss(
                name,
                paths.stream()
                        .map(path -> "<expect changed=\"" + path + "\" runs=\"" + name + "\"/>")
                        .toList(),
                remedy);
    }
}
