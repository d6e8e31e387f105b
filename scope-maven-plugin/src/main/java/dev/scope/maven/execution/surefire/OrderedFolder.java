package dev.scope.maven.execution.surefire;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/**
 * A folder of test classes that lists them in a given order. Surefire's default is to run classes as its scan finds
 * them, and its other orders need a statistics file in the user's source tree.
 */
final class OrderedFolder extends File {
    private static final long serialVersionUID = 1L;

    private final String[] classes;

    OrderedFolder(File folder, List<String> classes) {
        super(folder.getPath());
        this.classes = classes.toArray(String[]::new);
    }

    /**
     * Returns one entry for each class, in order. A package is listed once for each of its classes, and holds only that
     * class.
     */
    @Override
    public File[] listFiles() {
        return Stream.of(classes)
                .map(name -> name.split("\\.", 2))
                .map(parts -> parts.length == 1
                        ? new File(this, parts[0] + ".class")
                        : new OrderedFolder(new File(this, parts[0]), List.of(parts[1])))
                .toArray(File[]::new);
    }
}
