package dev.scope.maven.feature.prune;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.change.git.GitIndex;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.selection.ChangedPath;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.ReflectionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Limits {@code spotless:check}, which judges each file by itself, to the files that may differ from the base. */
final class SpotlessCheck {
    private static final Logger LOG = LoggerFactory.getLogger(SpotlessCheck.class);

    private static final String PLUGIN = "com.diffplug.spotless:spotless-maven-plugin";

    /** The field behind {@code spotlessFiles}: regular expressions for absolute paths, separated by commas. */
    private static final String FILES = "filePatterns";

    private static final int MOST_FILES = 500;

    /** Matches the names that git and every file system spell alike, apart from their case. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.$ -]+");

    private SpotlessCheck() {}

    static boolean isDeclaredIn(MavenProject project) {
        return project.getPlugin(PLUGIN) != null;
    }

    static boolean isRunBy(MojoExecution execution) {
        return execution.getSource() == MojoExecution.Source.LIFECYCLE
                && execution.getPlugin().getKey().equals(PLUGIN)
                && execution.getGoal().equals("check");
    }

    /**
     * Limits a check that is about to run, and returns whether that worked. It still reads each file that did not come
     * from git, such as a generated source. A check that the user has limited stays as it is.
     */
    static boolean limit(MojoExecutionEvent event, List<ChangedPath> changed, GitIndex index) {
        Path output = Path.of(event.getProject().getBuild().getDirectory());
        try {
            if (ReflectionUtils.getValueIncludingSuperclasses(FILES, event.getMojo()) != null
                    || output.toString().contains(",")) {
                return false;
            }
            Set<String> names = namesNotFromGit(event.getProject().getBasedir().toPath(), output, index);
            changed.forEach(path -> names.add(ProjectPaths.fileName(path.path())));
            if (names.size() > MOST_FILES || !names.stream().allMatch(PLAIN_NAME.asMatchPredicate())) {
                LOG.debug("Spotless checks every file, as Scope has too many names for it, or an unusual one");
                return false;
            }
            String named = names.stream().map(Pattern::quote).collect(joining("|", "(?is).*[/\\\\](", ")"));
            ReflectionUtils.setVariableValueInObject(
                    event.getMojo(), FILES, named + ",(?s)" + Pattern.quote(output.toString()) + ".*");
            return true;
        } catch (IOException | IllegalAccessException | RuntimeException e) {
            LOG.debug("Scope cannot limit Spotless, which checks every file", e);
            return false;
        }
    }

    /**
     * Returns the names of the files outside a module's output that git does not track, or that were written since it
     * looked. It stops once there are too many.
     */
    private static Set<String> namesNotFromGit(Path module, Path output, GitIndex index) throws IOException {
        Set<String> names = new TreeSet<>();
        Files.walkFileTree(module, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(output) || folder.endsWith(".git")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!index.matches(file, attributes)) {
                    names.add(String.valueOf(file.getFileName()));
                }
                return names.size() > MOST_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }
        });
        return names;
    }
}
