package dev.scope.maven;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.report.html.Html;
import dev.scope.internal.report.html.Page;
import dev.scope.internal.report.html.RunPage;
import dev.scope.internal.report.json.DecisionJsonReader;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.report.SitePage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.inject.Inject;
import org.apache.maven.doxia.sink.Sink;
import org.apache.maven.doxia.sink.SinkFactory;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;
import org.apache.maven.reporting.MavenMultiPageReport;

/**
 * Shows the last run in the project's site: the whole reactor for the top project, and its own classes for a module.
 * Called alone, it writes target/scope/report.html again from decision.json.
 */
@Mojo(name = "report", threadSafe = true)
public final class ReportMojo extends AbstractMojo implements MavenMultiPageReport {
    private final MavenSession session;
    private final MavenProject project;
    private File siteFolder;

    @Inject
    public ReportMojo(MavenSession session) {
        this.session = session;
        this.project = session.getCurrentProject();
        this.siteFolder = new File(project.getBuild().getDirectory(), "site");
    }

    @Override
    public void execute() throws MojoExecutionException {
        if (project.equals(session.getTopLevelProject())) {
            MavenProject top = TopProject.of(session);
            Page page = page(top);
            page.summary().console().forEach(getLog()::info);
            try {
                OutputFolders.of(top).write(Publisher.REPORT, Html.of(page));
            } catch (IOException e) {
                throw new MojoExecutionException("Scope could not write " + Publisher.REPORT, e);
            }
        }
    }

    /** Renders the report. The site plugin prefers this overload, whose signature is the same in all its versions. */
    @Override
    public void generate(Sink sink, SinkFactory factory, Locale locale) {
        generate(sink, locale);
    }

    @Override
    public void generate(Sink sink, Locale locale) {
        new SitePage(sink).render(page(project));
    }

    private Page page(MavenProject shown) {
        MavenProject top = TopProject.of(session);
        Path file = OutputFolders.of(top).path().resolve(Publisher.DECISION);
        Path folder = top.getBasedir().toPath();
        try {
            BuildReport report = DecisionJsonReader.read(file);
            return RunPage.of(shown.equals(top) ? report : report.only(new MavenReactor(session, folder).id(shown)));
        } catch (UnusableFileException e) {
            String problem = ProjectPaths.of(folder, file) + " " + e.getMessage();
            if (e.problem() != UnusableFileException.Problem.MISSING) {
                getLog().warn(Escape.console(problem));
            }
            return RunPage.absent(problem);
        }
    }

    @Override
    @SuppressWarnings("deprecation")
    public String getOutputName() {
        return "scope";
    }

    @Override
    public String getCategoryName() {
        return CATEGORY_PROJECT_REPORTS;
    }

    @Override
    public String getName(Locale locale) {
        return "Scope";
    }

    @Override
    public String getDescription(Locale locale) {
        return "Which tests the last build ran and skipped, and why.";
    }

    @Override
    public void setReportOutputDirectory(File folder) {
        siteFolder = folder;
    }

    @Override
    public File getReportOutputDirectory() {
        return siteFolder;
    }

    @Override
    public boolean isExternalReport() {
        return false;
    }

    @Override
    public boolean canGenerateReport() {
        return true;
    }
}
