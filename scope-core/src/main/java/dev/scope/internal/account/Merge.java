package dev.scope.internal.account;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.Evidence;
import dev.scope.internal.shard.Shard;
import dev.scope.internal.shard.Stamp;
import dev.scope.internal.text.Words;
import dev.scope.internal.timing.ClassKey;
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
public record Merge(Account account, List<String> problems, Optional<Evidence> evidence) {

    private static final int MOST_NAMED = 5;

    /**
     * Joins at least one shard.
     *
     * @param shards by the name of their files; each has a stamp
     * @param here the checkout that the merge runs in
     */
    public static Merge of(Map<String, Account> shards, Optional<CheckoutState> here) {
        List<Account> all = shards.values().stream()
                .sorted(Comparator.comparingInt(shard -> stamp(shard).shard().index()))
                .toList();
        Account first = all.get(0);
        List<Entry> tests = join(all);
        List<String> problems = new ArrayList<>(disagreement(all, here).stream().toList());
        problems.addAll(miscounts(shards, stamp(first).shard().count()));
        all.stream()
                .filter(shard -> !shard.isGreen())
                .forEach(shard -> problems.add("Shard " + stamp(shard).shard() + " failed."));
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
        Account joined = new Account(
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
        return new Merge(
                joined.withWarnings(problems),
                problems,
                proofs.isEmpty() ? Optional.empty() : Optional.of(Evidence.merge(proofs, complete)));
    }

    private static Stamp stamp(Account shard) {
        return shard.provenance().stamp().orElseThrow();
    }

    /** Only the first, as each of these explains the later ones. */
    private static Optional<String> disagreement(List<Account> all, Optional<CheckoutState> here) {
        Function<Account, Optional<CheckoutState>> checkout =
                shard -> shard.provenance().checkout();
        Function<Account, String> tested =
                shard -> checkout.apply(shard).map(CheckoutState::describe).orElse("no git checkout");
        Function<Account, String> base = shard -> shard.provenance()
                .base()
                .map(since -> Base.shorten(since.commit()))
                .orElse("no base");
        Function<Account, String> count =
                shard -> Words.count(stamp(shard).shard().count(), "shard");
        Function<Account, String> timings =
                shard -> "timings " + Base.shorten(stamp(shard).timings());
        Function<Account, String> plan =
                shard -> "plan " + Base.shorten(stamp(shard).plan());
        Account first = all.get(0);
        return differ(
                        all,
                        checkout.andThen(state -> state.map(one -> one.tree() + one.uncommitted())),
                        "ran on different commits or trees",
                        tested)
                .or(() -> differ(all, base, "compared with different bases", base))
                .or(() -> differ(all, count, "belong to different splits", count))
                .or(() -> differ(all, shard -> stamp(shard).timings(), "were split by different timings", timings))
                .or(() -> differ(all, shard -> stamp(shard).plan(), "ran different plans", plan))
                .or(() -> here.filter(state ->
                                !checkout.apply(first).map(CheckoutState::tree).equals(Optional.of(state.tree())))
                        .map(state -> "The shards ran on " + tested.apply(first) + ", but this checkout is "
                                + state.describe() + "."));
    }

    private static Optional<String> differ(
            List<Account> all, Function<Account, ?> key, String how, Function<Account, String> shown) {
        Account first = all.get(0);
        return all.stream()
                .filter(shard -> !key.apply(shard).equals(key.apply(first)))
                .findFirst()
                .map(other -> "Shards " + stamp(first).shard() + " and "
                        + stamp(other).shard() + " " + how + ": " + shown.apply(first) + ", against "
                        + shown.apply(other) + ".");
    }

    private static List<String> miscounts(Map<String, Account> shards, int count) {
        Map<Shard, List<String>> files = new LinkedHashMap<>();
        IntStream.rangeClosed(1, count).forEach(index -> files.put(new Shard(index, count), new ArrayList<>()));
        shards.forEach((file, account) -> files.computeIfAbsent(stamp(account).shard(), shard -> new ArrayList<>())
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

    private static List<Entry> join(List<Account> all) {
        Map<ClassKey, Entry> tests = new LinkedHashMap<>();
        all.forEach(shard -> shard.tests()
                .forEach(test -> tests.merge(test.key(), test, (one, other) -> rank(other) > rank(one) ? other : one)));
        return List.copyOf(tests.values());
    }

    /** One shard's skip must not hide that another counted on it to run the class. */
    private static int rank(Entry test) {
        if (test.runs()) {
            return test.result().filter(result -> result.status().isBad()).isPresent() ? 3 : 2;
        }
        return test.isSkipped() ? 0 : 1;
    }

    private static Map<Topic, List<String>> notes(List<Account> all, boolean complete) {
        Map<Topic, List<String>> notes = new EnumMap<>(Topic.class);
        for (Topic topic : Topic.values()) {
            Stream<String> own = topic == Topic.PARTIAL && !complete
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
