package dev.scope.maven;

import dev.scope.internal.view.Explanation;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.Survey;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Says which tests would run and why, and what each changed path selects. It compiles nothing, runs no test and writes no
 * file.
 */
@Mojo(name = "explain", aggregator = true, threadSafe = true)
public final class ExplainMojo extends ComparingMojo {
    @Inject
    public ExplainMojo(MavenSession session) {
        super(session);
    }

    @Override
    void run(Settings settings) throws UsageException {
        Explanation.of(Survey.of(session, settings).foretell()).console().forEach(getLog()::info);
    }
}
