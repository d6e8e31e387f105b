package dev.scope.it.prune;

import static dev.scope.it.harness.Project.SINCE_BASE;

import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import org.junit.jupiter.api.Test;

/** Spotless reads only the changed files. A violation that the base already has shows whether it read more. */
class LimitedCheckIT extends PrunedScenario {
    private static final String OLD = "src/main/java/shop/Old.java";
    private static final String CHANGED = "src/main/java/shop/Cart.java";

    private Project withSpotless(Pom pom) {
        return withSpotless(pom, "**/*.java", "TODO");
    }

    private Project withSpotless(Pom pom, String files, String forbidden) {
        String rules = "<java><includes><include>" + files + "</include></includes><replace><name>No notes</name>"
                + "<search>" + forbidden + "</search><replacement>DONE</replacement></replace></java>";
        return project(spotless(pom, rules)).mainSource("Cart", "class %s {}");
    }

    @Test
    void theCheckReadsTheChangedFilesAndCountsForThatBaseOnly() {
        Project project = withSpotless(Pom.top())
                .policy("<scope infer='modules'><check goal='spotless:check'><input>**/*.java</input></check></scope>")
                .mainSource("Old", "class %s {} // TODO")
                .base();

        prune(project.edit(CHANGED, "// Fine")).passed().said("spotless:check in top, to the changed files");
        project.mvn("scope:gate", SINCE_BASE).passed();
        project.mvn("scope:gate").failed().said("no valid evidence for 2 of 2");

        prune(project.edit(CHANGED, "// TODO")).failed().said(CHANGED).didNotSay(OLD);
        project.mvn("verify", SINCE_BASE, PRUNE, "-DspotlessFiles=.*Old.java")
                .failed()
                .said(OLD)
                .didNotSay("Limited");
        prune(project.file(".editorconfig", "")).failed().said(OLD).didNotSay("Limited");
    }

    @Test
    void theCheckAlsoReadsWhatTheBuildGenerated() {
        Pom pom =
                Pom.top().mavenPlugin("resources", Pom.executions(copyTo("src/generated"), copyTo("target/generated")));
        Project project = withSpotless(pom)
                .file(".gitignore", "target/\nsrc/generated/\n")
                .file("templates/Made.java", "// TODO")
                .base();

        prune(project.edit(CHANGED, "// Fine"))
                .failed()
                .said("Limited", "src/generated/Made.java", "target/generated/Made.java");
    }

    @Test
    void theCheckAlsoReadsWhatTheBuildAddedToGit() {
        String add = Pom.execution(
                "add",
                "exec",
                "<phase>process-sources</phase>"
                        + Pom.configuration("<executable>git</executable><commandlineArgs>add -A</commandlineArgs>"));
        Pom pom = Pom.top()
                .mavenPlugin("resources", Pom.executions(copyTo("src/generated")))
                .plugin(Pom.coordinates("org.codehaus.mojo", "exec-maven-plugin", "3.5.0"), Pom.executions(add));
        Project project = withSpotless(pom, "src/**/*.java", "TODO")
                .file("templates/Made.java", "// TODO")
                .base();

        prune(project.edit(CHANGED, "// Fine")).failed().said("Limited", "src/generated/Made.java");
    }

    @Test
    void theCheckAlsoReadsWhatTheBuildUnpackedWithAnOldTime() {
        String junit = Pom.coordinates("junit", "junit", "4.13.2");
        String unpack = Pom.execution(
                "unpack",
                "unpack",
                "<phase>generate-sources</phase>"
                        + Pom.configuration("<artifactItems><item>" + junit + "</item></artifactItems>"
                                + "<includes>*.txt</includes><outputDirectory>unpacked</outputDirectory>"));
        Pom pom = Pom.top().mavenPlugin("dependency", "<version>3.8.1</version>" + Pom.executions(unpack));
        Project project = withSpotless(pom, "**/*.txt", "Eclipse")
                .file(".gitignore", "target/\nunpacked/\n")
                .base();

        prune(project.edit(CHANGED, "// Fine")).failed().said("Limited", "unpacked/LICENSE-junit.txt");
    }

    @Test
    void aHeaderThatIsNamedFromTheTopFolderHasEveryFileChecked() {
        String rules = "<java><licenseHeader><file>COPYING</file></licenseHeader></java>";
        Project project = project(Pom.top("a"), spotless(Pom.module("a"), rules))
                .ownJvm()
                .file("COPYING", "// Ours\n")
                .file("a/" + OLD, "// Ours\npackage shop;\nclass Old {}\n")
                .file("a/" + CHANGED, "// Ours\npackage shop;\nclass Cart {}\n")
                .base();
        prune(project.edit("a/" + CHANGED, "// Fine")).passed().said("Limited");

        project.file("COPYING", "// Theirs\n").file("a/" + CHANGED, "// Theirs\npackage shop;\nclass Cart {}\n");

        prune(project).failed().said(OLD).didNotSay("Limited");
    }

    private static Pom spotless(Pom pom, String rules) {
        return pom.plugin(
                Pom.coordinates("com.diffplug.spotless", "spotless-maven-plugin", "3.11.0"),
                Pom.configuration(rules) + Pom.executions(Pom.execution("style", "check", "")));
    }

    private static String copyTo(String folder) {
        return Pom.execution(
                folder.replace('/', '-'),
                "copy-resources",
                "<phase>generate-sources</phase>"
                        + Pom.configuration("<outputDirectory>" + folder + "</outputDirectory><resources><resource>"
                                + "<directory>templates</directory></resource></resources>"));
    }
}
