package dev.scope.maven.extension;

import dev.scope.maven.feature.store.StoreFetch;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;

/** The components of Maven that the extension uses. */
record MavenServices(
        MavenPluginManager plugins,
        ProjectDependenciesResolver resolver,
        RepositorySystem repositories,
        ClassLoader container) {
    Optional<StoreFetch> startFetch(MavenSession session, Settings settings) throws UsageException {
        return StoreFetch.start(repositories, container, session, settings);
    }
}
