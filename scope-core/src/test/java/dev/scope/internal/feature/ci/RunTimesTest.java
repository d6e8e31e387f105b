package dev.scope.internal.feature.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTimesTest {
    @TempDir
    private Path folder;

    private static String job(String name, String start, String end, String conclusion) {
        return "{'name':'%s','startedAt':'2026-01-01T10:%sZ','completedAt':'2026-01-01T10:%sZ','conclusion':'%s','steps':[]}"
                .formatted(name, start, end, conclusion);
    }

    private RunTimes run(String... jobs) throws Exception {
        return RunTimes.read(Files.writeString(
                folder.resolve("run.json"), ("{'jobs':[" + String.join(",", jobs) + "]}").replace('\'', '"')));
    }

    @Test
    void skippingAShorterJobSavesRunnerTimeButNoElapsedTime() throws Exception {
        String test = job("test", "00:00", "03:00", "success");
        RunTimes before = run(test, job("windows", "00:00", "02:00", "success"));
        RunTimes after =
                run(test, job("select", "00:00", "00:30", "success"), job("windows", "09:00", "08:59", "skipped"));
        assertThat(TimesSummary.of(List.of(after), List.of(before)).console())
                .contains(
                        "  Runner    3 min 30 s in all jobs, against 5 min 0 s: 30% less",
                        "  Elapsed   3 min 0 s to green, against 3 min 0 s: the same",
                        "  Selector  30.0 s of the runner time, counted against the saving");
    }

    @Test
    void aRedRunHasNoTimeToGreen() throws Exception {
        assertThat(TimesSummary.of(List.of(run(job("test", "00:00", "00:05", "failure"))), List.of())
                        .console())
                .contains("  Elapsed   No run became green");
    }

    @Test
    void anUnfinishedOrDamagedRunIsRefused() {
        assertThatThrownBy(() -> run(job("test", "01:00", "00:00", ""))).hasMessageContaining("test has not finished");
        assertThatThrownBy(() -> run(job("test", "x", "00:00", ""))).hasMessageContaining("not a timestamp");
        assertThatThrownBy(this::run).hasMessageContaining("no job ran");
    }
}
