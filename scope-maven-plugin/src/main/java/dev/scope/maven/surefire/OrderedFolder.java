package dev.scope.maven.surefire;

import java.io.File;
import java.util.List;

/**
 * A folder of test classes that lists them in a given order. Surefire's default is to run classes as its scan finds
 * them, and its other orders need a statistics file in the user's source tree.
 */
final class OrderedFolder extends File {
    private static final long serialVersionUID = 1L;

    private final String[] classFiles;

    OrderedFolder(File folder, List<String> classes) {
        super(folder.getPath());
        classFiles = classes.stream()
                .map(name -> name.replace('.', separatorChar) + ".class")
                .filter(file -> new File(folder, file).isFile())
                .toArray(String[]::new);
    }

    @Override
    public String[] list() {
        return classFiles.clone();
    }
}
