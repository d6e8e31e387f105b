package dev.scope.internal.report.model;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.change.CheckoutState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What one command proved about a clean checkout.
 *
 * @param command the command line, without the values of properties
 * @param base the commit that its tests were selected against, or empty for a full run
 * @param environment the settings of the machine by name, each as a value or a digest of one
 * @param started when the command started, in milliseconds since the epoch
 */
public record Evidence(
        String command,
        CheckoutState checkout,
        String base,
        Map<String, String> environment,
        long started,
        long ended,
        List<Finding> findings) {

    public Evidence with(List<Finding> others, long now) {
        return new Evidence(command, checkout, base, environment, started, now, others);
    }

    /**
     * Returns a copy in which each pass is partial, and failures stay. A single shard stores that, as its passes count
     * only once all shards are merged. So does a build during which the checkout changed.
     */
    public Evidence withPassesAsPartial() {
        return with(
                findings.stream()
                        .map(one -> one.result() == Finding.Result.PASSED ? one.as(Finding.Result.PARTIAL) : one)
                        .toList(),
                ended);
    }

    /**
     * Joins the evidence of shards. A check passes only if it passed in all of them, in one environment.
     *
     * @param complete whether the given shards are all the shards of one plan
     */
    public static Evidence merge(List<Evidence> shards, boolean complete) {
        Evidence first = shards.get(0);
        boolean alike = shards.stream()
                .allMatch(shard -> shard.environment.equals(first.environment) && shard.base.equals(first.base));
        Map<String, List<Finding>> bySubject = shards.stream()
                .flatMap(shard -> shard.findings.stream())
                .collect(groupingBy(Finding::subject, TreeMap::new, Collectors.toList()));
        List<Finding> joined = new ArrayList<>();
        for (List<Finding> found : bySubject.values()) {
            Finding worst = Collections.max(found, comparing(Finding::result))
                    .prunedIf(found.stream().anyMatch(Finding::pruned));
            boolean whole = complete && alike && found.size() == shards.size();
            joined.add(worst.result() == Finding.Result.PASSED && !whole ? worst.as(Finding.Result.PARTIAL) : worst);
        }
        return new Evidence(
                first.command + ", and scope:merge",
                first.checkout,
                first.base,
                first.environment,
                shards.stream().mapToLong(Evidence::started).min().orElseThrow(),
                shards.stream().mapToLong(Evidence::ended).max().orElseThrow(),
                joined);
    }
}
