package dev.scope.internal.feature.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.scope.Repo;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.History;
import dev.scope.internal.execution.timing.GoalKey;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.report.html.Html;
import dev.scope.internal.report.model.Origin;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.GoalRole;
import dev.scope.internal.selection.plan.ModuleGoals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A history with known answers, in a project whose three classes take 1, 3 and 6 seconds. */
class ReplayTest {
    private static final Reactor REACTOR = new Reactor("", List.of(ReactorModule.standard("top", "", List.of())));
    private static final String POLICY = """
            <scope>
              <group name="db"><test>**/DbTest.java</test><input>sql/</input></group>
              <group name="web"><test>**/WebTest.java</test><input>web/</input></group>
              <baseline><input>docs/</input></baseline>
              <job name="windows"><ignore>docs/</ignore><ignore>web/</ignore></job>
            </scope>""";
    private static final Timings TIMINGS = new Timings(Map.of(
            new ClassKey("top", "e", "UnitTest"), new Timing(1_000, false),
            new ClassKey("top", "e", "DbTest"), new Timing(3_000, false),
            new ClassKey("top", "e", "WebTest"), new Timing(6_000, false)));

    private static final Goal COMPILE = new Goal("compiler:compile", "default-compile");
    private static final ModuleGoals GOALS =
            new ModuleGoals(Map.of(COMPILE, GoalRole.MAIN), Set.of(), Globs.NONE, Globs.NONE);

    @TempDir
    private Path folder;

    private Repo repo;

    @BeforeEach
    void makeHistory() {
        repo = new Repo(folder.resolve("repo"));
        Stream.of("UnitTest", "DbTest", "WebTest")
                .forEach(name -> repo.write("src/test/java/" + name + ".java", "class " + name + " {}"));
        Repo.create(repo.root());
        repo.write("docs/a", "").commit();
        repo.write("src/test/java/UnitTest.java", "class UnitTest { }").commit();
        repo.write("sql/1", "").commit();
        repo.write("sql/2", "").write("web/1", "").commit();
        repo.write("Makefile", "1").write("docs/b", "").commit();
        repo.write("Makefile", "2").write("<b>.sh", "").write("web/2", "").commit();
        repo.git("checkout", "-q", "-b", "side");
        repo.write("web/3", "").commit().write("web/4", "").commit().git("checkout", "-q", "main");
        repo.git("merge", "-q", "--no-ff", "-m", "Merge <script>", "side");
    }

    private static Replay replay(Repo repo, Timings timings) throws Exception {
        return replay(repo, timings, POLICY);
    }

    private static Replay replay(Repo repo, Timings timings, String policy) throws Exception {
        try (History history = History.of(new Checkout(repo.root()))) {
            return new Replayer(REACTOR, repo.root(), timings, new FootprintEstimator(Stream.empty()), module -> GOALS)
                    .replay(
                            PolicyReader.parse("p", policy.getBytes(UTF_8)),
                            history,
                            history.last(50).all(),
                            done -> {});
        }
    }

    @Test
    void countsOmissionsAndSavingAreExact() throws Exception {
        Replay replay = replay(repo, TIMINGS);
        assertThat(Stream.of(RunExtent.values()).map(replay::count)).containsExactly(2L, 3L, 2L);
        assertThat(replay.omittedGroups()).isEqualTo(Map.of("db", 3L, "web", 3L));
        assertThat(replay.omittedJobs()).isEqualTo(Map.of("windows", 2L));
        assertThat(replay.savedWork()).isEqualTo(9_000 + 9_000 + 6_000 + 3_000);
        assertThat(replay.totalWork()).isEqualTo(70_000);
        assertThat(replay.forcingPaths())
                .containsExactly(
                        new Replay.ForcingPath("Makefile", ForcingKind.UNKNOWN, 2, 12_000),
                        new Replay.ForcingPath("<b>.sh", ForcingKind.UNKNOWN, 1, 3_000));
    }

