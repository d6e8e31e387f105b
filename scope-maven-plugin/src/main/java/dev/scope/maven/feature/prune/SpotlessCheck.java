package dev.scope.maven.feature.prune;

import static java.util.stream.Collectors.joining;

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
import org.codehaus.plexus.util.ReflectionUtils;
import org.slf4j.LoggerFactory;

/** Limits {@code spotless:check}, which judges each file by itself, to the files that may differ from the base. */
final class SpotlessCheck {
    /** The field behind {@code spotlessFiles}: regular expressions for absolute paths, separated by commas. */
    private static final String FILES = "filePatterns";

    private static final int MOST_FILES = 500;

    /** Matches the names that git and every file system spell alike, apart from their case. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.$ -]+");

    private SpotlessCheck() {}

    static boolean isRunBy(MojoExecution execution) {
        return execution.getSource() == MojoExecution.Source.LIFECYCLE
                && execution.getPlugin().getKey().equals("com.diffplug.spotless:spotless-maven-plugin")
                && execution.getGoal().equals("check");
    }

    /**
     * Limits a check that is about to run, and returns whether that worked. It still reads the files that earlier goals
     * wrote, such as generated sources. A check that the user has limited stays as it is.
     */
    static boolean limit(MojoExecutionEvent event, List<ChangedPath> changed) {
        Path output = Path.of(event.getProject().getBuild().getDirectory());
        try {
            if (ReflectionUtils.getValueIncludingSuperclasses(FILES, event.getMojo()) != null
                    || output.toString().contains(",")) {
                return false;
            }
            Set<String> names = namesWrittenByTheBuild(event, output);
            changed.forEach(path -> names.add(ProjectPaths.fileName(path.path())));
            if (names.size() > MOST_FILES || !names.stream().allMatch(PLAIN_NAME.asMatchPredicate())) {
                return false;
            }
            String named = names.stream().map(Pattern::quote).collect(joining("|", "(?is).*[/\\\\](", ")"));
            ReflectionUtils.setVariableValueInObject(
                    event.getMojo(), FILES, named + ",(?s)" + Pattern.quote(output.toString()) + ".*");
            return true;
        } catch (IOException | IllegalAccessException | RuntimeException e) {
            LoggerFactory.getLogger(SpotlessCheck.class)
                    .debug("Scope cannot limit Spotless, which checks every file", e);
            return false;
        }
    }

    /** Returns the names of the files that this build wrote in the module's folder, outside its output. */
    private static Set<String> namesWrittenByTheBuild(MojoExecutionEvent event, Path output) throws IOException {
        long started =
                event.getSession().getRequest().getStartTime().toInstant().toEpochMilli();
        Set<String> names = new TreeSet<>();
        Files.walkFileTree(
                event.getProject().getBasedir().toPath(),
                Set.of(FileVisitOption.FOLLOW_LINKS),
                Integer.MAX_VALUE,
                new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                        return folder.equals(output) || folder.endsWith(".git")
                                ? FileVisitResult.SKIP_SUBTREE
                                : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.lastModifiedTime().toMillis() >= started) {
                            names.add(String.valueOf(file.getFileName()));
                        }
                        return FileVisitResult.CONTINUE;
                    }
                });
        return names;
    }
}
