package dev.scope.it.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * An experiment's project on one side of its edit, built as Maven would build it.
 *
 * @param sources the files that git would track, by their project paths
 * @param built the files below {@code target}
 * @param tests the binary names of the test classes, in the order to run them
 */
record ProjectState(
        Map<String, String> sources,
        Map<String, byte[]> built,
        Map<String, String> links,
        Map<String, String> variables,
        Map<String, String> properties,
        List<String> tests) {
    static final String CLASSES = "target/classes";
    static final String TEST_CLASSES = "target/test-classes";
    static final String JAR = "target/app.jar";

    private static final String IMPORTS = "import java.io.*; import java.lang.annotation.*; import java.lang.invoke.*;"
            + " import java.net.*; import java.nio.channels.*; import java.nio.file.*; import java.nio.file.attribute.*;"
            + " import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.jar.*;"
            + " import org.springframework.beans.factory.annotation.*; import org.springframework.context.annotation.*;"
            + " import org.springframework.test.context.*; import org.springframework.test.context.junit.jupiter.*; ";

    /** Builds one side of an experiment, with the given word in place of "shop". */
    static ProjectState of(Experiment experiment, Side side, String word, SourceCompiler compiler) {
        UnaryOperator<String> resolve =
                text -> side.of(text).replace("shop", word).replace("SHOP", word.toUpperCase(Locale.ROOT));
        Map<String, String> code = new TreeMap<>();
        String header = "package " + word + "; " + IMPORTS;
        resolved(experiment.mainSources, resolve)
                .forEach(
                        (type, text) -> code.put("src/main/java/" + word + "/" + type + ".java", source(header, text)));
        resolved(experiment.testSources, resolve)
                .forEach((type, text) -> code.put(
                        "src/test/java/" + word + "/" + type + ".java",
                        source(header + experiment.framework.imports(), text)));
        Map<String, String> sources = resolved(experiment.files, resolve);
        Map<String, byte[]> built = compiler.compile(code);
        sources.forEach((path, text) -> {
            String copy =
                    path.replaceFirst("^src/main/resources", CLASSES).replaceFirst("^src/test/resources", TEST_CLASSES);
            if (copy.startsWith("target/")) {
                built.put(copy, text.getBytes(UTF_8));
            }
        });
        sources.keySet().removeIf(path -> path.startsWith("target/"));
        sources.putAll(code);
        if (experiment.has(Experiment.Option.PACKAGED)) {
            built.put(JAR, jarOf(built));
        }
        return new ProjectState(
                sources,
                built,
                resolved(experiment.symbolicLinks, resolve),
                resolved(experiment.variables, resolve),
                resolved(experiment.properties, resolve),
                experiment.tests.keySet().stream()
                        .filter(type -> code.containsKey("src/test/java/" + word + "/" + type + ".java"))
                        .map(type -> word + "." + type)
                        .toList());
    }

    /** A source that declares a package, as package-info does, gets no header. */
    private static String source(String header, String text) {
        return text.matches("(?s)(.*\\s)?package [\\w.]+;.*") ? text : header + text;
    }

    private static Map<String, String> resolved(Map<String, String> texts, UnaryOperator<String> resolve) {
        Map<String, String> present = new TreeMap<>();
        texts.forEach((name, text) -> present.put(resolve.apply(name), resolve.apply(text)));
        present.values().removeIf(String::isBlank);
        return present;
    }

    private static byte[] jarOf(Map<String, byte[]> built) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : built.entrySet()) {
                if (file.getKey().startsWith(CLASSES + "/")) {
                    jar.putNextEntry(new ZipEntry(file.getKey().substring(CLASSES.length() + 1)));
                    jar.write(file.getValue());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Returns the project's part of the test class path. */
    List<Path> entries(Path root) {
        return List.of(root.resolve(TEST_CLASSES), root.resolve(built.containsKey(JAR) ? JAR : CLASSES));
    }

    /** Makes this the whole content of the folder. The folder itself stays, as JVMs are running in it. */
    void replaceContentOf(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.writeString(placed(root, source.getKey()), source.getValue());
        }
        for (Map.Entry<String, String> link : links.entrySet()) {
            Files.createSymbolicLink(placed(root, link.getKey()), Path.of(link.getValue()));
        }
        addBuiltFilesTo(root);
    }

    void addBuiltFilesTo(Path root) throws IOException {
        Files.createDirectories(root.resolve(CLASSES));
        for (Map.Entry<String, byte[]> file : built.entrySet()) {
            Files.write(placed(root, file.getKey()), file.getValue());
        }
    }

    private static Path placed(Path root, String path) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return root.resolve(path);
    }
}
