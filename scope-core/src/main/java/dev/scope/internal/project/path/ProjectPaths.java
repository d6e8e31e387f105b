package dev.scope.internal.project.path;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Operations on project paths. The project's own folder is the empty path; a path outside it starts with "..". */
public final class ProjectPaths {
    private ProjectPaths() {}

    /**
     * Returns the path of a file relative to the root, with forward slashes. A file on another drive keeps its absolute
     * path.
     */
    public static String of(Path root, Path file) {
        Path normal = file.normalize();
        return (Objects.equals(root.getRoot(), file.getRoot()) ? root.relativize(normal) : normal)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /**
     * Returns the absolute path with symbolic links resolved, as far as the path exists. An invalid name is returned
     * unchanged.
     */
    public static Path canonical(Path file) {
        try {
            return file.toFile().getCanonicalFile().toPath();
        } catch (IOException notAValidName) {
            return file;
        }
    }

    public static String join(String folder, String path) {
        return folder.isEmpty() || path.isEmpty() ? folder + path : folder + "/" + path;
    }

    /** Returns whether the path is the folder or lies beneath it. */
    public static boolean within(String folder, String path) {
        if (folder.isEmpty()) {
            return !within("..", path);
        }
        return path.startsWith(folder) && (path.length() == folder.length() || path.charAt(folder.length()) == '/');
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the path, then each folder above it, ending with the empty path. */
    public static List<String> selfAndParents(String path) {
        List<String> paths = new ArrayList<>();
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            paths.add(path.substring(0, end));
        }
        paths.add("");
        return paths;
    }

    /** Returns the path, and what follows each of its slashes: "a/b/c", "b/c" and "c". */
    public static Stream<String> endings(String path) {
        return IntStream.range(0, path.length())
                .filter(at -> at == 0 || path.charAt(at - 1) == '/')
                .mapToObj(path::substring);
    }
}
