/** The recorder: notes what the test JVM runs and touches, and draws no conclusion. */
package dev.scope.agent.recorder;
