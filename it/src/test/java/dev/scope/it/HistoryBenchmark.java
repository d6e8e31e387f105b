package dev.scope.it;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.groupingBy;

import com.google.gson.JsonObject;
import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Builds the last commits of the caller's checkout in turn: it selects on each, and then records for the next. */
@EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
class HistoryBenchmark extends Scenario {
    private static final int COMMITS = Integer.getInteger("benchmark.commits", 30);
    private static final int PLAIN_EVERY = Integer.getInteger("benchmark.plainEvery", 1);
    private static final int README_COMMITS = 3;
    private static final Pattern CLASS_RAN = Pattern.compile("Running ([\\w.]+)");

    private final Map<String, List<Double>> seconds = new TreeMap<>();
    private final Map<String, Clone> peers = new TreeMap<>();
    private double testMillis;
    private double skippedMillis;
    private int fullRuns;

    @Test
    void selectedAgainstPlainAndPeers() throws IOException {
        Clone project = Clone.ofCallers(scratch.resolve("scope"));
        Clone plain = Clone.ofCallers(scratch.resolve("plain"));
        List<String> commits = project.git("rev-list", "--first-parent", "--reverse", "-" + (COMMITS + 1), "HEAD")
                .lines()
                .toList();
        project.git("checkout", "-q", commits.get(0));
        note(
                "first recording",
                project.buildWithScope("-Dscope.record", "-Dscope.updateTimings")
                        .required());
        startPeers(commits.get(0));

        for (int i = 1; i < commits.size(); i++) {
            System.out.printf("%n%.8s", commits.get(i));
            select(project, commits.get(i), "-Dscope.changedSince=" + commits.get(i - 1));
            if ((i - 1) % PLAIN_EVERY == 0) {
                plain.git("checkout", "-q", commits.get(i));
                note("plain", plain.build());
            }
            for (String peer : peers.keySet()) {
                buildPeer(peer, peer, commits.get(i - 1), commits.get(i));
            }
        }
        editTheReadme(project);
        System.out.printf(
                "%n%.1f%% of test time skipped, %d full fallbacks%n", 100 * skippedMillis / testMillis, fullRuns);
        seconds.forEach((name, all) -> System.out.printf(
                "%s: mean %.1f s in %d builds%n",
                name, all.stream().mapToDouble(one -> one).average().orElseThrow(), all.size()));
    }

    /** Not every history has a commit of prose alone, so some are made after its end. */
    private void editTheReadme(Clone project) throws IOException {
        for (int i = 0; i < README_COMMITS; i++) {
            Files.writeString(project.root().resolve("README.md"), "\nOne more line.\n", CREATE, APPEND);
            project.git("add", "README.md");
            project.git("commit", "-qm", "Edit the README");
            System.out.println();
            note("a README commit", project.buildWithScope("-Dscope.changedSince=HEAD~1"));
        }
    }

    private void select(Clone project, String commit, String base) {
        project.git("checkout", "-q", commit);
        Clone.Run run = project.buildWithScope(base);
        note("selected", run);
        JsonObject decision = project.decision().orElseThrow();
        run.output()
                .lines()
                .filter(line -> line.matches("\\S+ +(Modules|Built) .*"))
                .forEach(line -> System.out.printf("%n%s", line));
        List<JsonObject> tests = project.tests();
        for (JsonObject test : tests) {
            long millis = millisOf(test);
            testMillis += millis;
            skippedMillis += test.get("run").getAsBoolean() ? 0 : millis;
        }
        fullRuns += decision.get("mode").getAsString().equals("full") ? 1 : 0;
        System.out.printf(" (%.1f%% skipped so far)", 100 * skippedMillis / testMillis);
        if (!project.arguments().contains("-Dscope.record")) {
            note("recording again", project.forRecording().buildWithScope(base, "-Dscope.record"));
        }
        printCostliestReasons(tests);
    }

    private static long millisOf(JsonObject test) {
        String time = test.has("earlierMillis") ? "earlierMillis" : "millis";
        return test.has(time) ? test.get(time).getAsLong() : 0;
    }

    private static void printCostliestReasons(List<JsonObject> tests) {
        tests.stream()
                .filter(test -> test.get("run").getAsBoolean())
                .collect(groupingBy(
                        test -> test.get("reason").getAsString(),
                        Collectors.summarizingLong(HistoryBenchmark::millisOf)))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingLong(reason -> -reason.getValue().getSum()))
                .limit(4)
                .forEach(reason -> System.out.printf(
                        "%n  %6d ms in %2d: %s",
                        reason.getValue().getSum(), reason.getValue().getCount(), reason.getKey()));
    }

    /** A peer has Maven arguments of its own, in which BASE stands for the base, and may need an extensions.xml. */
    private void startPeers(String first) {
        for (String name : Clone.words("benchmark.peers", "")) {
            Clone peer = Clone.ofCallers(scratch.resolve(name));
            peers.put(name, peer);
            Optional.ofNullable(System.getProperty("benchmark." + name + ".extensions"))
                    .ifPresent(file -> {
                        try {
                            Files.copy(
                                    Path.of(file),
                                    Files.createDirectories(peer.root().resolve(".mvn"))
                                            .resolve("extensions.xml"));
                            Files.writeString(peer.root().resolve(".git/info/exclude"), ".mvn/\n");
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    });
            buildPeer(name, name + ", first build", first, first);
        }
    }

    private void buildPeer(String name, String label, String base, String commit) {
        List<String> arguments = Clone.words("benchmark." + name + ".arguments", "").stream()
                .map(word -> word.replace("BASE", base))
                .toList();
        Clone peer = new Clone(peers.get(name).root(), arguments);
        peer.git("checkout", "-q", commit);
        note(label, peer.build());
    }

    private void note(String name, Clone.Run run) {
        seconds.computeIfAbsent(run.passed() ? name : name + ", failed", first -> new ArrayList<>())
                .add(run.seconds());
        long classes = CLASS_RAN
                .matcher(run.output())
                .results()
                .map(found -> found.group(1))
                .distinct()
                .count();
        System.out.printf(" | %s %.1f s, %d classes%s", name, run.seconds(), classes, run.passed() ? "" : ", FAILED");
        if (!run.passed()) {
            run.output()
                    .lines()
                    .filter(line -> line.matches(".*(<<<|Failed to execute).*"))
                    .forEach(line -> System.out.printf("%n  %s", line));
        }
    }
}
