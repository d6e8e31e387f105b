package dev.scope.internal.report.model;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.plan.PlanReason;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The reports of a build's shards, joined into one.
 *
 * @param problems sentences that say why the shards are not one complete, passing run
 */
public record ShardMerge(BuildReport report, List<String> problems, Optional<Evidence> evidence) {

    private static final int MOST_NAMED = 5;
    private static final String ADVICE = ". Give all shards the same goals, arguments and .scope folder.";

    /**
     * Joins the reports of one or more shards.
     *
     * @param shards the reports by the names of their files. Each must have a shard signature
     * @param here the checkout that the merge runs in
     */
    public static ShardMerge of(Map<String, BuildReport> shards, Optional<CheckoutState> here) {
        List<BuildReport> all = shards.values().stream()
                .sorted(Comparator.comparingInt(
                        shard -> signature(shard).shard().index()))
                .toList();
        BuildReport first = all.get(0);
        List<ReportedClass> tests = joinClasses(all);
        List<String> problems = new ArrayList<>(disagreement(all, here).stream().toList());
        problems.addAll(missingOrRepeatedShards(shards, signature(first).shard().count()));
        all.stream()
                .filter(shard -> !shard.isGreen())
                .forEach(shard -> problems.add("Shard " + signature(shard).shard() + " failed."));
        List<String> unrun = tests.stream()
                .filter(test -> !test.runs() && !test.isSkipped())
                .map(test -> test.key().name())
                .toList();
        if (problems.isEmpty() && !unrun.isEmpty()) {
            problems.add("No shard ran " + Words.list(unrun, MOST_NAMED) + ADVICE);
        }
        List<ReportedModule> modules = joinModules(all);
        List<String> unbuilt = modules.stream()
                .filter(module -> module.has(PlanReason.Cause.OTHER_SHARD))
                .map(ReportedModule::id)
                .toList();
        if (problems.isEmpty() && !unbuilt.isEmpty()) {
            problems.add("No shard built " + Words.list(unbuilt, MOST_NAMED) + ADVICE);
        }
        Provenance provenance = new Provenance(
                first.provenance().base(),
                first.provenance().checkout(),
                Optional.empty(),
                problems.isEmpty(),
                Optional.empty(),
                all.stream()
                        .flatMap(shard -> shard.provenance().origin().stream())
                        .max(Comparator.comparing(Origin::date)));
        BuildReport joined = new BuildReport(
                first.mode(),
                provenance,
                first.changes(),
                first.jobs(),
                tests,
                modules,
                List.of(),
                notes(all, problems.isEmpty()));
        List<Evidence> shardEvidence = all.stream()
                .flatMap(shard -> shard.provenance().evidence().stream())
                .toList();
        boolean complete = problems.isEmpty() && shardEvidence.size() == all.size();
        return new ShardMerge(
                joined.withWarnings(problems),
                problems,
                shardEvidence.isEmpty() ? Optional.empty() : Optional.of(Evidence.merge(shardEvidence, complete)));
    }

    private static ShardSignature signature(BuildReport shard) {
        return shard.provenance().shardSignature().orElseThrow();
    }

    /**
     * Returns a sentence on the first way in which the shards differ from each other or from this checkout, if any.
     * Later differences are left out, as they follow from the first: different trees also give different plans.
     */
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

    private static List<String> missingOrRepeatedShards(Map<String, BuildReport> shards, int count) {
        Map<Shard, List<String>> files = new LinkedHashMap<>();
        IntStream.rangeClosed(1, count).forEach(index -> files.put(new Shard(index, count), new ArrayList<>()));
        shards.forEach((file, report) -> files.computeIfAbsent(signature(report).shard(), shard -> new ArrayList<>())
                .add(file));
        List<String> problems = new ArrayList<>();
        files.forEach((shard, found) -> {
            if (found.size() != 1) {
                problems.add("Shard " + shard
                        + (found.isEmpty()
                                ? " is missing."
                                : " occurs more than once: " + Words.list(found, MOST_NAMED) + "."));
            }
        });
        return problems;
    }

    private static List<ReportedClass> joinClasses(List<BuildReport> all) {
        Map<String, Set<ClassKey>> skippedByShard = new HashMap<>();
        all.forEach(shard -> skippedByShard.put(
                Integer.toString(signature(shard).shard().index()),
                shard.tests().stream()
                        .filter(ReportedClass::isSkipped)
                        .map(ReportedClass::key)
                        .collect(toSet())));
        Map<ClassKey, ReportedClass> tests = new LinkedHashMap<>();
        // A shard on another JDK may leave a class to one that had a reason to skip it. The class's own shard decides.
        all.stream()
                .flatMap(shard -> shard.tests().stream())
                .filter(test -> test.reason().rule() != Rule.OTHER_SHARD
                        || !skippedByShard
                                .getOrDefault(test.reason().subject(), Set.of())
                                .contains(test.key()))
                .forEach(test -> tests.merge(test.key(), test, (one, other) -> rank(other) > rank(one) ? other : one));
        return List.copyOf(tests.values());
    }

    /**
     * Ranks the shards' entries for one class; the merge keeps the highest. An entry that leaves the class to another
     * shard outranks a skip, so that a third shard's skip cannot hide that the class's own shard never saw it.
     */
    private static int rank(ReportedClass test) {
        if (test.runs()) {
            return test.result().filter(result -> result.outcome().isBad()).isPresent() ? 4 : 3;
        }
        return !test.isSkipped() ? 2 : test.coverageCarried() ? 1 : 0;
    }

    private static List<ReportedModule> joinModules(List<BuildReport> all) {
        Map<String, ReportedModule> modules = new LinkedHashMap<>();
        all.forEach(shard -> shard.modules()
                .forEach(module ->
                        modules.merge(module.id(), module, (one, other) -> rank(other) > rank(one) ? other : one)));
        return List.copyOf(modules.values());
    }

    /**
     * Ranks the shards' entries for one module; the merge keeps the highest. Each module is assigned to one shard,
     * whose plan counts even if another shard would have built the module.
     */
    private static int rank(ReportedModule module) {
        return module.plan()
                .map(plan -> switch (plan.reason().cause()) {
                    case OTHER_SHARD -> 0;
                    case UNREACHED -> 1;
                    case NEEDED -> 2;
                    case SAME_OUTPUT, TEXT_CHANGED -> 3;
                    default -> 4;
                })
                .orElse(0);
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
