package dev.scope.internal.account;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.contract.Release;
import dev.scope.internal.run.Status;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.timing.ClassKey;
import dev.scope.internal.timing.Timing;
import dev.scope.internal.timing.Timings;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a build, or the shards of one, decided and ran. */
public record Account(
        Mode mode,
        Provenance provenance,
        List<Change> changes,
        List<JobVerdict> jobs,
        List<Entry> tests,
        List<Release> releases,
        Map<Topic, List<String>> notes) {

    public List<String> notes(Topic topic) {
        return notes.getOrDefault(topic, List.of());
    }

    /** What narrowed the run, apart from selection. */
    public List<String> partialBecause() {
        return Stream.concat(
                        notes(Topic.PARTIAL).stream(),
                        provenance.stamp().map(stamp -> "shard " + stamp.shard()).stream())
                .toList();
    }

    public Account withWarnings(List<String> warnings) {
        return with(Topic.WARNINGS, warnings);
    }

    public Account with(Topic topic, List<String> more) {
        Map<Topic, List<String>> all = new EnumMap<>(Topic.class);
        all.putAll(notes);
        all.put(
                topic,
                Stream.concat(notes(topic).stream(), more.stream()).distinct().toList());
        all.values().removeIf(List::isEmpty);
        return new Account(mode, provenance, changes, jobs, tests, releases, all);
    }

    /** What broke footprints, each with the classes that run for it, the most frequent first. */
    public List<Map.Entry<String, List<Entry>>> invalidations() {
        return tests.stream()
                .filter(test -> test.reason().rule() == Rule.FOOTPRINT_CHANGED)
                .collect(groupingBy(test -> test.reason().subject(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(cause -> -cause.getValue().size()))
                .toList();
    }

    public Account withReleases(List<Release> tested) {
        boolean passed = provenance.passed() && tested.stream().noneMatch(Release::failed);
        return new Account(
                mode,
                new Provenance(
                        provenance.base(), provenance.checkout(), provenance.stamp(), passed, provenance.evidence()),
                changes,
                jobs,
                tests,
                tested,
                notes);
    }

    /** The same run as an audit, in which everything ran. */
    public Account asAudit() {
        Mode audit = new Mode(
                true,
                mode.amiss(),
                true,
                mode.full() ? mode.reason() : "this is an audit of " + mode.reason(),
                mode.remedy(),
                mode.paths());
        Map<Topic, List<String>> kept = new HashMap<>(notes);
        kept.remove(Topic.HINTS);
        return new Account(audit, provenance, changes, jobs, tests, releases, kept);
    }

    /** With the classes of one module alone. */
    public Account only(String module) {
        return new Account(
                mode,
                provenance,
                changes,
                jobs,
                tests.stream()
                        .filter(test -> test.key().module().equals(module))
                        .toList(),
                releases.stream()
                        .filter(release -> release.module().equals(module))
                        .toList(),
                notes);
    }

    public List<Entry> with(Status status) {
        return tests.stream().filter(test -> test.ended(status)).toList();
    }

    /** Whether the build passed, and no failure in it was ignored. */
    public boolean isGreen() {
        return provenance.passed()
                && with(Status.FAILED).isEmpty()
                && with(Status.NOT_RUN).isEmpty();
    }

    /** What the skipped classes took when they were last timed. Those never timed count as nothing. */
    public long estimatedSaving() {
        return tests.stream().mapToLong(Entry::savedMillis).sum();
    }

    /** The timings of this run alone. */
    public Timings timings() {
        Map<ClassKey, Timing> timings = new TreeMap<>();
        for (Entry test : tests) {
            if (test.result().isPresent() && !test.ended(Status.NOT_RUN)) {
                timings.put(test.key(), new Timing(test.millis(), test.ended(Status.FAILED)));
            }
        }
        return new Timings(timings);
    }

    /** Stored timings with this run merged in, and without the classes that an execution no longer has. */
    public Timings mergedInto(Timings stored) {
        return stored.retaining(stillExists()).updatedWith(timings());
    }

    /** False only for a class that an execution of this build has lost. */
    public Predicate<ClassKey> stillExists() {
        Set<ClassKey> present = tests.stream().map(Entry::key).collect(Collectors.toSet());
        Set<List<String>> executions = present.stream()
                .map(key -> List.of(key.module(), key.execution()))
                .collect(Collectors.toSet());
        return key -> !notes(Topic.PARTIAL).isEmpty()
                || present.contains(key)
                || !executions.contains(List.of(key.module(), key.execution()));
    }
}
