package dev.scope.internal.feature.ci;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.project.policy.Job;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.files.Resources;
import dev.scope.internal.support.text.EnumCodes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The CI definitions that {@code scope:init} can write. Each has a template of the same name among the resources of
 * this package.
 */
public enum Workflow {
    GITHUB(".github/workflows/scope.yml"),
    GITHUB_SHARDED(".github/workflows/scope.yml"),
    GITLAB(".gitlab-ci.yml"),
    GITLAB_SHARDED(".gitlab-ci.yml"),
    JENKINS("Jenkinsfile"),
    AZURE("azure-pipelines.yml");

    private static final Pattern RESERVED = Pattern.compile(
            "\\d.*|test|select|gate|default|image|services|stages|types|cache|variables|workflow|include|pages|true|false|null|(before|after)_script");

    /** A template's line "#if name", "#if not name" or "#each job" opens a block, and "#end name" closes it. */
    private static final Pattern BLOCK = Pattern.compile("(?ms)^#(if|if not|each) (\\w+)\n(.*?)^#end \\2\n");

    private final String path;

    /**
     * The values that fill in a template.
     *
     * @param branch the default branch
     * @param folder the project's folder in the repository, or empty at its top
     * @param jobs the names of the jobs that the policy declares
     * @param storeId the server of the team's store, if the project has one
     */
    public record Project(
            String branch, int java, boolean hasWrapper, String folder, List<String> jobs, Optional<String> storeId) {
        /** Returns a name that could be taken for code in YAML, Groovy or a shell, if there is one. */
        public Optional<String> unsafeName() {
            return Stream.of(branch, folder)
                    .filter(name -> !name.matches("|[\\p{L}\\p{N}_][\\p{L}\\p{N}_./+-]*"))
                    .findFirst();
        }
    }

    Workflow(String path) {
        this.path = path;
    }

    /** Returns where the CI system looks for the file, from the top of the repository. */
    public String path() {
        return path;
    }

    /** Returns the file's text for a project that has no {@linkplain Project#unsafeName unsafe name}. */
    public String textFor(Project project) {
        String folder = project.folder().isEmpty() ? "" : project.folder() + "/";
        Set<String> conditions = new HashSet<>();
        project.storeId().ifPresent(any -> conditions.add("store"));
        project.jobs().stream().findAny().ifPresent(any -> conditions.add("jobs"));
        String template = Resources.text(Workflow.class, EnumCodes.of(this) + ".template");
        return expand(template.replace("\r\n", "\n"), conditions, project.jobs())
                .replace("@BRANCH@", project.branch())
                .replace("@JENKINS_JOB@", project.branch().replace("/", "%2F"))
                .replace("@JAVA@", Integer.toString(project.java()))
                .replace("@STORE_ID@", project.storeId().orElse(""))
                .replace(
                        "@JOB_IDS@",
                        project.jobs().stream().map(job -> ", " + idOf(job)).collect(joining()))
                .replace("@FOLDER@", folder)
                .replace(
                        "@MVN@",
                        (project.hasWrapper() ? "./" + folder + "mvnw" : "mvn") + " -B"
                                + (folder.isEmpty() ? "" : " -f " + folder + "pom.xml"));
    }

    private static String expand(String template, Set<String> conditions, List<String> jobs) {
        return BLOCK.matcher(template).replaceAll(block -> {
            String body = expand(block.group(3), conditions, jobs);
            return Matcher.quoteReplacement(
                    switch (block.group(1)) {
                        case "each" ->
                            jobs.stream()
                                    .map(job -> body.replace("@JOB@", job)
                                            .replace("@JOB_ID@", idOf(job))
                                            .replace("@JOB_VARIABLE@", Job.variable(job)))
                                    .collect(joining());
                        case "if" -> conditions.contains(block.group(2)) ? body : "";
                        default -> conditions.contains(block.group(2)) ? "" : body;
                    });
        });
    }

    /** Returns a name for a job that every system takes, and that no other job or keyword has. */
    private static String idOf(String job) {
        String id = Job.variable(job);
        if (!id.matches("\\w+")) {
            return "job_" + Digest.of(List.of(job));
        }
        return RESERVED.matcher(id).matches() ? "job_" + id : id;
    }
}
