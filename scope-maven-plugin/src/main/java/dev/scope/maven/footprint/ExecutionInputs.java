package dev.scope.maven.footprint;

import dev.scope.internal.footprint.CurrentInputs;
import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.VolatileFiles;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.bytecode.UnreadableClassException;
import dev.scope.internal.support.Lazy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What one execution's tests run with. It is read only when a footprint is checked or recorded. */
public final class ExecutionInputs implements Supplier<CurrentInputs>, AutoCloseable {
    private final ExecutionConfigurationReader reader;
    private final Lazy<CurrentInputs> inputs;

    ExecutionInputs(
            ExecutionConfigurationReader reader,
            ClassPathCache classPaths,
            Supplier<FileLocations> locations,
            Supplier<VolatileFiles> volatileFiles) {
        this.reader = reader;
        this.inputs = new Lazy<>(() -> {
            try {
                ClassPath classPath = reader.classPath(classPaths);
                return new CurrentInputs(classPath, reader.read(), locations.get(), volatileFiles.get());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /**
     * Returns the inputs, reading them at the first call. Throws an unchecked exception if the execution's
     * configuration or class path cannot be read.
     */
    @Override
    public CurrentInputs get() {
        return inputs.get();
    }

    /**
     * Returns whether the class may still exist. The answer is true if the class path has not been opened, as this
     * question alone does not justify that.
     */
    boolean mayHave(String testClass) {
        return inputs.ifComputed()
                .map(known -> !known.classPath()
                        .read(testClass.replace('.', '/') + ClassPath.CLASS)
                        .isEmpty())
                .orElse(true);
    }

    /** Returns those of the classes that are still on the class path, or none if that cannot be read. */
    public List<String> existing(Collection<String> classes) {
        try {
            return classes.stream()
                    .filter(name -> get().classes().has(name.replace('.', '/')))
                    .toList();
        } catch (UncheckedIOException | UnreadableClassException e) {
            return List.of();
        }
    }

    /** Returns the file that identifies the tests' JDK, unless that JDK is Maven's own. */
    public Optional<Path> otherJdk() {
        try {
            Path ofMaven = Path.of(System.getProperty("java.home")).toRealPath();
            return Optional.of(reader.jdkIdentity())
                    .filter(file -> !file.normalize().startsWith(ofMaven));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ExecutionConfigurationReader reader() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        Optional<CurrentInputs> opened = inputs.ifComputed();
        if (opened.isPresent()) {
            opened.get().close();
        }
    }
}
