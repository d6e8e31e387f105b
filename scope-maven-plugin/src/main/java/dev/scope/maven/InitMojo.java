package dev.scope.maven;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.History;
import dev.scope.internal.feature.ci.Workflow;
import dev.scope.internal.feature.lint.StartingPolicy;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Job;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.feature.init.Installation;
import dev.scope.maven.feature.init.JavaRelease;
import dev.scope.maven.feature.init.MavenConfigFile;
import dev.scope.maven.feature.init.ProjectRoot;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreAddress;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Sets Scope up so that everyone who clones the project gets it: it adds Scope to .mvn, and writes a starting policy
 * and on request a workflow. It overwrites no policy or workflow. Run it again to upgrade Scope's jar.
 */
@Mojo(name = "init", aggregator = true, threadSafe = true)
public final class InitMojo extends ScopeMojo {
    /** The workflow to write: github, github-sharded, gitlab, gitlab-sharded, jenkins or azure. */
    @Parameter(property = "scope.workflow")
    private @Nullable String workflow;

    /** Where Maven takes Scope from: jar, a copy in the project, which is the default; or repository, your team's. */
    @Parameter(property = "scope.install")
    private @Nullable String install;

    /** The team's store of footprints, as a URL or id::URL. The workflow then publishes to it. */
    @Parameter(property = "scope.store")
    private @Nullable String store;

    /** The timings file, whose slow classes become candidate groups. The default is .scope/timings.json. */
    @Parameter(property = "scope.timings")
    private @Nullable String timings;

    private final RepositorySystem repositories;

    private enum Source {
        JAR,
        REPOSITORY
    }

    /** What git says of the project. Without git, the project's folder stands for the repository. */
    private record Repository(Path top, String branch, List<String> tracked) {}

    @Inject
    public InitMojo(MavenSession session, RepositorySystem repositories) {
        super(session);
        this.repositories = repositories;
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.WORKFLOW, workflow)
                .with(Property.INSTALL, install)
                .with(Property.STORE, store)
                .with(Property.TIMINGS, timings)
                .withRoot(ProjectRoot.of(session, settings.root()));
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        Path root = settings.root();
        Repository repository = repositoryOf(root);
        Optional<Workflow> asked = settings.choice(Property.WORKFLOW, Workflow.class);
        Workflow.Project project = describe(settings, repository);
        if (asked.isPresent() && project.unsafeName().isPresent()) {
            throw new UsageException("Scope writes no workflow for a branch or a folder with the name \""
                    + project.unsafeName().get()
                    + "\", which a CI system could take for code. Leave out scope.workflow.");
        }
        Installation installation = new Installation(repositories, session, root);
        boolean fromRepository = installation.usesARepository()
                || settings.choice(Property.INSTALL, Source.class).equals(Optional.of(Source.REPOSITORY));
        Set<Path> written = new LinkedHashSet<>();
        Stream.concat(
                        (fromRepository
                                        ? installation.addCoreExtension()
                                        : installation.bundleJar(repository.tracked()))
                                .stream(),
                        installation.configureStore().stream())
                .distinct()
                .forEach(path -> wrote(root.resolve(path), written, repository));
        TimingsStore timingsStore = new TimingsStore(settings);
        String policy = StartingPolicy.of(
                new MavenReactor(session, root).outline(), timingsStore.stored(), repository.tracked());
        timingsStore.warnings().forEach(warning -> getLog().warn(Escape.console(warning)));
        create(root.resolve(Policy.DEFAULT_FILE), policy, written, repository);
        if (asked.isPresent()) {
            create(repository.top().resolve(asked.get().path()), asked.get().textFor(project), written, repository);
        }
        if (fromRepository) {
            getLog().warn(
                            "Maven takes Scope from a repository, so every teammate and CI runner needs a settings.xml that has it.");
        } else if (written.contains(root.resolve(MavenConfigFile.PATH))) {
            getLog().info("Two long lines in " + MavenConfigFile.PATH
                    + " make each release of Maven find Scope's jar. Keep them as they are.");
        }
        printNextCommands(project, written, asked.isPresent());
    }

    private Repository repositoryOf(Path root) {
        try (History history = History.of(new Checkout(root))) {
            return new Repository(history.top(), history.defaultBranch(), history.trackedPaths());
        } catch (IOException e) {
            getLog().warn(Escape.console("Scope cannot select until git works here: " + e.getMessage()));
            return new Repository(root, "main", List.of());
        }
    }

    private Workflow.Project describe(Settings settings, Repository repository) throws UsageException {
        return new Workflow.Project(
                repository.branch(),
                JavaRelease.of(session),
                Files.isRegularFile(settings.root().resolve("mvnw")),
                ProjectPaths.of(repository.top(), settings.root()),
                settings.policy().jobs().stream().map(Job::name).toList(),
                StoreAddress.of(settings).map(StoreAddress::id));
    }

    private void create(Path file, String content, Set<Path> written, Repository repository) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            getLog().warn(Escape.console("Kept " + ProjectPaths.of(repository.top(), file)
                    + ", which already exists. To get a new one, move it away and run this again."));
        } else {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, content, StandardOpenOption.CREATE_NEW);
            wrote(file, written, repository);
        }
    }

    private void wrote(Path file, Set<Path> written, Repository repository) {
        written.add(file);
        getLog().info(Escape.console("Wrote " + ProjectPaths.of(repository.top(), file)));
    }

    private void printNextCommands(Workflow.Project project, Set<Path> written, boolean hasWorkflow) {
        Path here = ProjectPaths.canonical(Path.of(session.getExecutionRootDirectory()));
        String mvn = project.hasWrapper() && Files.exists(here.resolve("mvnw")) ? "./mvnw" : "mvn";
        List<String> lines = new ArrayList<>(List.of("", "Next:"));
        if (!written.isEmpty()) {
            lines.add("  git add --force "
                    + written.stream().map(file -> ProjectPaths.of(here, file)).collect(joining(" ")));
            lines.add("  git commit -m \"Add Scope\"");
        }
        lines.add("  " + mvn + " test \"-Dscope.local\"");
        lines.add(
                "The first run of that records what each test class uses. After an edit, it runs only the affected ones.");
        if (!written.isEmpty()) {
            lines.add("Until your commit is merged, Scope reports it as a change that selects every class.");
        }
        if (!hasWorkflow) {
            lines.add("For CI, choose github, gitlab, jenkins or azure:");
            lines.add("  " + mvn + " scope:init \"-Dscope.workflow=github\"");
        } else {
            lines.add(
                    "In CI, pull requests skip tests once " + project.branch() + " has been built with the workflow.");
        }
        lines.forEach(line -> getLog().info(Escape.console(line)));
    }
}
