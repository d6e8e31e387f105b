/** The laboratory tests footprints without Maven. It compiles a few sources, runs their tests in a JVM with the real
 * agent, makes footprints with the real core, applies an edit, and compares what then fails with what is selected. */
package dev.scope.it.lab;
