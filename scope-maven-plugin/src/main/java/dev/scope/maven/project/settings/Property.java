package dev.scope.maven.project.settings;

import java.util.stream.Stream;

/** Scope's properties. Their names are a public contract. */
public enum Property {
    CHANGED_SINCE("scope.changedSince"),
    UNCOMMITTED("scope.uncommitted"),
    ALLOW_PARTIAL("scope.allowPartial"),
    POLICY("scope.policy"),
    TIMINGS("scope.timings"),
    UPDATE_TIMINGS("scope.updateTimings"),
    CLASS_TIMEOUT("scope.classTimeout"),
    RECOVER("scope.recover"),
    PRUNE("scope.prune"),
    ORDER("scope.order"),
    SHARD("scope.shard"),
    SHARD_SECONDS("scope.shardSeconds"),
    MAX_SHARDS("scope.maxShards"),
    RESULTS("scope.results"),
    AUDIT("scope.audit"),
    COMMITS("scope.commits"),
    CLASS("scope.class"),
    PATH("scope.path"),
    WORKFLOW("scope.workflow"),
    RUNS("scope.runs"),
    RUNS_BEFORE("scope.runsBefore"),
    RECORD("scope.record"),
    ISOLATE("scope.isolate"),
    CARRY_COVERAGE("scope.carryCoverage"),
    REUSE("scope.reuse"),
    RUN_CHECKS("scope.runChecks"),
    RELEASES_AT_ONCE("scope.releasesAtOnce"),
    LOCAL("scope.local"),
    STORE("scope.store"),
    STORE_TIMEOUT("scope.storeTimeout"),
    INSTALL("scope.install"),
    SKIP("scope.skip");

    private final String key;

    Property(String key) {
        this.key = key;
    }

    public static boolean isKey(String key) {
        return Stream.of(values()).anyMatch(property -> property.key.equals(key));
    }

    String key() {
        return key;
    }

    /** Returns the property's name in the plugin's configuration. */
    String parameter() {
        return key.substring(key.indexOf('.') + 1);
    }
}
