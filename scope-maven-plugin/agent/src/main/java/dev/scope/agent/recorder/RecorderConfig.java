package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.RecorderSetting;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The recorder's configuration, which the plugin writes with one {@link RecorderSetting} on each line. */
final class RecorderConfig {
    private final Map<RecorderSetting, Set<String>> values = new EnumMap<>(RecorderSetting.class);
    private final Set<String> classes = all(RecorderSetting.CLASS);
    private final Set<String> entries = all(RecorderSetting.ENTRY);
    private final Set<String> libraries = all(RecorderSetting.LIBRARY);
    private final Set<String> ignored = all(RecorderSetting.IGNORE);
    private final Set<String> repositories = all(RecorderSetting.REPOSITORY);
    private final Set<String> ownArtifacts = all(RecorderSetting.OWN_ARTIFACTS);
    private final Map<String, String> librariesByRealPath = new HashMap<>();

    static RecorderConfig read(File file) throws IOException {
        RecorderConfig config = new RecorderConfig();
        for (String line : Files.readAllLines(file.toPath())) {
            List<String> words = Line.decode(line);
            config.all(RecorderSetting.valueOf(words.get(0))).add(words.get(1));
        }
        File home = new File(System.getProperty("java.home"));
        config.ignored.add(home.getName().equals("jre") ? home.getParent() : home.getPath());
        config.ignored.addAll(config.libraries);
        Collections.addAll(config.ignored, "/proc", "/sys", "/dev");
        for (String library : config.libraries) {
            config.librariesByRealPath.put(new File(library).getCanonicalPath(), library);
        }
        return config;
    }

    private Set<String> all(RecorderSetting setting) {
        return values.computeIfAbsent(setting, first -> new HashSet<>());
    }

    /** Returns whether the project has a class of this binary name. */
    boolean isProjectClass(String name) {
        return classes.contains(name);
    }

    /** Returns whether the path is a jar or a folder of the project's part of the class path. */
    boolean isEntry(String path) {
        return entries.contains(path);
    }

    boolean isLibrary(String path) {
        return libraries.contains(path);
    }

    /**
     * Returns a library's path as Maven gave it, and any other path unchanged. The two can differ, as the JVM resolves
     * the links in its class path.
     */
    String asConfigured(String path) {
        return librariesByRealPath.getOrDefault(path, path);
    }

    /** Returns the project's innermost class path entry that is or holds the path, or the empty string if none does. */
    String entryOf(String path) {
        return enclosingFolder(entries, path);
    }

    /**
     * Returns whether accesses to the path are left out of the trace. The JDK, the libraries and other released
     * artifacts count as a whole and not by file, and the kernel's files never stay the same.
     */
    boolean ignores(String path) {
        return (!enclosingFolder(ignored, path).isEmpty() && !path.startsWith("/dev/shm/"))
                || (!enclosingFolder(repositories, path).isEmpty()
                        && !path.contains("-SNAPSHOT")
                        && !isEntry(path)
                        && enclosingFolder(ownArtifacts, path).isEmpty());
    }

    boolean recordsCoverage() {
        return !all(RecorderSetting.COVERAGE).isEmpty();
    }

    /** Returns the machine's temporary folder, or the empty string if that is part of the project. */
    String temp() {
        return all(RecorderSetting.TEMP).stream().findFirst().orElse("");
    }

    /** Returns the innermost of the folders that is or holds the path, or the empty string if none does. */
    static String enclosingFolder(Set<String> folders, String path) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf(File.separatorChar, end - 1)) {
            if (folders.contains(path.substring(0, end))) {
                return path.substring(0, end);
            }
        }
        return "";
    }
}
