/**
 * Runs inside a test JVM, from Java 8 on. It links to no test framework, starts no thread and registers no listener.
 * Nothing here is null unless annotated.
 */
package dev.scope.agent;
