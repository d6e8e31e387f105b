package dev.scope.internal.report.html;

import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.report.html.Chart.Bar;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.ReportedModule;
import dev.scope.internal.report.model.Saving;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the charts that show where the time of a build went. */
record TimeCharts(BuildReport report) {
    private static final int MOST_BARS = 10;

    Chart goals() {
        Map<String, Long> ran = new TreeMap<>();
        Map<String, Long> saved = new TreeMap<>();
        for (ReportedModule module : report.modules()) {
            module.runs().forEach(run -> ran.merge(run.goal().name(), run.millis(), Long::sum));
            module.earlierMillis().forEach((goal, millis) -> saved.merge(goal.name(), millis, Long::sum));
        }
        if (!report.modules().isEmpty()) {
            Saving.byExecution(report.tests())
                    .forEach((execution, millis) -> saved.merge(
                            execution.isOf(TestPlugin.FAILSAFE) ? "failsafe:integration-test" : "surefire:test",
                            millis,
                            Long::sum));
        }
        return longest(
                Stream.concat(ran.keySet().stream(), saved.keySet().stream())
                        .distinct()
                        .map(goal -> bar(goal, ran.getOrDefault(goal, 0L), saved.getOrDefault(goal, 0L)))
                        .toList(),
                "goal");
    }

    Chart modules() {
        Map<String, List<ReportedClass>> modules = report.tests().stream()
                .collect(Collectors.groupingBy(test -> test.key().module(), TreeMap::new, Collectors.toList()));
        List<Bar> bars = new ArrayList<>();
        modules.forEach((module, tests) -> bars.add(bar(
                module,
                tests.stream().mapToLong(ReportedClass::millis).sum(),
                Saving.byExecution(tests).values().stream()
                        .mapToLong(Long::longValue)
                        .sum())));
        return longest(bars, "module");
    }

    Chart slowest() {
        return longest(
                report.tests().stream()
                        .map(test -> bar(test.key().name(), test.millis(), 0))
                        .toList(),
                "class");
    }

    private static Chart longest(List<Bar> all, String noun) {
        List<Bar> sorted = all.stream()
                .filter(bar -> bar.solid() + bar.striped() > 0)
                .sorted(Comparator.comparingLong(bar -> -bar.solid() - bar.striped()))
                .toList();
        if (sorted.size() <= MOST_BARS + 1) {
            return new Chart(sorted);
        }
        List<Bar> rest = sorted.subList(MOST_BARS, sorted.size());
        Bar others = bar(
                Words.count(rest.size(), "other " + noun),
                rest.stream().mapToLong(Bar::solid).sum(),
                rest.stream().mapToLong(Bar::striped).sum());
        return new Chart(Stream.concat(sorted.stream().limit(MOST_BARS), Stream.of(others))
                .toList());
    }

    private static Bar bar(String label, long ran, long skipped) {
        String saved = Words.duration(skipped) + " saved";
        return new Bar(
                label,
                ran,
                skipped,
                skipped == 0 ? Words.duration(ran) : ran == 0 ? saved : Words.duration(ran) + ", " + saved);
    }
}
