package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.RecorderSetting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes what the recorder in a test JVM must know about the project. */
public final class RecorderConfigFile {
    private RecorderConfigFile() {}

    /**
     * Writes the file where the agent looks for it.
     *
     * @param attempts the folder that holds a folder for each attempt of the execution
     * @param ignored the build's own folders, whose files are no input of a test
     * @param repository Maven's local repository
     */
    public static void write(Path attempts, ClassPath classPath, List<Path> ignored, Path repository)
            throws IOException {
        Path file = RecorderSetting.fileFor(attempts.toFile()).toPath();
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(
                file,
                lines(RecorderSetting.CLASS, classPath.classes().stream().map(name -> name.replace('/', '.')))
                        + lines(RecorderSetting.ENTRY, classPath.entries().stream())
                        + lines(
                                RecorderSetting.IGNORE,
                                Stream.concat(classPath.libraries().keySet().stream(), ignored.stream()))
                        + lines(RecorderSetting.REPOSITORY, Stream.of(repository)));
    }

    private static String lines(RecorderSetting setting, Stream<?> values) {
        return values.map(value -> Line.encode(List.of(setting.name(), value.toString())))
                .collect(joining());
    }
}
