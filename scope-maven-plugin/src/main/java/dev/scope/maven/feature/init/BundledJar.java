package dev.scope.maven.feature.init;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Scope's jar as a file of the project, which loads without any repository. */
final class BundledJar {
    static final String PATH = ".mvn/scope/scope.jar";
    static final String PROPERTY = "maven.ext.class.path";
    private static final String PLACEHOLDER = "forMaven38:+";

    private BundledJar() {}

    /**
     * Sets an extension class path that finds the jar from the folder of any module, and returns whether that changed
     * the file.
     *
     * <p>From 3.9.2, Maven fills in the project's folder. Older releases fill in nothing, and start a path where they
     * were called, so one relative path follows for each depth, with the separators of Unix and of Windows. Later
     * releases refuse a colon on Windows, so those paths stand in a placeholder that they drop. Maven 4 reads it as the
     * alternative value of a property that is not set, and Maven 3.9 as the name of an empty one.
     *
     * @param tracked the project paths of the files that git tracks
     */
    static boolean addTo(MavenConfigFile config, List<String> tracked) throws IOException, UsageException {
        int deepest = tracked.stream()
                .filter(path -> path.endsWith("/pom.xml") && !path.matches("(.*/)?src/(it|test|main)/.*"))
                .mapToInt(path -> ProjectPaths.selfAndParents(path).size() - 2)
                .max()
                .orElse(0);
        List<String> relative = IntStream.rangeClosed(0, deepest)
                .mapToObj(depth -> "../".repeat(depth) + PATH)
                .toList();
        String paths = ":" + String.join(":", relative) + ":;" + String.join(";", relative) + ";";
        boolean changed = config.set(
                PROPERTY, "${session.rootDirectory}/" + PATH + "${path.separator}${" + PLACEHOLDER + paths + "}");
        return config.replace("-D" + PLACEHOLDER, paths + "=") || changed;
    }

    /** Copies the running jar into the project, and returns whether it differed from what was there. */
    static boolean copyTo(Path root) throws IOException {
        Path jar = root.resolve(PATH);
        if (Files.exists(jar) && Files.mismatch(jar, ScopeJar.path()) < 0) {
            return false;
        }
        Path folder = Files.createDirectories(jar.resolveSibling(""));
        // Many projects ignore jars, and some take every file for text.
        Files.writeString(folder.resolve(".gitignore"), "!*\n");
        Files.writeString(folder.resolve(".gitattributes"), "*.jar binary\n");
        OutputFolder.writeAtomically(jar, Files.readAllBytes(ScopeJar.path()));
        return true;
    }
}
