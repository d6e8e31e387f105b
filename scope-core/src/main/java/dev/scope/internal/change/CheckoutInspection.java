package dev.scope.internal.change;

import java.util.Optional;

/**
 * All that git says of a checkout.
 *
 * @param state empty if git cannot say
 */
public record CheckoutInspection(Optional<CheckoutState> state, Comparison comparison) {}
