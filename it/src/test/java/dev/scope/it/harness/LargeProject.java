package dev.scope.it.harness;

/** One module with 2,000 test classes among 20,000 files, built with Maven's default JVM options. */
public final class LargeProject {
    private static final int TEST_CLASSES = 2_000;
    private static final int FILES = 20_000;

    private LargeProject() {}

    public static Project fill(Project project) {
        for (int i = 0; i < TEST_CLASSES; i++) {
            project.tests("Case" + i + "Test");
        }
        for (int i = TEST_CLASSES; i < FILES; i++) {
            project.file("data/" + i / 100 + "/" + i + ".txt", "File " + i + "\n");
        }
        return project.environment("MAVEN_OPTS", Maven.repositoryOption());
    }
}
