package dev.scope.internal.change;

import java.util.Optional;

/**
 * What git reports about a checkout: what is checked out, and how that differs from the base.
 *
 * @param state empty if git cannot tell what is checked out
 */
public record CheckoutInspection(Optional<CheckoutState> state, Comparison comparison) {}
