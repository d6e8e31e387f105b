package dev.scope.internal.feature.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobsTest {
    @TempDir
    private Path folder;

    private List<JobVerdict> jobs(Shop shop, String... changed) {
        String policy =
                "<job name='win-11'><ignore>docs/</ignore><ignore>**/*.md</ignore><ignore>.mvn/</ignore></job><job name='all'/>";
        return JobVerdict.allOf(shop.policy("", policy).decide(changed).impact());
    }

    @ParameterizedTest
    @CsvSource({
        "docs/a.png README.md, false",
        "docs/a.png moved/a.png, true",
        "new.kind, true",
        ".mvn/jvm.config, true",
        "Docs/a.png, true"
    })
    void aJobIsSkippedOnlyIfItIgnoresEveryPath(String changed, boolean runs) {
        assertThat(jobs(new Shop(folder), changed.split(" ")))
                .extracting(JobVerdict::runs)
                .containsExactly(runs, true);
    }

    @Test
    void aLinkIsIgnoredOnlyWithAllThatCouldLieBeneathIt() {
        assertThat(jobs(new Shop(folder).folder("link.md"), "link.md").get(0).runs())
                .isTrue();
    }

    @Test
    void outputsHoldNamesAndBooleansAlone() {
        JobOutputs outputs = new JobOutputs(jobs(new Shop(folder), "docs/x\nall=false"), 2);
        assertThat(outputs.gitHubOutput()).isEqualTo("win-11=false\nall=true\nshardCount=2\nshards=[1,2]\n");
        assertThat(outputs.dotenv()).isEqualTo("win_11=false\nall=true\nshardCount=2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a&#10;b", "a=b", "shards", "ä", "a-b'/><job name='a_b"})
    void aNameThatCouldCorruptAnOutputIsRefused(String name) {
        assertThatThrownBy(() ->
                        PolicyReader.parse("scope.xml", ("<scope><job name='" + name + "'/></scope>").getBytes(UTF_8)))
                .hasMessageContaining("line 1");
    }

    @Test
    void theStepSummaryStaysUnderItsLimitAndSaysWhereTheRestIs() throws IOException {
        Path file = Files.writeString(folder.resolve("summary"), "x".repeat(1_000_000));
        StepSummary.append(file, "### Verdict\n" + "| ä |\n".repeat(20_000), "jobs.md");
        assertThat(Files.size(file)).isLessThanOrEqualTo(1 << 20);
        assertThat(Files.readString(file)).contains("### Verdict").endsWith("| ä |\n\nThe rest is in jobs.md.\n");
    }
}
