package dev.scope.internal.footprint;

import java.util.Map;

/**
 * What an execution runs with, apart from the project's code.
 *
 * @param settings what every class depends on, by the names that messages use
 * @param properties the system properties that Maven gives the tests
 */
public record SetUp(Map<String, String> settings, Map<String, String> variables, Map<String, String> properties) {}
