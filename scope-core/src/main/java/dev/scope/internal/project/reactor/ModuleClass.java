package dev.scope.internal.project.reactor;

/** Identifies a test class in all executions of its module. */
public record ModuleClass(String module, String name) {}
