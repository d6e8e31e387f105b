package dev.scope.internal.selection.testcode;

import dev.scope.internal.project.path.ProjectPaths;
import java.util.List;

/** Binary class names, and the names of the files that hold classes. */
public final class ClassNames {
    private static final List<String> SOURCE_TYPES = List.of(".java", ".kt", ".groovy", ".scala");

    private ClassNames() {}

    /**
     * Returns the binary name of a class's outermost class. That is the unit of selection, as a nested class runs
     * through it.
     */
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

    /**
     * Returns the conventional path of a class's source below its root, without the extension: {@code shop/CartTest}
     * for {@code shop.CartTest$Empty}.
     */
    public static String sourceStem(String name) {
        return outermost(name).replace('.', '/');
    }

    public static boolean isSource(String path) {
        return SOURCE_TYPES.stream().anyMatch(path::endsWith);
    }

    /** Returns the name of a file without its folder and extension. */
    public static String fileStem(String path) {
        String name = ProjectPaths.fileName(path);
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
