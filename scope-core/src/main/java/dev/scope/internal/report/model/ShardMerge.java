package dev.scope.internal.report.model;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shards' accounts as one.
 *
 * @param problems sentences that say why they are not one complete, passing run
 */
public record ShardMerge(BuildReport report, List<String> problems, Optional<Evidence> evidence) {

    private static final int MOST_NAMED = 5;

    /**
     * Joins at least one shard.
     *
     * @param shards by the name of their files; each has a stamp
     * @param here the checkout that the merge runs in
     */
    public static ShardMerge of(Map<String, BuildReport> shards, Optional<CheckoutState> here) {
        List<BuildReport> all = shards.values().stream()
                .sorted(Comparator.comparingInt(
                        shard -> signature(shard).shard().index()))
                .toList();
        BuildReport first = all.get(0);
        List<ReportedClass> tests = join(all);
        List<String> problems = new ArrayList<>(disagreement(all, here).stream().toList());
        problems.addAll(miscounts(shards, signature(first).shard().count()));
        all.stream()
                .filter(shard -> !shard.isGreen())
                .forEach(shard -> problems.add("Shard " + signature(shard).shard() + " failed."));
        List<String> unrun = tests.stream()
                .filter(test -> !test.runs() && !test.isSkipped())
                .map(test -> test.key().name())
                .toList();
        if (problems.isEmpty() && !unrun.isEmpty()) {
            problems.add("No shard ran " + Words.list(unrun, MOST_NAMED)
                    + ". Give all shards the same goals, arguments and .scope folder.");
        }
        Provenance provenance = new Provenance(
                first.provenance().base(),
                first.provenance().checkout(),
                Optional.empty(),
                problems.isEmpty(),
                Optional.empty());
        BuildReport joined = new BuildReport(
                first.mode(),
                provenance,
                first.changes(),
                first.jobs(),
                tests,
                List.of(),
                notes(all, problems.isEmpty()));
        List<Evidence> proofs = all.stream()
                .flatMap(shard -> shard.provenance().evidence().stream())
                .toList();
        boolean complete = problems.isEmpty() && proofs.size() == all.size();
        return new ShardMerge(
                joined.withWarnings(problems),
                problems,
                proofs.isEmpty() ? Optional.empty() : Optional.of(Evidence.merge(proofs, complete)));
    }

    private static ShardSignature signature(BuildReport shard) {
        return shard.provenance().shardSignature().orElseThrow();
    }

    /** Only the first, as each of these explains the later ones. */
    private static Optional<String> disagreement(List<BuildReport> all, Optional<CheckoutState> here) {
        Function<BuildReport, Optional<CheckoutState>> checkout =
                shard -> shard.provenance().checkout();
        Function<BuildReport, String> tested =
                shard -> checkout.apply(shard).map(CheckoutState::describe).orElse("no git checkout");
        Function<BuildReport, String> base = shard -> shard.provenance()
                .base()
                .map(since -> Base.shorten(since.commit()))
                .orElse("no base");
        Function<BuildReport, String> count =
                shard -> Words.count(signature(shard).shard().count(), "shard");
        Function<BuildReport, String> timings =
                shard -> "timings " + Base.shorten(signature(shard).timings());
        Function<BuildReport, String> plan =
                shard -> "plan " + Base.shorten(signature(shard).plan());
        BuildReport first = all.get(0);
        return differ(
                        all,
                        checkout.andThen(state -> state.map(one -> one.tree() + one.uncommitted())),
                        "ran on different commits or trees",
                        tested)
                .or(() -> differ(all, base, "compared with different bases", base))
                .or(() -> differ(all, count, "belong to different splits", count))
                .or(() -> differ(all, shard -> signature(shard).timings(), "were split by different timings", timings))
                .or(() -> differ(all, shard -> signature(shard).plan(), "ran different plans", plan))
                .or(() -> here.filter(state ->
                                !checkout.apply(first).map(CheckoutState::tree).equals(Optional.of(state.tree())))
                        .map(state -> "The shards ran on " + tested.apply(first) + ", but this checkout is "
                                + state.describe() + "."));
    }

    private static Optional<String> differ(
            List<BuildReport> all, Function<BuildReport, ?> key, String how, Function<BuildReport, String> shown) {
        BuildReport first = all.get(0);
        return all.stream()
                .filter(shard -> !key.apply(shard).equals(key.apply(first)))
                .findFirst()
                .map(other -> "Shards " + signature(first).shard() + " and "
                        + signature(other).shard() + " " + how + ": " + shown.apply(first) + ", against "
                        + shown.apply(other) + ".");
    }

    private static List<String> miscounts(Map<String, BuildReport> shards, int count) {
        Map<Shard, List<String>> files = new LinkedHashMap<>();
        IntStream.rangeClosed(1, count).forEach(index -> files.put(new Shard(index, count), new ArrayList<>()));
        shards.forEach((file, report) -> files.computeIfAbsent(signature(report).shard(), shard -> new ArrayList<>())
                .add(file));
        List<String> problems = new ArrayList<>();
        files.forEach((shard, found) -> {
            if (found.size() != 1) {
                problems.add("Shard " + shard
                        + (found.isEmpty() ? " is missing." : " is doubled: " + Words.list(found, MOST_NAMED) + "."));
            }
        });
        return problems;
    }

    private static List<ReportedClass> join(List<BuildReport> all) {
        Map<ClassKey, ReportedClass> tests = new LinkedHashMap<>();
        all.forEach(shard -> shard.tests()
                .forEach(test -> tests.merge(test.key(), test, (one, other) -> rank(other) > rank(one) ? other : one)));
        return List.copyOf(tests.values());
    }

    /** One shard's skip must not hide that another counted on it to run the class. */
    private static int rank(ReportedClass test) {
        if (test.runs()) {
            return test.result().filter(result -> result.outcome().isBad()).isPresent() ? 3 : 2;
        }
        return test.isSkipped() ? 0 : 1;
    }

    private static Map<NoteTopic, List<String>> notes(List<BuildReport> all, boolean complete) {
        Map<NoteTopic, List<String>> notes = new EnumMap<>(NoteTopic.class);
        for (NoteTopic topic : NoteTopic.values()) {
            Stream<String> own = topic == NoteTopic.PARTIAL && !complete
                    ? Stream.of("the shards do not add up to a passing run")
                    : Stream.empty();
            notes.put(
                    topic,
                    Stream.concat(all.stream().flatMap(shard -> shard.notes(topic).stream()), own)
                            .distinct()
                            .toList());
        }
        notes.values().removeIf(List::isEmpty);
        return notes;
    }
}
