package dev.scope.internal.footprint.module;

import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The records that one build made of its modules.
 *
 * @param files the commit's files, each with a digest, since a shallow clone may lack that commit
 */
public record ModuleRecords(String commit, Map<String, String> files, Map<String, ModuleRecord> byModule) {
    public static final ModuleRecords NONE = new ModuleRecords("", Map.of(), Map.of());

    /**
     * Joins what all the shards of one passing build recorded. A module that they built in different ways gets no
     * record.
     *
     * @param notPassed the classes that lose their footprints, which the shards that did not run them cannot know
     * @param footprints gives the digest of a module's footprints, which the merge has just stored
     */
    public static ModuleRecords ofShards(
            List<ModuleRecords> shards, Set<ClassKey> notPassed, UnaryOperator<String> footprints) {
        Map<String, List<ModuleRecord>> parts = new HashMap<>();
        shards.forEach(shard -> shard.byModule.forEach((module, part) ->
                parts.computeIfAbsent(module, first -> new ArrayList<>()).add(part)));
        Map<String, ModuleRecord> joined = new TreeMap<>();
        parts.forEach((module, all) -> {
            ModuleRecord first = all.get(0);
            if (all.stream()
                    .allMatch(part -> part.setUp().equals(first.setUp())
                            && part.libraries().equals(first.libraries()))) {
                Map<ExecutionId, TestsRecord> tests = new TreeMap<>();
                all.forEach(part -> part.tests().forEach(one -> tests.merge(one.id(), one, TestsRecord::plus)));
                tests.replaceAll((id, one) -> one.without(notPassed));
                joined.put(module, first.with(List.copyOf(tests.values()), footprints.apply(module)));
            }
        });
        return new ModuleRecords(shards.get(0).commit, shards.get(0).files, joined);
    }

    public Optional<ModuleRecord> of(String module) {
        return Optional.ofNullable(byModule.get(module));
    }
}
