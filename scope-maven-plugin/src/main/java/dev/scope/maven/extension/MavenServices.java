package dev.scope.maven.extension;

import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.project.ProjectDependenciesResolver;

/** The components of Maven that planning and recording use. */
record MavenServices(MavenPluginManager plugins, ProjectDependenciesResolver resolver) {}
