/**
 * Defines the lines of the files that the plugin and the agent exchange: the ledger of test results, the trace of what
 * tests used, and the recorder's configuration. The agent compiles these same sources, so they are Java 8 and use
 * nothing else of the core. The files last for one build, so their format can change freely.
 */
package dev.scope.internal.support.protocol;
