package dev.scope.maven.project.reactor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.GoalRole;
import dev.scope.internal.selection.plan.ModuleGoals;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import dev.scope.internal.selection.plan.Phases;
import dev.scope.maven.project.reactor.BoundGoals.BoundGoal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Works out from their configuration what a module's goals read and need, beyond the module's inputs. */
final class GoalNeeds {
    private static final Pattern ATTACHMENT_SETTING =
            Pattern.compile("(?i).*classifier.*|type|includeDependencySources|create\\w+Jar");
    private static final Pattern ATTACHMENT_NAME = Pattern.compile("(?<!generated|test)[-:](sources|javadoc)\\b");
    private static final Pattern OF_TESTS = Pattern.compile("(?<![a-zA-Z])test|Test");
    private static final Pattern LEAVES_THE_MODULE =
            Pattern.compile("moduleSet|componentDescriptor|\\.\\.[/\\\\]|(?i:parent|root|multiModule|top)[\\w.]*}");

    private final MavenProject project;
    private final PathReader paths;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Set<Glob> checkFiles = new LinkedHashSet<>();
    private final Set<Glob> inspectorFiles = new LinkedHashSet<>();

    private GoalNeeds(MavenProject project, PathReader paths) {
        this.project = project;
        this.paths = paths;
    }

    static ModuleGoals of(MavenProject project, List<BoundGoal> goals, PathReader paths) {
        GoalNeeds needs = new GoalNeeds(project, paths);
        Map<Goal, GoalRole> roles = new LinkedHashMap<>();
        for (BoundGoal bound : goals) {
            roles.put(bound.goal(), bound.role());
            needs.add(bound);
        }
        needs.note(
                Trait.TAKES_ATTACHMENTS,
                project.getDependencies().stream()
                        .anyMatch(dependency ->
                                String.valueOf(dependency.getClassifier()).matches(".*(sources|javadoc)")
                                        || dependency.getType().matches("java-source|javadoc")));
        needs.note(
                Trait.TESTS_WITHOUT_SOURCES,
                roles.containsValue(GoalRole.UNKNOWN)
                        && roles.keySet().stream().anyMatch(goal -> goal.name().endsWith(":add-test-source")));
        String output = paths.projectPath(project.getBuild().getDirectory());
        needs.note(
                Trait.CHECKS_NEED_OTHER_GOALS,
                needs.checkFiles.stream().anyMatch(files -> ProjectPaths.within(output, files.anchor())));
        return new ModuleGoals(
                roles,
                needs.traits,
                new Globs(List.copyOf(needs.checkFiles)),
                new Globs(List.copyOf(needs.inspectorFiles)));
    }

    private void add(BoundGoal bound) {
        boolean checksText = bound.role() == GoalRole.SOURCE_CHECK || bound.role() == GoalRole.PRUNABLE;
        boolean resolves =
                bound.mojo().map(mojo -> mojo.getDependencyResolutionRequired()).isPresent();
        note(Trait.LOADS_A_MODULE, bound.mojo().isEmpty());
        note(Trait.CHECKS_NEED_OTHER_GOALS, bound.goal().name().equals("remote-resources:process"));
        note(
                Trait.TAKES_ATTACHMENTS,
                bound.role() != GoalRole.DOCUMENTATION
                        && !checksText
                        && has(bound, one -> one.value().contains("apidocs")));
        note(Trait.CHECKS_NEED_DEPENDENCIES, checksText && resolves);
        note(
                Trait.AGGREGATES,
                (bound.role() != GoalRole.SOURCE_CHECK || resolves)
                        && (bound.mojo().filter(mojo -> mojo.isAggregator()).isPresent()
                                || has(
                                        bound,
                                        one -> one.name().equals("aggregate")
                                                && one.value().equals("true"))));
        note(
                Trait.TESTS_WITHOUT_SOURCES,
                has(bound, one -> one.holder().getName().equals("dependenciesToScan")));
        if (bound.role() == GoalRole.UNKNOWN || bound.role() == GoalRole.DOCUMENTATION) {
            note(Trait.TAKES_ATTACHMENTS, has(bound, GoalNeeds::namesAnAttachment));
        }
        if (bound.role() == GoalRole.UNKNOWN) {
            addUnknown(bound);
        }
        addFiles(bound, checksText);
    }

