/** The words of the files that the plugin and the agent exchange. The agent compiles these same sources, so they are
 * Java 8 and use nothing else of the core. The files last for one build, and are no stored format. */
package dev.scope.internal.support.protocol;
