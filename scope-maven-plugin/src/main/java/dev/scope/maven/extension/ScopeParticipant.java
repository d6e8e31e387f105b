package dev.scope.maven.extension;

import dev.scope.maven.settings.Narrowing;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.PendingComparison;
import dev.scope.maven.survey.Survey;
import java.util.Optional;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;

/** Starts and ends Scope's part in a session. */
public final class ScopeParticipant extends AbstractMavenLifecycleParticipant {
    /** Not called when a POM loads the extension. */
    @Override
    public void afterSessionStart(MavenSession session) throws MavenExecutionException {
        Optional<SessionState> state = SessionState.of(session);
        try {
            Settings settings = Settings.of(session);
            if (state.isPresent() && !settings.skip() && !Goals.areOnlyScopes(session)) {
                state.get().startedEarly(new PendingComparison(settings));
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
        Goals.expandPrefix(session);
        try {
            Settings settings = Settings.of(session);
            if (!settings.skip()
                    && !Goals.areOnlyScopes(session)
                    && session.getTopLevelProject().getFile() != null) {
                begin(session, settings, state.get());
            }
        } catch (UsageException e) {
            throw refusal(e);
        }
    }

    private static void begin(MavenSession session, Settings settings, SessionState state) throws UsageException {
        Narrowing.refuseUnlessAllowed(session, settings);
        Optional<PendingComparison> early = state.earlyComparison();
        Survey survey = new Survey(
                session,
                settings,
                early.isPresent() ? early.get().matching(settings) : new PendingComparison(settings));
        if (early.isEmpty()) {
            // Loaded by a POM, Scope may not see the first mojo, so it cannot wait until then to judge the checkout.
            survey.impact();
        }
        if (!settings.base().isEmpty()) {
            // The build cache extension would store a narrowed run as a full pass.
            session.getUserProperties().setProperty("maven.build.cache.skipSave", "true");
        }
        state.begin(new ScopedBuild(session, settings, survey));
    }

    @Override
    public void afterSessionEnd(MavenSession session) {
        SessionState.build(session)
                .filter(build -> build.sawTests() || Goals.includeTests(session))
                .ifPresent(build -> new Publisher(session).publish(build.finish()));
    }

    private static MavenExecutionException refusal(UsageException mistake) {
        return new MavenExecutionException(mistake.getMessage(), mistake);
    }
}
