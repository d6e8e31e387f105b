package dev.scope.internal.report.model;

import dev.scope.internal.selection.plan.Goal;

/** One goal that a build ran in a module. */
public record GoalRun(Goal goal, long millis, boolean failed) {}
