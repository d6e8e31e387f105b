package dev.scope.internal.report.model;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes reports for tests, as a stored decision would describe them. */
public final class Reports {
    private Reports() {}

    /** A class of the module "shop" that ran because of a changed method. A negative earlier time stands for none. */
    public static ReportedClass ran(String name, Outcome outcome, long earlierMillis, long millis) {
        return new ReportedClass(
                new ClassKey("shop", "test", "shop." + name),
                new Reason(Rule.FOOTPRINT_CHANGED, "Cart.total", "runs Cart.total, which changed"),
                List.of(),
                Optional.of(earlierMillis).filter(time -> time >= 0),
                Optional.of(new ReportedResult(outcome, 1, millis, outcome == Outcome.FAILED ? "expected 2" : "")),
                false);
    }

    public static ReportedClass skipped(String name, long earlierMillis) {
        return new ReportedClass(
                new ClassKey("shop", "test", "shop." + name),
                new Reason(Rule.FOOTPRINT_HOLDS, "", FootprintStatus.UNCHANGED),
                List.of(),
                Optional.of(earlierMillis),
                Optional.empty(),
                false);
    }

    /** A selected build in which these main sources changed. */
    public static BuildReport of(boolean passed, List<String> changed, ReportedClass... tests) {
        return new BuildReport(
                new SelectionMode(false, false, false, "changes since main", "", List.of()),
                new Provenance(
                        Optional.empty(),
                        Optional.of(new CheckoutState("3f9c2ab0000", "tree", "")),
                        Optional.empty(),
                        passed,
                        Optional.empty(),
                        Optional.of(new Origin("shop", Instant.parse("2026-01-31T09:30:00Z")))),
                changed.stream()
                        .map(path -> new ReportedChange(
                                path,
                                ChangedPath.Kind.UNKNOWN,
                                PathType.MAIN_CODE,
                                "main code",
                                List.of(),
                                "module shop"))
                        .toList(),
                List.of(),
                List.of(tests),
                List.of(),
                List.of(),
                Map.of());
    }
}
