package dev.scope.internal.selection.testcode;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ReactorModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists and reads the files of modules' test trees, by project path. */
record TestFiles(Path root) {
    /** Matches the resources in which frameworks look for the names of classes to load. */
    private static final Pattern CONFIGURATION =
            Pattern.compile("(META-INF|mockito-extensions)/.*|.*\\.(xml|properties|ya?ml|json|conf|toml)");

    List<String> sources(ReactorModule module) {
        return sourcesBeneath(module.testSourceRoots());
    }

    List<String> mainSources(ReactorModule module) {
        return sourcesBeneath(Stream.of("java", "kotlin", "groovy", "scala")
                .map(language -> ProjectPaths.join(module.folder(), "src/main/" + language))
                .toList());
    }

    private List<String> sourcesBeneath(List<String> folders) {
        return folders.stream()
                .flatMap(folder -> beneath(folder).stream().map(file -> ProjectPaths.join(folder, file)))
                .filter(ClassNames::isSource)
                .distinct()
                .toList();
    }

    /** Returns the module's compiled test classes and copied test resources, relative to its test output. */
    List<String> output(ReactorModule module) {
        return beneath(module.testOutput());
    }

    static boolean isClass(String file) {
        return file.endsWith(".class") && !file.endsWith("-info.class");
    }

    static boolean isConfiguration(String file) {
        return !file.endsWith(".class") && CONFIGURATION.matcher(file).matches();
    }

    byte[] read(String path) {
        try {
            return Files.readAllBytes(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> beneath(String folder) {
        Path start = root.resolve(folder).normalize();
        if (!Files.isDirectory(start)) {
            return List.of();
        }
        try (Stream<Path> files = Files.find(
                start,
                Integer.MAX_VALUE,
                (file, attributes) -> attributes.isRegularFile(),
                FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> ProjectPaths.of(start, file)).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
