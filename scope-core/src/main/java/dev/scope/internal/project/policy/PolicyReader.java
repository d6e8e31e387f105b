package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a policy file, and rejects anything invalid or ambiguous. */
public final class PolicyReader {
    static final int MAX_BYTES = 1 << 20;

    private static final Set<String> INFERENCES = Set.of("modules", "footprints");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*");
    private static final Pattern SOURCE_PATTERN = Pattern.compile("(?i).*(\\*|\\.(java|kt|groovy|scala))");
    private static final Pattern SEVERAL =
            Pattern.compile("\\R|[,;]\\s|\\s\\*\\*|\\*\\*\\s|^[^{]*([,;].*\\*|\\*[^{]*[,;])");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Z}&&[^ ]]");

    private final String file;

    private PolicyReader(String file) {
        this.file = file;
    }

    /** Reads the project's policy, or returns the default policy if the project has no policy file. */
    public static Policy read(Path root) throws PolicyException {
        Path file = root.resolve(Policy.DEFAULT_FILE);
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? read(root, file) : Policy.DEFAULT;
    }

    public static Policy read(Path root, Path file) throws PolicyException {
        String name = ProjectPaths.of(root, file);
        try (InputStream in = Files.newInputStream(file)) {
            return parse(name, in.readNBytes(MAX_BYTES + 1));
        } catch (NoSuchFileException e) {
            throw new PolicyException("The policy " + file + " does not exist. Correct the path.");
        } catch (IOException e) {
            throw new PolicyException("The policy " + name + " cannot be read: " + e);
        }
    }

    public static Policy parse(String file, byte[] content) throws PolicyException {
        if (content.length > MAX_BYTES) {
            throw new PolicyException("The policy " + file + " is larger than 1 MiB. Use fewer, broader patterns.");
        }
        return new PolicyReader(file).policy(PolicyXml.parse(file, content));
    }

    private Policy policy(PolicyElement scope) throws PolicyException {
        checkNames(scope);
        checkPatterns(scope);
        List<Group> groups = new ArrayList<>();
        for (PolicyElement group : scope.children("group")) {
            if (group.children("test").isEmpty()) {
                throw invalid(group, "group " + group.attribute("name") + " has no tests. Add a <test> pattern.");
            }
            groups.add(new Group(group.attribute("name"), group.globs("test"), group.globs("input")));
        }
        List<Contract> contracts = new ArrayList<>();
        for (PolicyElement contract : scope.children("contract")) {
            contracts.add(new GateElementReader(file).contract(contract));
        }
        List<Check> checks = new ArrayList<>();
        for (PolicyElement check : scope.children("check")) {
            checks.add(new GateElementReader(file).check(check));
        }
        List<String> prunable = new ArrayList<>();
        for (PolicyElement goal : scope.children("prunable")) {
            prunable.add(new GateElementReader(file).goal(goal));
        }
        return new Policy(
                Optional.of(file),
                inferences(scope).contains("modules"),
                groups,
                globs(scope.children("baseline"), "input"),
                globs(scope.children("baseline"), "test"),
                globs(scope.children("shared"), "input"),
                new FootprintPolicy(
                        inferences(scope).contains("footprints"),
                        globs(scope.children("hermetic"), "test"),
                        globs(scope.children("volatile"), "input")),
                jobs(scope),
                contracts,
                checks,
                prunable,
                expectations(scope));
    }

    private List<Expectation> expectations(PolicyElement scope) throws PolicyException {
        List<Expectation> all = new ArrayList<>();
        for (PolicyElement expect : scope.children("expect")) {
            if (expect.words("runs").isEmpty() && expect.words("skips").isEmpty()) {
                throw invalid(expect, "<expect> expects nothing. Add runs=\"...\" or skips=\"...\".");
            }
            all.add(new Expectation(
                    expect.line(), expect.attribute("changed"), expect.words("runs"), expect.words("skips")));
        }
        return all;
    }

    /**
     * Reads the jobs. A job's name becomes the name of a CI output and of a variable, so it must be valid and unique as
     * both.
     */
    private List<Job> jobs(PolicyElement scope) throws PolicyException {
        Set<String> taken = new HashSet<>(Set.of("shards", "shardcount"));
        List<Job> jobs = new ArrayList<>();
        for (PolicyElement job : scope.children("job")) {
            String name = job.attribute("name");
            if (!Job.variable(name).matches("\\w+")) {
                throw invalid(job, "CI systems cannot use the job name " + name + ". Use ASCII letters and digits.");
            } else if (!taken.add(Job.variable(name).toLowerCase(Locale.ROOT))) {
                throw invalid(
                        job,
                        "the output of job " + name
                                + " would clash with another, or with shards or shardCount. Rename it.");
            }
            jobs.add(new Job(name, job.globs("ignore")));
        }
        return jobs;
    }

    private Set<String> inferences(PolicyElement scope) throws PolicyException {
        Set<String> words = scope.words("infer").stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        for (String word : words) {
            if (!INFERENCES.contains(word)) {
                throw invalid(scope, "Scope cannot infer \"" + word + "\". " + Spelling.advice(word, INFERENCES));
            }
        }
        return words;
    }

    private void checkNames(PolicyElement scope) throws PolicyException {
        Set<String> seen = new HashSet<>();
        for (PolicyElement element : scope.children()) {
            String name = element.attribute("name");
            if (name.isEmpty()) {
                continue;
            }
            if (!NAME.matcher(name).matches()) {
                throw invalid(element, "\"" + name + "\" is not a name. Use letters, digits, '-', '_' and '.'.");
            }
            if (!seen.add(element.name() + " " + name.toLowerCase(Locale.ROOT))) {
                throw invalid(
                        element, "there is already a " + element.name() + " named " + name + ". Merge or rename them.");
            }
        }
    }

    private void checkPatterns(PolicyElement scope) throws PolicyException {
        for (PolicyElement section : scope.children()) {
            for (PolicyElement pattern : section.children()) {
                Optional<String> problem =
                        problemWith(pattern.name(), pattern.text().toString().strip());
                if (problem.isPresent()) {
                    throw invalid(pattern, "<" + pattern.name() + "> " + problem.get());
                }
            }
        }
    }

    /**
     * Returns what is wrong with a pattern, or empty if nothing is. A pattern that can never match is an error, as it
     * would silently have no effect.
     */
    private static Optional<String> problemWith(String element, String text) {
        String quoted = "\"" + text + "\" ";
        if (text.isEmpty()) {
            return Optional.of("is empty. Give a pattern such as src/main/**, or remove it.");
        } else if (SEVERAL.matcher(text).find()) {
            return Optional.of(quoted + "holds several patterns. Give each an element of its own.");
        } else if (INVISIBLE.matcher(text).find()) {
            return Optional.of(quoted + "holds an invisible character, such as a no-break space. Retype it.");
        } else if (text.matches("[A-Za-z]:[\\\\/].*") || text.contains("${")) {
            return Optional.of(quoted + "is not a relative path. Start at the folder that holds .mvn.");
        } else if (text.matches("(!|%regex\\[|[\"']).*|.*\\{.*}.*")) {
            return Optional.of(quoted + "is not an Ant pattern. Use only *, ** and ?, with no quotes.");
        } else if (element.equals("test")
                && !SOURCE_PATTERN.matcher(Glob.typed(text).pattern()).matches()) {
            return Optional.of(quoted + "matches no source file. Name files, as in **/db/*Test.java, or end a folder"
                    + " with a slash.");
        } else if (element.equals("test") && !text.matches(".*[/\\\\].*|\\*\\*")) {
            return Optional.of(quoted + "matches only in the top folder. Write **/" + text + ".");
        }
        return Optional.empty();
    }

    private static Globs globs(List<PolicyElement> sections, String element) {
        return new Globs(sections.stream()
                .flatMap(section -> section.globs(element).all().stream())
                .toList());
    }

    private PolicyException invalid(PolicyElement element, String problem) {
        return new PolicyException(file, element.line(), problem);
    }
}
