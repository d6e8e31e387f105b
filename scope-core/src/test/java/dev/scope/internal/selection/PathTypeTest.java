package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.json.DecisionJsonReader;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.SelectionMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathTypeTest {
    @ParameterizedTest
    @CsvSource({
        "POM, POM",
        "test class, TEST_CLASS",
        "test helper, TEST_SUPPORT",
        "group input, GROUP_INPUT",
        "baseline input, BASELINE_INPUT",
        "submodule or symbolic link, LINK_OR_SUBMODULE",
        "main code, MAIN_CODE",
        "named in a POM, NAMED_IN_A_POM",
        "test resource, TEST_RESOURCE",
        "unknown path, UNKNOWN"
    })
    void theWordsThatTheFirstReleaseStoredStillNameTheirTypes(String stored, PathType type) {
        assertThat(PathType.describedAs(stored)).isEqualTo(type);
        assertThat(type.description()).isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource({
        "a/pom.xml, POM",
        "a/src/test/java/ATest.java, TEST_CLASS",
        "a/src/test/java/Helper.java, TEST_SUPPORT",
        "a/src/test/java/TwoTest.java, TEST_SUPPORT",
        "a/sql/V1.sql, GROUP_INPUT",
        "docs/a.md, BASELINE_INPUT",
        "vendor, LINK_OR_SUBMODULE",
        "a/src/main/java/A.java, MAIN_CODE",
        "a/src/test/resources/a.txt, TEST_RESOURCE",
        "Makefile, UNKNOWN"
    })
    void aChangedPathKeepsItsTypeThroughDecisionJson(String path, PathType type, @TempDir Path folder)
            throws Exception {
        ChangedPath changed = new Shop(folder)
                .policy("modules", Shop.GROUP + "<baseline><input>docs/</input></baseline>")
                .source("a/src/test/java/Helper.java", "class Helper {}")
                .source("a/src/test/java/TwoTest.java", "class TwoTest {} class Other {}")
                .folder("vendor")
                .impact(path)
                .paths()
                .get(0);
        BuildReport report = new BuildReport(
                new SelectionMode(false, false, false, "", "", List.of()),
                new Provenance(
                        Optional.empty(), Optional.empty(), Optional.empty(), true, Optional.empty(), Optional.empty()),
                List.of(new ReportedChange(path, changed.kind(), changed.type(), changed.what(), List.of(), "")),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of());
        Path file = Files.writeString(folder.resolve("decision.json"), DecisionJson.of(report));

        assertThat(changed.type()).isEqualTo(type);
        assertThat(DecisionJsonReader.read(file).changes())
                .extracting(ReportedChange::type)
                .containsExactly(type);
    }
}
