package dev.scope.internal.report.console;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.ReleaseResult;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Summarises contracts, with the outcome of each release. */
public final class ContractSummary {
    private ContractSummary() {}

    public static Summary of(BuildReport report) {
        List<ReleaseResult> releases = report.releases();
        long ran = releases.stream()
                .filter(release -> release.outcome() != ReleaseResult.Outcome.LEFT_OUT
                        && !release.version().isEmpty())
                .count();
        long failed = releases.stream().filter(ReleaseResult::failed).count();
        return new Summary(
                failed > 0 ? Summary.Level.FAILURE : Summary.Level.INFO,
                "Scope tested " + Words.count(ran, "release")
                        + (failed == 0 ? ", with no failure" : ", with " + Words.count(failed, "failure")),
                rows(releases));
    }

    static List<Row> rows(List<ReleaseResult> releases) {
        int width = releases.stream()
                        .mapToInt(release -> release.version().length())
                        .max()
                        .orElse(0)
                + 1;
        Map<String, List<String>> tables = new LinkedHashMap<>();
        for (ReleaseResult release : releases) {
            String title = release.contract() + (release.module().isEmpty() ? "" : " in " + release.module());
            String time = release.millis() == 0 ? "" : " in " + Words.duration(release.millis());
            tables.computeIfAbsent(title, first -> new ArrayList<>(List.of(first)))
                    .add(String.format(
                                    "%-" + width + "s %s",
                                    release.version(),
                                    release.outcome().words())
                            + time
                            + (release.detail().isEmpty() ? "" : ": " + release.detail()));
        }
        return tables.values().stream().map(lines -> new Row("Contract", lines)).toList();
    }
}
