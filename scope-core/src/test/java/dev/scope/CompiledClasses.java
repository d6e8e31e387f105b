package dev.scope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** Compiles a few classes for a test. */
public final class CompiledClasses {
    private CompiledClasses() {}

    /**
     * Compiles one source, whose top-level classes must not be public, into a new folder below the given one.
     *
     * @param library empty types outside the project that the source can use, such as "interface org.example.Listener"
     */
    public static ProjectClasses of(Path folder, String source, String... library) throws IOException {
        return compile(folder, "classes", source, library);
    }

    /** As {@link #of(Path, String, String...)}, but the classes count as test code. */
    public static ProjectClasses ofTests(Path folder, String source, String... library) throws IOException {
        return compile(folder, "test-classes", source, library);
    }

    private static ProjectClasses compile(Path folder, String output, String source, String[] library)
            throws IOException {
        Path stubs = folder.resolve("library");
        for (String type : library) {
            String path = type.substring(type.indexOf(' ') + 1).replace('.', '/') + ".java";
            new Repo(stubs).write(path, type.replaceFirst("(.+) (.+)\\.(.+)", "package $2; public $1 $3 {}"));
        }
        Path classes = Files.createTempDirectory(folder, "target").resolve(output);
        Path file = Files.writeString(folder.resolve("Source.java"), source);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-g",
                                "-proc:none",
                                "-implicit:none",
                                "-cp",
                                stubs.toString(),
                                "-d",
                                classes.toString(),
                                file.toString()))
                .isZero();
        return new ProjectClasses(new ClassPathCache().open(List.of(classes), List.of(), List.of(), true));
    }
}
