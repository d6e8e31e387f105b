package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.AttemptPlan;
import dev.scope.maven.execution.surefire.TestMojo;
import org.apache.maven.plugin.MojoExecutionException;

/** Configures the user's Surefire or Failsafe afresh for each attempt. */
public interface MojoSource {
    /** Returns a mojo that runs exactly the plan's classes. */
    TestMojo configure(AttemptPlan plan) throws MojoExecutionException;
}
