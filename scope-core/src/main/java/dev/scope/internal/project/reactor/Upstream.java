package dev.scope.internal.project.reactor;

import java.util.Set;

/**
 * What the tests of one module depend on, by module id.
 *
 * @param main the module itself, and every module that it depends on in any way, however indirectly
 * @param testCode the module itself, and the modules whose test classes its tests can use
 * @param builtFromTests the modules whose test code can affect the main output of any module in {@code main}
 */
public record Upstream(String module, Set<String> main, Set<String> testCode, Set<String> builtFromTests) {}
