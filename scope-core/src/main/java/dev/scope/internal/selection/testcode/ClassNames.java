package dev.scope.internal.selection.testcode;

import dev.scope.internal.project.path.ProjectPaths;
import java.util.List;

/** Binary class names, and the names of the files that hold classes. */
public final class ClassNames {
    private static final List<String> SOURCE_TYPES = List.of(".java", ".kt", ".groovy", ".scala");

    private ClassNames() {}

    /** A nested class runs through its outermost class, which is therefore the unit of selection. */
    public static String outermost(String name) {
        int nested = name.indexOf('$', name.lastIndexOf('.') + 2);
        return nested < 0 ? name : name.substring(0, nested);
    }

    public static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** The path of the class's source below its root, by convention and without the file type. */
    public static String sourceStem(String name) {
        return outermost(name).replace('.', '/');
    }

    public static boolean isSource(String path) {
        return SOURCE_TYPES.stream().anyMatch(path::endsWith);
    }

    /** The file's name without its type. */
    public static String fileStem(String path) {
        String name = ProjectPaths.fileName(path);
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
