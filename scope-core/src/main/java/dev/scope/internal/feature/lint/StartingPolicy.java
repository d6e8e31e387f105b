package dev.scope.internal.feature.lint;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.files.Resources;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes the policy for {@code scope:init}. It skips what the default policy skips, and proposes groups in comments.
 */
public final class StartingPolicy {
    private static final long SLOW_MILLIS = 2_000;
    private static final int SLOW_PERCENT = 10;

    private StartingPolicy() {}

    /**
     * Returns the XML text of a first policy.
     *
     * @param tracked the project paths of the files that git tracks
     */
    public static String of(Reactor reactor, Timings timings, List<String> tracked) {
        String documentation = Policy.DEFAULT.baselineInputs().all().stream()
                .filter(glob -> tracked.stream().anyMatch(glob::matches))
                .map(glob -> "    <input>" + glob.pattern() + "</input>\n")
                .collect(Collectors.joining());
        return Resources.text(StartingPolicy.class, "starting-policy.txt")
                .formatted(documentation, groups(reactor, timings));
    }

    private static String groups(Reactor reactor, Timings timings) {
        Map<ModuleClass, Long> millis = timings.expected().timed();
        long slow = Math.max(
                SLOW_MILLIS, millis.values().stream().mapToLong(Long::longValue).sum() * SLOW_PERCENT / 100);
        StringBuilder groups = new StringBuilder();
        for (ReactorModule module : reactor.modules()) {
            millis.entrySet().stream()
                    .filter(timing -> timing.getKey().module().equals(module.id()) && timing.getValue() >= slow)
                    .sorted(Map.Entry.<ModuleClass, Long>comparingByValue().reversed())
                    .forEach(timing ->
                            groups.append(group(module, timing.getKey().name(), timing.getValue())));
        }
        if (!groups.isEmpty()) {
            return groups.toString();
        }
        return millis.isEmpty()
                ? "  <!-- For candidates, run mvn verify -Dscope.updateTimings, delete this file, and run mvn scope:init again. -->\n"
                : "  <!-- No class is slow enough to be a candidate. -->\n";
    }

    private static String group(ReactorModule module, String testClass, long millis) {
        // An XML comment cannot hold two hyphens in a row. The wildcard ? still matches the second one.
        String folder = Escape.xml(module.folder()).replace("--", "-?");
        return """
                  <!-- This class took %s.
                  <group name="%s">
                    <test>%s.*</test>
                    <input>%s</input>
                  </group>
                  -->
                """.formatted(
                Words.duration(millis),
                (module.id() + "." + ClassNames.simple(testClass)).replaceAll("[^\\p{L}\\p{N}_.]+", "-"),
                ProjectPaths.join(
                        folder,
                        "**/" + Escape.xml(ClassNames.sourceStem(testClass)).replace("--", "-?")),
                ProjectPaths.join(folder, "src/main/"));
    }
}
