package dev.scope.maven.project.settings;

import java.nio.file.Path;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.repository.LocalRepository;

/** Makes sessions of Maven Resolver that have the user's mirrors, proxies and credentials. */
public final class RepositorySessions {
    private RepositorySessions() {}

    /** Returns a silent session that finds only what a remote repository has, and keeps that in an empty folder. */
    public static DefaultRepositorySystemSession withoutLocalCopies(
            RepositorySystem system, RepositorySystemSession ofBuild, Path folder) {
        DefaultRepositorySystemSession session = new DefaultRepositorySystemSession(ofBuild)
                .setCache(null)
                .setWorkspaceReader(null)
                .setRepositoryListener(null)
                .setTransferListener(null);
        return session.setLocalRepositoryManager(
                system.newLocalRepositoryManager(session, new LocalRepository(folder.toFile(), "simple")));
    }
}
