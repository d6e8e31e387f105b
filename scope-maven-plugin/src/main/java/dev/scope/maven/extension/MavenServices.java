package dev.scope.maven.extension;

import org.eclipse.aether.RepositorySystem;

import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.project.ProjectDependenciesResolver;

/** The components of Maven that the extension uses. */
record MavenServices(MavenPluginManager plugins, ProjectDependenciesResolver resolver, RepositorySystem repositories) {}
