package dev.scope.internal.selection.plan;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.project.policy.Policy;
import java.util.Map;
import java.util.stream.Stream;

/** The goals whose role Scope knows. They are listed under "Goals that Scope knows" in {@code pruning.md}. */
public final class KnownGoals {
    private static final Map<GoalRole, String> BY_ROLE = Map.of(
            GoalRole.SET_UP,
            """
            build-helper:add-source build-helper:add-resource build-helper:add-test-source
            build-helper:add-test-resource build-helper:parse-version build-helper:regex-property
            build-helper:timestamp-property build-helper:rootlocation directory:highest-basedir directory:directory-of
            directory:execution-root toolchains:toolchain toolchains:select-jdk-toolchain
            """,
            GoalRole.MAIN,
            """
            resources:resources compiler:compile kotlin:compile jar:jar war:war bundle:manifest bundle:bundle
            bnd:bnd-process moditect:add-module-info plugin:descriptor plugin:helpmojo plugin:addPluginArtifactMetadata
            spring-boot:repackage spring-boot:build-info templating:filter-sources flatten:flatten dependency:properties
            remote-resources:process site:attach-descriptor buildnumber:create git-commit-id:revision
            cyclonedx:makeBom cyclonedx:makeAggregateBom jacoco:prepare-agent jacoco:prepare-agent-integration
            """,
            GoalRole.TEST_CODE,
            "resources:testResources compiler:testCompile kotlin:test-compile jar:test-jar",
            GoalRole.TESTS,
            """
            surefire:test failsafe:integration-test failsafe:verify
            jacoco:report jacoco:report-integration jacoco:report-aggregate jacoco:merge jacoco:check
            """,
            GoalRole.SOURCE_CHECK,
            """
            spotless:check checkstyle:check apache-rat:check license:check formatter:validate impsort:check fmt:check
            spring-javaformat:validate sortpom:verify tidy:check ktlint:check prettier:check editorconfig:check
            pmd:cpd-check
            """,
            GoalRole.OUTPUT_CHECK,
            """
            enforcer:enforce animal-sniffer:check japicmp:cmp revapi:check spotbugs:check pmd:check forbiddenapis:check
            forbiddenapis:testCheck modernizer:modernizer dependency:analyze-only duplicate-finder:check
            artifact:buildinfo artifact:check-buildplan
            """,
            GoalRole.DOCUMENTATION,
            """
            javadoc:jar javadoc:test-jar javadoc:javadoc-no-fork javadoc:aggregate javadoc:aggregate-jar
            javadoc:aggregate-no-fork source:jar source:jar-no-fork source:test-jar source:test-jar-no-fork
            """);

    private static final Map<String, GoalRole> ROLES = BY_ROLE.entrySet().stream()
            .flatMap(some ->
                    Stream.of(some.getValue().strip().split("\\s+")).map(goal -> Map.entry(goal, some.getKey())))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private KnownGoals() {}

    /**
     * Returns the role of a goal.
     *
     * @param pluginKey the plugin's group and artifact, by which the policy may name the goal too
     */
    public static GoalRole roleOf(Goal goal, String pluginKey, Policy policy) {
        GoalRole known = ROLES.get(goal.name());
        if (known != null) {
            return known;
        }
        boolean prunable = Stream.of(
                        goal.name(),
                        pluginKey + goal.name().substring(goal.name().indexOf(':')))
                .flatMap(name -> Stream.of(name, name + "@" + goal.execution()))
                .anyMatch(policy.prunableGoals()::contains);
        return prunable ? GoalRole.PRUNABLE : GoalRole.UNKNOWN;
    }
}
