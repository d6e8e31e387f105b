package dev.scope.internal.selection.shard;

/**
 * What a shard's result must share with the others'.
 *
 * @param plan a digest of the whole split
 * @param timings a digest of the timings that it was made from
 */
public record ShardSignature(Shard shard, String plan, String timings) {}
