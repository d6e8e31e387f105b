package dev.scope.maven;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.History;
import dev.scope.internal.feature.lint.StartingPolicy;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.support.files.Resources;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Spelling;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.ExtensionsFile;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Writes a commented starting policy, the entry in .mvn/extensions.xml, and on request a workflow. It overwrites
 * nothing, and keeps other extensions.
 */
@Mojo(name = "init", aggregator = true, threadSafe = true)
public final class InitMojo extends ScopeMojo {
    private static final Map<String, String> WORKFLOWS = Map.of(
            "github", ".github/workflows/scope.yml",
            "github-sharded", ".github/workflows/scope.yml",
            "gitlab", ".gitlab-ci.yml");

    /** The workflow to write: github, github-sharded or gitlab. */
    @Parameter(property = "scope.workflow")
    private @Nullable String workflow;

    /** The timings file, whose slow classes become candidate groups. The default is .scope/timings.json. */
    @Parameter(property = "scope.timings")
    private @Nullable String timings;

    @Inject
    public InitMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.WORKFLOW, workflow).with(Property.TIMINGS, timings);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        Optional<String> asked = settings.text(Property.WORKFLOW).map(name -> name.toLowerCase(Locale.ROOT));
        if (asked.isPresent() && !WORKFLOWS.containsKey(asked.get())) {
            throw new UsageException(
                    "Scope has no workflow " + asked.get() + ". " + Spelling.advice(asked.get(), WORKFLOWS.keySet()));
        }
        Path root = settings.root();
        boolean added = new ExtensionsFile(root.resolve(ExtensionsFile.PATH)).addScope();
        getLog().info((added ? "Added Scope to " : "Scope is already in ") + ExtensionsFile.PATH);
        TimingsStore timingsStore = new TimingsStore(settings);
        create(
                root,
                Policy.DEFAULT_FILE,
                StartingPolicy.of(new MavenReactor(session, root).outline(), timingsStore.stored(), tracked(root)));
        timingsStore.warnings().forEach(warning -> getLog().warn(Escape.console(warning)));
        if (asked.isPresent()) {
            create(
                    root,
                    WORKFLOWS.getOrDefault(asked.get(), ""),
                    Resources.text(InitMojo.class, "workflows/" + asked.get() + ".yml"));
        }
        getLog().info("Commit these files. To see what Scope would save, run mvn scope:replay");
    }

    private List<String> tracked(Path root) {
        try (History history = History.of(new Checkout(root))) {
            return history.trackedPaths();
        } catch (IOException e) {
            getLog().warn(Escape.console("Scope cannot select until git works here: " + e.getMessage()));
            return List.of();
        }
    }

    private void create(Path root, String path, String content) throws IOException {
        Path file = root.resolve(path);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            getLog().warn("Kept " + path + ", which already exists");
        } else {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, content, StandardOpenOption.CREATE_NEW);
            getLog().info("Wrote " + path);
        }
    }
}
