/**
 * The code that instrumented classes call. It is on the boot class path of a recording JVM, so that the JDK's own
 * classes see it.
 */
package dev.scope.agent.boot;
