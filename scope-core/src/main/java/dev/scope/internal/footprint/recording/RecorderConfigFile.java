package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.RecorderSetting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes what the recorder in a test JVM must know about the project. */
public final class RecorderConfigFile {
    private RecorderConfigFile() {}

    /**
     * Writes the file where the agent looks for it.
     *
     * @param attempts the folder that holds a folder for each attempt of the execution
     * @param folders the other settings, each of which names folders
     */
    public static void write(Path attempts, ClassPath classPath, Map<RecorderSetting, List<Path>> folders)
            throws IOException {
        Path file = RecorderSetting.fileFor(attempts.toFile()).toPath();
        Files.createDirectories(file.resolveSibling(""));
        StringBuilder text = new StringBuilder()
                .append(lines(
                        RecorderSetting.CLASS, classPath.classes().stream().map(name -> name.replace('/', '.'))))
                .append(lines(RecorderSetting.ENTRY, classPath.entries().stream()))
                .append(lines(RecorderSetting.LIBRARY, classPath.libraries().keySet().stream()));
        folders.forEach((setting, paths) -> text.append(lines(setting, paths.stream())));
        Files.writeString(file, text);
    }

    private static String lines(RecorderSetting setting, Stream<?> values) {
        return values.map(value -> Line.encode(List.of(setting.name(), value.toString())))
                .collect(joining());
    }
}