    @Test
    void withTheTimesOfGoalsAReplayEstimatesWhatPruningSavesOfTheBuild() throws Exception {
        Timings timings = new Timings(TIMINGS.byClass(), Map.of(new GoalKey("top", COMPILE), 10_000L));
        repo.write("README.md", "").commit();

        try (History history = History.of(new Checkout(repo.root()))) {
            Replay replay = new Replayer(
                            REACTOR, repo.root(), timings, new FootprintEstimator(Stream.empty()), module -> GOALS)
                    .replay(Policy.DEFAULT, history, history.last(2).all(), done -> {});

            assertThat(replay.commits())
                    .extracting(ReplayedCommit::prunedMillis)
                    .containsExactly(10_000L, 0L);
            assertThat(ReplaySummary.of(replay, Optional.empty(), List.of()).console())
                    .anyMatch(line -> line.endsWith("0% of the build time saved, and 25% with -Dscope.prune"));
        }
    }

    @Test
    void withoutTimingsWorkIsCountedInClasses() throws Exception {
        assertThat(ReplaySummary.of(replay(repo, Timings.NONE), Optional.empty(), List.of())
                        .console())
                .startsWith("Scope would have skipped an estimated 28% of the test work of 7 commits")
                .anyMatch(line -> line.contains("From class counts"));
    }

    @Test
    void thePageKeepsPathsAndSubjectsAsText() throws Exception {
        Replay replay = replay(repo, TIMINGS);
        assertThat(Html.of(new ReplayPage(replay)
                        .of(Origin.now("shop"), ReplaySummary.of(replay, Optional.empty(), List.of()))))
                .contains("Merge &lt;script&gt;", "&lt;b&gt;.sh")
                .doesNotContain("Merge <script>", "<b>");
    }

    @Test
    void theJsonKeepsEveryFieldOfItsFirstFormat() throws Exception {
        Replay replay = replay(repo, TIMINGS);
        assertThat(JsonParser.parseString(ReplayJson.of(replay, Optional.empty(), false))
                        .getAsJsonObject()
                        .asMap())
                .containsAllEntriesOf(
                        JsonParser.parseString(Files.readString(Path.of("src/test/resources/formats/replay-1.json")))
                                .getAsJsonObject()
                                .asMap());
    }

    @Test
    void aShallowCloneReplaysWhatIsThere() throws Exception {
        try (History history = History.of(new Checkout(
                repo.cloneTo(folder.resolve("shallow"), "--depth=2").root()))) {
            assertThat(history.last(50).all()).hasSize(1);
            assertThat(history.last(50).cutShort()).isTrue();
            assertThat(history.last(1).cutShort()).isFalse();
        }
    }

    @Test
    void aReplayAdvisesAPolicyLineThatRemovesTheFullRuns() throws Exception {
        Replay replay = replay(repo, TIMINGS);
        String line = "<baseline><input>Makefile</input><input>&lt;b&gt;.sh</input></baseline>";

        assertThat(ReplaySummary.of(replay, Optional.empty(), List.of()).console())
                .contains(
                        "  Advice    Unknown files forced 2 full runs: Makefile, <b>.sh",
                        "              Scope cannot tell which tests read them. If no test reads them, add this to .mvn/scope.xml,"
                                + " which scope:init writes:",
                        "              " + line);
        assertThat(replay.commits()).extracting(ReplayedCommit::cause).contains("Makefile", "<b>.sh, Makefile");
        assertThat(replay(repo, TIMINGS, POLICY.replace("</scope>", line + "</scope>"))
                        .count(RunExtent.FULL))
                .isZero();
    }

    @Test
    void beforeAnyRecordingAReplaySaysWhatItCannotKnowAndHowToFindOut() throws Exception {
        repo.write("src/main/java/Cart.java", "class Cart {}").commit();

        List<String> lines = ReplaySummary.of(replay(repo, TIMINGS), Optional.empty(), List.of())
                .console();

        assertThat(lines.get(0)).startsWith("Scope cannot know yet what it would skip inside a changed module.");
        assertThat(lines)
                .endsWith(
                        "  Next      To find out what a recording adds, run: mvn verify -Dscope.record -Dscope.updateTimings scope:replay");
    }
}
