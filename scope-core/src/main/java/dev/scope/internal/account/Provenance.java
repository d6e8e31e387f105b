package dev.scope.internal.account;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.Evidence;
import dev.scope.internal.shard.Stamp;
import java.util.Optional;

/**
 * What was tested, and how the build ended.
 *
 * @param passed whether Maven's build succeeded
 * @param evidence what a shard proves once it is merged
 */
public record Provenance(
        Optional<Base> base,
        Optional<CheckoutState> checkout,
        Optional<Stamp> stamp,
        boolean passed,
        Optional<Evidence> evidence) {}
