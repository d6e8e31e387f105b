package dev.scope.internal.selection;

/**
 * Digests of the changes under which a test class runs. They tell whether it has passed since those were made.
 *
 * @param forcing covers the changes that run the class whatever its footprint: to its source, to the inputs of its
 *     groups, and to what runs every class
 * @param all covers the base and all changes
 */
public record ChangeContext(String forcing, String all) {}
