package dev.scope.maven.extension;

import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.feature.store.StoreFetch;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.selection.BuildAnalysis;
import dev.scope.maven.selection.PendingInspection;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.codehaus.plexus.PlexusContainer;
import org.eclipse.aether.RepositorySystem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and ends Scope's part in a session. */
public final class ScopeParticipant extends AbstractMavenLifecycleParticipant {
    private static final Logger LOG = LoggerFactory.getLogger(ScopeParticipant.class);

    private final MavenServices services;

    @Inject
    public ScopeParticipant(
            MavenPluginManager plugins,
            ProjectDependenciesResolver resolver,
            RepositorySystem repositories,
            PlexusContainer container) {
        this.services = new MavenServices(plugins, resolver, repositories, container.getContainerRealm());
    }

    /**
     * Starts git's work early, if the build needs it. Maven does not call this method when a POM loads the extension.
     */
    @Override
    public void afterSessionStart(MavenSession session) throws MavenExecutionException {
        Optional<SessionState> state = SessionState.of(session);
        state.ifPresent(SessionState::startedAsCoreExtension);
        try {
            Settings settings = Settings.of(session);
            if (state.isPresent()
                    && !settings.skip()
                    && !SessionGoals.areAllScopeGoals(session)
                    && needsGit(session, settings)) {
                state.get().startedEarly(new PendingInspection(settings));
            }
        } catch (UsageException e) {
            throw refusal(e);
        }
    }

    @Override
    public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
        Optional<SessionState> state = SessionState.of(session);
        if (state.isEmpty()) {
            return;
        }
        SessionGoals.expandPrefix(session);
        try {
            if (SessionGoals.mayNeedThePlugin(session)) {
                ScopeJar.install(services.repositories(), session);
            }
            Settings settings = Settings.of(session);
            if (settings.skip() || session.getTopLevelProject().getFile() == null) {
                return;
            } else if (SessionGoals.areAllScopeGoals(session)) {
                services.startFetch(session, settings)
                        .flatMap(StoreFetch::finish)
                        .ifPresent(warning -> LOG.warn(Escape.console(warning)));
                return;
            }
            begin(session, settings, state.get());
        } catch (UsageException e) {
            throw refusal(e);
        }
    }

    private void begin(MavenSession session, Settings settings, SessionState state)
            throws UsageException, MavenExecutionException {
        NarrowingArguments.refuseUnlessAllowed(session, settings);
        Optional<PendingInspection> early = state.earlyInspection();
        Optional<PendingInspection> git = early;
        if (needsGit(session, settings) && (early.isEmpty() || !early.get().matches(settings))) {
            git = Optional.of(new PendingInspection(settings));
        }
        BuildOptions options = BuildOptions.of(settings);
        Optional<StoreFetch> fetch =
                SessionGoals.mayTest(session) ? services.startFetch(session, settings) : Optional.empty();
        boolean narrows = settings.hasBase()
                || options.mode().shard().isPresent()
                || options.mode().reuse();
        BuildAnalysis analysis = new BuildAnalysis(
                session, settings, git, narrows || options.mode().record());
        Lazy<ScopedBuild> build =
                new Lazy<>(() -> ScopedBuild.start(session, settings, options, analysis, services, fetch));
        if (early.isEmpty()) {
            // Loaded by a POM, Scope may not see the first mojo, so it cannot wait until then to inspect the checkout.
            build.get();
        }
        if (narrows && !options.mode().runsEverything()) {
            BuildCache.preventSaving(session);
        }
        state.begin(build, options.prunes());
    }

    private static boolean needsGit(MavenSession session, Settings settings) throws UsageException {
        return settings.hasBase()
                || settings.shard().isPresent()
                || SessionGoals.mayTest(session)
                || !settings.policy().checks().isEmpty();
    }

    @Override
    public void afterSessionEnd(MavenSession session) {
        SessionState.build(session).ifPresent(ScopedBuild::finish);
    }

    private static MavenExecutionException refusal(UsageException mistake) {
        return new MavenExecutionException(mistake.getMessage(), mistake);
    }
}
