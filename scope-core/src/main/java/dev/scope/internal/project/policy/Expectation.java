package dev.scope.internal.project.policy;

import java.util.List;

/**
 * What must run and what must be skipped if one path changes. The names are of groups, jobs, modules or test classes.
 */
public record Expectation(int line, String changed, List<String> runs, List<String> skips) {}