    private void addFiles(BoundGoal bound, boolean checksText) {
        for (ConfiguredValue setting : bound.settings()) {
            if (checksText) {
                filesNamedBy(setting).forEach(checkFiles::add);
            } else if (ModuleInputs.INSPECTORS.matcher(setting.plugin()).matches()) {
                filesNamedBy(setting).filter(glob -> !paths.holdsModule(glob)).forEach(inspectorFiles::add);
            }
        }
    }

    private static boolean namesAnAttachment(ConfiguredValue setting) {
        return (ATTACHMENT_SETTING.matcher(setting.name()).matches()
                        && !setting.value().equals("false"))
                || ATTACHMENT_NAME.matcher(setting.value()).find();
    }

    private void addUnknown(BoundGoal bound) {
        note(Trait.TESTS_WITHOUT_SOURCES, Phases.isBetween(bound.phase(), "generate-test-sources", "test-compile"));
        note(
                Trait.NEEDS_OWN_TESTS,
                Phases.isBetween(bound.phase(), "test-compile", "test")
                        || Phases.isBetween(bound.phase(), "pre-integration-test", "post-integration-test")
                        || OF_TESTS.matcher(bound.goal().name()).find()
                        || has(
                                bound,
                                one -> OF_TESTS.matcher(one.name() + " " + relative(one.value()))
                                        .find()));
        if (bound.goal().name().startsWith("assembly:")) {
            bound.settings().stream()
                    .filter(setting -> setting.name().matches("descriptor(SourceDirectory)?"))
                    .forEach(setting -> addAssembly(setting.value()));
        }
    }

    private String relative(String value) {
        return value.replace(project.getBasedir().getPath(), "")
                .replace(paths.root().toString(), "");
    }

    private void addAssembly(String descriptor) {
        traits.addAll(List.of(Trait.TAKES_ATTACHMENTS, Trait.NEEDS_OWN_TESTS));
        try {
            String text = Files.readString(paths.moduleFolder().resolve(descriptor), ISO_8859_1);
            note(Trait.READS_ANY_MODULE, LEAVES_THE_MODULE.matcher(text).find());
        } catch (IOException | InvalidPathException unreadable) {
            traits.add(Trait.READS_ANY_MODULE);
        }
    }

    /**
     * Returns the files that a value names. Checks also look for a file from the folder that Maven runs in, and a file
     * of rules may include those beside it.
     */
    private Stream<Glob> filesNamedBy(ConfiguredValue setting) {
        PathReader fromRoot = new PathReader(paths.root(), paths.root());
        return PathReader.candidates(setting.value()).stream()
                .flatMap(text -> Stream.concat(
                        paths.read(text).stream(),
                        fromRoot
                                .read(text)
                                .filter(glob -> !setting.name().startsWith("include") && mayBeFile(glob))
                                .stream()))
                .flatMap(glob -> {
                    Glob folder = Glob.tree(glob.anchor().replaceFirst("/?[^/]*$", ""));
                    return isFile(glob) && !paths.holdsModule(folder) ? Stream.of(folder) : Stream.of(glob);
                });
    }

    /** Returns whether a pattern may name one file, with or without an extension, as {@code COPYING} does. */
    private boolean mayBeFile(Glob glob) {
        return isFile(glob)
                || (isPlainPath(glob) && !Files.isDirectory(paths.root().resolve(glob.anchor())));
    }

    /** Returns whether a pattern names one file. That is judged by its extension, as the file may have been deleted. */
    private static boolean isFile(Glob glob) {
        return isPlainPath(glob) && ProjectPaths.fileName(glob.anchor()).matches(".*\\.\\w+");
    }

    private static boolean isPlainPath(Glob glob) {
        return glob.equals(Glob.tree(glob.anchor()));
    }

    private static boolean has(BoundGoal bound, Predicate<ConfiguredValue> setting) {
        return bound.settings().stream().anyMatch(setting);
    }

    private void note(Trait trait, boolean applies) {
        if (applies) {
            traits.add(trait);
        }
    }
}
