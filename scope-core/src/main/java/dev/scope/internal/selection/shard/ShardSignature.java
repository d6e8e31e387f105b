package dev.scope.internal.selection.shard;

/**
 * Identifies a shard and the plan that it followed, so that a merge can check that all shards followed the same one.
 *
 * @param plan a digest of the assignment of all classes to shards
 * @param timings a digest of the timings that the plan was made from
 */
public record ShardSignature(Shard shard, String plan, String timings) {}
