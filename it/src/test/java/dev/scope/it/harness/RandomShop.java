package dev.scope.it.harness;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/** A seeded reactor whose tests check sums that run through other modules, static caches, resources and helpers. */
public final class RandomShop {
    private static final List<String> MODULES = List.of("a", "b", "c", "d");
    private static final int CLASSES = 4;

    private RandomShop() {}

    /** Generates a reactor in which modules b and c use a, and d uses b. */
    public static Project generate(Path scratch, Random random) {
        Project project = new Project(
                scratch,
                Pom.top("a", "b", "c", "d"),
                Pom.module("a"),
                Pom.module("b").dependsOn("a"),
                Pom.module("c").dependsOn("a"),
                Pom.module("d").dependsOn("b"));
        Map<String, Integer> sums = new TreeMap<>();
        Map<String, String> visible = Map.of("a", "A", "b", "AB", "c", "AC", "d", "ABD");
        for (String module : MODULES) {
            String helper = "Expect" + module.toUpperCase();
            project.testSource(
                    module + "/" + helper,
                    "class %s {\n static final int ZERO = 0;\n static int off(int sum, int right) {\n return sum - right + ZERO;\n }\n}");
            for (int i = 0; i < CLASSES; i++) {
                String name = module.toUpperCase() + i;
                List<String> usable = sums.keySet().stream()
                        .filter(other -> visible.get(module).contains(other.substring(0, 1)))
                        .toList();
                Optional<String> used = usable.isEmpty() || random.nextInt(4) == 0
                        ? Optional.empty()
                        : Optional.of(usable.get(random.nextInt(usable.size())));
                sums.put(name, i + 3 + used.map(sums::get).orElse(0));
                project.file(module + "/src/main/resources/" + name + ".txt", "abc")
                        .mainSource(module + "/" + name, source(i, used, random.nextBoolean()))
                        .testSource(
                                module + "/" + name + "Test",
                                "public class %s { @" + Framework.JUNIT4.annotation()
                                        + " public void sums() throws Exception { if (" + helper + ".off(" + name
                                        + ".sum(), " + sums.get(name) + ") != 0) throw new Error(); } }");
            }
        }
        return project.delete(".mvn/extensions.xml");
    }

    /**
     * Returns a policy in which each module's tests are a group, whose inputs are that module and those that it uses.
     */
    public static String groups() {
        return Map.of("a", "a", "b", "ab", "c", "ac", "d", "abd").entrySet().stream()
                .map(group -> "<group name='" + group.getKey() + "'><test>" + group.getKey() + "/**/*Test.java</test>"
                        + group.getValue().replaceAll(".", "<input>$0/src/main/</input>") + "</group>")
                .collect(joining("", "<scope><baseline><input>*.md</input></baseline>", "</scope>"));
    }

    private static String source(int own, Optional<String> used, boolean caches) {
        return """
                public class %s {
                  static final int OWN = NUMBER;
                  static Integer cached;
                  public static int sum() throws Exception {
                    return CACHE compute();
                  }
                  static int compute() throws Exception {
                    return OWN + read() + OTHER;
                  }
                  static int read() throws Exception {
                    return %s.class.getResourceAsStream("/%s.txt").read() - 'a' + 3;
                  }
                }""".replace("NUMBER", String.valueOf(own))
                .replace("CACHE", caches ? "cached != null ? cached : (cached = compute()) + 0 * " : "")
                .replace("OTHER", used.map(other -> other + ".sum()").orElse("0"));
    }
}
