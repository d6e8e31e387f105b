package dev.scope.internal.selection.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Shop;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans in the {@link Shop}, where b uses a, c uses the test jar of a, d stands alone and e uses b. */
class BuildPlannerTest {
    private static final String[] ALL = {"top", "a", "b", "c", "d", "e"};
    private static final String CART = "a/src/main/java/Cart.java";
    private static final String WORKFLOW = ".github/workflows/ci.yml";

    private final StubFacts facts = new StubFacts();
    private Shop shop;
    private Set<String> sameOutput = Set.of();
    private Predicate<String> inThisShard = module -> true;
    private boolean records;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root);
    }

    private BuildPlan plan(String... changed) {
        BuildPlanner.Options options = new BuildPlanner.Options(shop.selector(changed), records, inThisShard);
        return BuildPlanner.plan(shop.impact(changed), facts, options, sameOutput);
    }

    /** Lists the modules below the top that are not omitted: in capitals if built, with "?" if only checked. */
    private String outline(String... changed) {
        return plan(changed).byModule().values().stream()
                .filter(plan -> !plan.module().equals("top") && plan.action() != Action.OMIT)
                .map(plan -> plan.action() == Action.BUILD
                        ? plan.module().toUpperCase(Locale.ROOT)
                        : plan.module() + (plan.action() == Action.CHECK ? "?" : ""))
                .collect(joining(" "));
    }

    private List<String> dropped(String module, String... changed) {
        return plan(changed).of(module).dropped().stream().map(Goal::name).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "a/src/main/java/X.java a/src/test/java/ATest.java README.md, true",
        "a/src/main/java/X.java a/src/main/java/Header.java,          false",
        "a/src/main/java/X.java a/src/main/resources/x.txt,           false",
        "a/src/main/java/X.java a/.editorconfig,                      false",
        "a/src/main/java/X.java LICENSE,                              false",
        "a/src/main/java/X.java pom.xml,                              false",
        "a/src/main/java/X.java .mvn/Rules.java,                      false",
        "d/src/main/java/X.java,                                      false"
    })
    void theChangedFilesSufficeForACheckOnlyIfNoneCanHoldItsRules(String changed, boolean suffice) {
        facts.checkFiles.put("a", Globs.of("**/Header.java", "a/src/**/*.java/"));

        assertThat(plan(changed.split(" ")).of("a").changedFilesSuffice()).isEqualTo(suffice);
    }

    @Test
    void aCheckReadsEveryFileIfTheSetUpOfItsModuleChanged() {
        facts.records.put("a", new RecordStatus.SetUpChanged("the JDK"));

        assertThat(plan(CART).of("a").changedFilesSuffice()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "e/src/main/java/X.java,      a b E,     a b E",
        "a/src/main/java/X.java,      A B C E,   A B C E",
        "a/src/test/java/ATest.java,  A C,       A C",
        "d/src/test/resources/x.txt,  D,         D",
        "b/README.md,                 a B,       b?",
        "README.md,                   '',        ''",
        "LICENSE,                     a? b? c? d? e?, a? b? c? d? e?",
        "extra/src/main/java/X.java,  '',        ''",
        "pom.xml,                     A B C D E, ''",
        "b/pom.xml,                   a B E,     a B",
        ".github/workflows/ci.yml,    A B C D E, ''",
        "Makefile,                    A B C D E, A B C D E",
        ".mvn/jvm.config,             A B C D E, A B C D E"
    })
    void eachPathGivesItsPlan(String path, String withoutRecords, String withRecords) {
        assertThat(outline(path)).isEqualTo(withoutRecords);
        facts.recorded(ALL);
        assertThat(outline(path)).isEqualTo(withRecords);
    }

    @Test
    void aSuppliedModuleKeepsWhatMakesTheArtifactsThatAreUsed() {
        assertThat(dropped("a", "b/src/main/java/X.java"))
                .containsExactly("bugs", "javadoc", "style", "test", "testCompile");
        assertThat(dropped("a", "c/src/main/java/X.java")).containsExactly("bugs", "javadoc", "style", "test");

        facts.traits.put("b", Trait.TAKES_ATTACHMENTS);
        assertThat(dropped("a", "b/src/main/java/X.java")).containsExactly("bugs", "style", "test");
    }

    @Test
    void anUnknownGoalStaysInASuppliedModuleAndBuildsOneWhoseProseChanged() {
        facts.recorded(ALL).extraGoals.put("a", GoalRole.UNKNOWN);

        assertThat(dropped("a", "b/src/main/java/X.java"))
                .contains("testCompile")
                .doesNotContain("extra");
        assertThat(outline("a/README.md")).isEqualTo("A B C E");
        assertThat(outline("LICENSE")).isEqualTo("a b? c? d? e?");

        facts.traits.put("a", Trait.NEEDS_OWN_TESTS);
        assertThat(dropped("a", "b/src/main/java/X.java")).doesNotContain("testCompile");
    }

    @Test
    void aPrunableGoalRunsForProseAndInABuiltModule() {
        facts.recorded(ALL).extraGoals.put("b", GoalRole.PRUNABLE);

        assertThat(dropped("b", "b/README.md")).contains("compile").doesNotContain("extra");
        assertThat(dropped("b", CART)).containsExactly("style");
        assertThat(dropped("b", "e/src/main/java/X.java")).contains("extra");
    }

    @Test
    void checksOfTextRunWhereTheirFilesOrRulesChanged() {
        assertThat(dropped("a", CART)).isEmpty();
        assertThat(dropped("b", CART)).containsExactly("style");
        assertThat(outline("d/rules.xml")).isEqualTo("a? b? c? D e?");

        facts.checkFiles.put("c", Globs.of("d/src/main/resources/"));
        facts.inspectorFiles.put("b", Globs.of("d/src/main/resources/"));
        assertThat(outline("d/src/main/resources/rules.xml")).isEqualTo("a B c? D");
    }

    @Test
    void aParentsChecksMayCoverItsChildren() {
        facts.extraGoals.put("top", GoalRole.SOURCE_CHECK);

        assertThat(plan(CART).of("top").action()).isEqualTo(Action.SUPPLY);
        assertThat(dropped("top", CART)).isEmpty();
    }

    @Test
    void aParentsOtherChecksRunForAnyPomBeneathIt() {
        facts.extraGoals.put("top", GoalRole.OUTPUT_CHECK);

        assertThat(dropped("top", "d/pom.xml")).isEmpty();
        assertThat(dropped("top", CART)).containsExactly("extra");
    }

    @Test
    void aPluginOfTheReactorIsSuppliedEvenForAnOmittedModule() {
        shop.link("e", "d", Link.Kind.PLUGIN);
        facts.traits.put("e", Trait.LOADS_A_MODULE);

        assertThat(outline("README.md")).isEqualTo("d");
    }

    @Test
    void aCheckedModuleGetsTheModuleThatItsPluginUses() {
        shop.link("b", "d", Link.Kind.PLUGIN);
        facts.recorded(ALL);

        assertThat(outline("b/README.md")).isEqualTo("b? d");
        assertThat(dropped("b", "d/src/main/resources/rules.xml")).isEmpty();
    }

    @Test
    void aLinkThroughALibraryReachesAndSupplies() {
        facts.resolved.put("d", List.of(new Link("b", Link.Kind.MAIN)));

        assertThat(outline("b/src/main/java/X.java")).isEqualTo("a B D E");
        assertThat(outline("d/src/main/java/X.java")).isEqualTo("a b D");
    }

    @Test
    void anotherSetUpBuildsTheModuleAndItsDependentsButNotItsChildren() {
        facts.recorded(ALL).records.put("b", new RecordStatus.SetUpChanged("its libraries"));
        facts.records.put("top", new RecordStatus.SetUpChanged("its POM"));

        assertThat(outline("pom.xml")).isEqualTo("a B E");
        assertThat(plan("pom.xml").of("e").reason().text())
                .isEqualTo("uses b, which differs from its record in its libraries");
    }

    @Test
    void aClassWithAReasonToRunKeepsItsModule() {
        facts.recorded(ALL).recorded("b", Optional.empty());
        facts.recorded("d", Optional.of(FootprintStatus.unchanged("holds", "started a process")));

        assertThat(outline(WORKFLOW)).isEqualTo("a B D");
        assertThat(outline("README.md")).isEmpty();
        assertThat(plan("README.md").skipped())
                .hasSize(5)
                .allMatch(decision -> decision.selected().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBaselineTestAndAGroupKeepTheirModules(boolean recorded) {
        shop.policy(
                "modules footprints",
                "<baseline><input>*.md</input><test>**/DTest.java</test></baseline>"
                        + "<group name='g'><test>**/ETest.java</test><input>SPEC.md</input></group>");
        facts.recorded(recorded ? ALL : new String[0]);

        assertThat(outline("README.md")).isEqualTo("D");
        assertThat(plan("SPEC.md").of("e").action()).isEqualTo(Action.BUILD);
    }

    @Test
    void footprintsThatNoRecordVerifiesKeepTheirModule() {
        facts.recorded(ALL).records.remove("b");
        facts.records.put("d", new RecordStatus.Unverified("has a test that used README.md, which changed"));

        assertThat(outline("README.md")).isEqualTo("a B D E");
        facts.recorded(ALL).records.put("b", new RecordStatus.Unverified("has other footprints"));
        assertThat(outline(WORKFLOW)).isEqualTo("a B");
    }

    @Test
    void aRecordFromBeforeAChangeToTheModuleDoesNotCount() {
        facts.recorded(ALL)
                .sinceRecord
                .addAll(shop.impact("b/src/main/java/X.java", "c/README.md").paths());

        assertThat(outline("README.md")).isEqualTo("a B E");
    }

    @Test
    void aBaselineInputThatAGoalMayFindByConventionIsBuilt() {
        shop.policy("modules footprints", "<baseline><input>**</input></baseline>");
        facts.recorded(ALL);

        assertThat(plan("b/lombok.config").of("e").action()).isEqualTo(Action.BUILD);
        assertThat(outline("lombok.config")).isEqualTo("A B C D E");
        assertThat(outline("docs/conf.py")).doesNotContainPattern("[A-E]");
    }

    @Test
    void anAggregateIsBuiltForAnyModuleAndNeedsThemAll() {
        facts.traits.put("top", Trait.AGGREGATES);

        assertThat(plan("d/src/main/java/X.java").of("top").action()).isEqualTo(Action.BUILD);
        assertThat(outline("d/src/main/java/X.java")).isEqualTo("a b c D e");
        assertThat(outline("README.md")).isEmpty();
    }

    @Test
    void theSameOutputSparesOnlyDependentsThatWereRecordedWithIt() {
        sameOutput = Set.of("a");
        assertThat(outline(CART)).isEqualTo("A B C E");

        facts.recorded(ALL);
        assertThat(outline(CART)).isEqualTo("A");
        assertThat(plan(CART).of("e").reason().cause()).isEqualTo(PlanReason.Cause.SAME_OUTPUT);
        assertThat(outline(CART, "e/src/main/java/X.java")).isEqualTo("A b E");
        assertThat(outline(CART, "a/src/main/resources/x.txt")).isEqualTo("A B C E");

        facts.traits.put("b", Trait.TAKES_ATTACHMENTS);
        facts.recorded("c", Optional.empty());
        assertThat(outline(CART)).isEqualTo("A B C E");
    }

    @Test
    void aShardBuildsItsShareAndWhatThatNeeds() {
        inThisShard = "b"::equals;

        assertThat(outline(CART)).isEqualTo("a B");
        assertThat(plan(CART).of("a").reason().cause()).isEqualTo(PlanReason.Cause.OTHER_SHARD);
    }

    @Test
    void aRecordingBuildsWhatHasNoRecord() {
        records = true;
        facts.recorded("top", "a", "b", "c", "e");

        assertThat(outline("README.md")).isEqualTo("D");
    }

    @Test
    void aPolicyThatInfersNoModulesPrunesNothing() {
        shop.policy("", "");
        assertThat(plan("README.md").byModule().values())
                .allMatch(
                        plan -> plan.action() == Action.BUILD && plan.dropped().isEmpty());
    }

    @Test
    void aModuleThatReadsCoverageIsBuiltWithAnyOfItsSourcesAndHasTheOthersCarryTheirs() {
        facts.recorded(ALL).coverageSources.put("e", List.of("b", "d"));

        assertThat(outline("d/src/test/java/DTest.java")).isEqualTo("a b D E");
        assertThat(dropped("b", "d/src/test/java/DTest.java")).containsExactly("bugs", "javadoc", "style");
        assertThat(dropped("a", "d/src/test/java/DTest.java")).contains("test", "testCompile");
        assertThat(outline("c/src/test/java/CTest.java")).isEqualTo("a C");
    }
}
