package dev.scope.internal.footprint.bytecode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Remembers, for one build, what the jars and the finished modules' folders hold. Threads can share it. */
public final class ClassPathCache {
    private final Map<List<Object>, ClassPathEntry> known = new ConcurrentHashMap<>();

    /**
     * Opens a test class path, which the caller must close.
     *
     * @param own the entries of the module that is being tested, which the build may still change
     * @param siblings the entries of the project's other modules
     * @param sameJdk whether the tests run on this JVM's JDK
     */
    public ClassPath open(List<Path> own, List<Path> siblings, List<Path> libraries, boolean sameJdk)
            throws IOException {
        List<ClassPathEntry> project = new ArrayList<>();
        for (Path entry : own) {
            project.add(ClassPathEntry.read(entry));
        }
        for (Path entry : siblings) {
            project.add(cached(entry, UnaryOperator.identity()));
        }
        List<ClassPathEntry> outside = new ArrayList<>();
        for (Path entry : libraries) {
            outside.add(cached(entry, ClassPathEntry::foldersOnly));
        }
        return new ClassPath(project, outside, sameJdk, Set.of());
    }

    private ClassPathEntry cached(Path entry, UnaryOperator<ClassPathEntry> kept) throws IOException {
        List<Object> key =
                List.of(entry, entry.toFile().lastModified(), entry.toFile().length());
        ClassPathEntry contents = known.get(key);
        if (contents == null) {
            contents = kept.apply(ClassPathEntry.read(entry));
            known.put(key, contents);
        }
        return contents;
    }
}
