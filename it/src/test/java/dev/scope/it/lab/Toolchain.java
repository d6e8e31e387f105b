package dev.scope.it.lab;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.maven.execution.supervisor.AgentJars;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.maven.surefire.lab.ProviderRunner;

/**
 * What a laboratory's JVMs run with.
 *
 * @param agent the agent's jar, as the plugin carries it
 * @param libraries the test frameworks, Surefire's providers, and the main class
 */
record Toolchain(Path agent, List<Path> libraries, ClassPathCache cache) {
    /** Unpacks the agent and the main class. The libraries are those of this module's tests, without Scope's own. */
    static Toolchain unpackTo(Path folder) throws IOException {
        Path agent = AgentJars.agent(folder);
        Path runner = folder.resolve("runner.jar");
        String name = ProviderRunner.class.getName().replace('.', '/') + ".class";
        try (InputStream in = Toolchain.class.getResourceAsStream("/" + name);
                ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(runner))) {
            jar.putNextEntry(new ZipEntry(name));
            in.transferTo(jar);
        }
        Stream<Path> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(entry -> entry.getFileName().toString().matches("(?!scope-).*\\.jar"));
        return new Toolchain(agent, Stream.concat(Stream.of(runner), jars).toList(), new ClassPathCache());
    }

    /** Returns the option that has JaCoCo measure the experiments' classes, and write its data to the file. */
    String jacocoOption(Path data) {
        Path jar = libraries.stream()
                .filter(library -> library.getFileName().toString().startsWith("org.jacoco.agent"))
                .findFirst()
                .orElseThrow();
        return "-javaagent:" + jar + "=includes=shop*,destfile=" + data;
    }

    /** Opens the class path of a project with these jars and folders. The caller closes it. */
    ClassPath classPath(List<Path> entries) throws IOException {
        return cache.open(entries, List.of(), libraries, true);
    }

    List<String> classPathOptions(List<Path> entries) {
        return List.of(
                "-cp",
                Stream.concat(entries.stream(), libraries.stream())
                        .map(Path::toString)
                        .collect(joining(File.pathSeparator)));
    }
}
