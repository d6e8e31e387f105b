package dev.scope.it.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory, with debug information as Maven does. One thread uses it at a time. */
final class SourceCompiler implements AutoCloseable {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager libraries = javac.getStandardFileManager(null, null, UTF_8);

    SourceCompiler(List<Path> classPath) throws IOException {
        libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        libraries.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Takes sources by their project paths, and returns class files by theirs. */
    Map<String, byte[]> compile(Map<String, String> sources) {
        Map<String, byte[]> classes = new TreeMap<>();
        JavaFileManager files = new ForwardingJavaFileManager<>(libraries) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String type, JavaFileObject.Kind kind, FileObject source) {
                String folder = source.getName().startsWith("/src/main/") ? "target/classes/" : "target/test-classes/";
                return output(folder + type.replace('.', '/') + ".class", classes);
            }
        };
        StringWriter errors = new StringWriter();
        List<JavaFileObject> units = sources.entrySet().stream()
                .map(source -> input(source.getKey(), source.getValue()))
                .toList();
        assertThat(javac.getTask(errors, files, null, List.of("-g", "-proc:none", "-nowarn"), null, units)
                        .call())
                .as(errors::toString)
                .isTrue();
        return classes;
    }

    private static JavaFileObject input(String path, String text) {
        return new SimpleJavaFileObject(URI.create("memory:///" + path), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    private static JavaFileObject output(String path, Map<String, byte[]> classes) {
        return new SimpleJavaFileObject(URI.create("memory:///" + path), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(path, toByteArray());
                    }
                };
            }
        };
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }
}
