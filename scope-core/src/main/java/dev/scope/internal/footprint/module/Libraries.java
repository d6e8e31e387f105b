package dev.scope.internal.footprint.module;

import dev.scope.internal.project.reactor.Link;
import java.util.List;

/**
 * The resolved dependencies of a module.
 *
 * @param managed a digest of the module's dependency management
 * @param pinned whether the same POMs always resolve to the same files, as there is no snapshot, range or system path
 * @param links the modules of the reactor among them
 */
public record Libraries(String digest, String managed, boolean pinned, List<Link> links) {}
