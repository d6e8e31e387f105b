package dev.scope.internal.report.model;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.selection.shard.ShardSignature;
import java.util.Optional;

/**
 * What was tested, and how the build ended.
 *
 * @param passed whether Maven's build succeeded
 * @param evidence what a shard proves once it is merged
 * @param origin empty for an explanation, and in a file from the first release
 */
public record Provenance(
        Optional<Base> base,
        Optional<CheckoutState> checkout,
        Optional<ShardSignature> shardSignature,
        boolean passed,
        Optional<Evidence> evidence,
        Optional<Origin> origin) {}
