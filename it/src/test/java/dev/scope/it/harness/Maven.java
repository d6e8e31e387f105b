package dev.scope.it.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/**
 * A Maven to run builds with. Its local repository links to the user's for everything but Scope, so the tests reuse
 * what is downloaded and install nothing there.
 */
public record Maven(Path home) {
    public static final String VERSION = System.getProperty("it.version");
    public static final Path TOP = Path.of("..").toAbsolutePath().normalize();
    public static final Path JAR = TOP.resolve("scope-maven-plugin/target/scope-maven-plugin-" + VERSION + ".jar");
    public static final Maven CURRENT = new Maven(Path.of(System.getProperty("it.mavenHome")));

    /** Whether builds use daemons and cheaper forks. Benchmarks do not, as they time what a user would see. */
    static final boolean TUNED = Boolean.getBoolean("it.tuned");

    private static final String SHORT_RUN = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    /** Only Maven's JVM skips verification. A fork must verify the classes that Scope's agent has woven. */
    private static final String UNVERIFIED = "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

    public static final Path REPOSITORY = createRepositoryWithScope();

    /** Downloads another release of Maven, as an ordinary artifact. */
    public static synchronized Maven release(String version) {
        if (version.equals(System.getProperty("it.mavenVersion"))) {
            return CURRENT;
        }
        Path mavens = TOP.resolve("it/target/mavens");
        Path home = mavens.resolve("apache-maven-" + version);
        if (!Files.exists(home)) {
            List<String> unpack = List.of(
                    CURRENT.executable(),
                    "-B",
                    "-N",
                    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack",
                    "-Dartifact=org.apache.maven:apache-maven:" + version + ":tar.gz:bin",
                    "-DoutputDirectory=" + mavens,
                    "-DmarkersDirectory=" + mavens);
            Command.Result result = Command.start(TOP, Map.of(), unpack).finish();
            if (result.exitCode() != 0) {
                throw new AssertionError(result.output());
            }
        }
        return new Maven(home);
    }

    public String executable() {
        return home.resolve(OS.WINDOWS.isCurrentOs() ? "bin/mvn.cmd" : "bin/mvn")
                .toString();
    }

    /**
     * Returns the variables for a build. Their JVM options suit builds that last seconds, and reach the forks too if
     * it.tuned is set.
     */
    public static Map<String, String> environment() {
        String inherited = System.getenv().getOrDefault("JAVA_TOOL_OPTIONS", "");
        return TUNED
                ? Map.of(
                        "MAVEN_OPTS",
                        UNVERIFIED + " " + repositoryOption(),
                        "JAVA_TOOL_OPTIONS",
                        SHORT_RUN + " " + inherited)
                : Map.of("MAVEN_OPTS", SHORT_RUN + " " + repositoryOption());
    }

    public static String repositoryOption() {
        return "-Dmaven.repo.local=" + REPOSITORY;
    }

    /** Makes a local repository below a folder, with links to all groups of the user's but Scope's. */
    static Path repositoryWithoutScope(Path parent) {
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("it.localRepository")))) {
            Path repository = Files.createTempDirectory(parent, "repository");
            for (Path group : groups.filter(Files::isDirectory).toList()) {
                if (!group.endsWith("dev") && !group.getFileName().toString().startsWith(".")) {
                    Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
                }
            }
            return repository;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path createRepositoryWithScope() {
        try {
            Path repository = repositoryWithoutScope(TOP.resolve("it/target"));
            install(repository, "scope-parent", "pom", TOP.resolve("pom.xml"));
            install(repository, "scope-maven-plugin", "pom", JAR.resolveSibling("reduced-pom.xml"));
            install(repository, "scope-maven-plugin", "jar", JAR);
            return repository;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void install(Path repository, String artifact, String type, Path file) throws IOException {
        Path folder = Files.createDirectories(repository.resolve("dev/scope/" + artifact + "/" + VERSION));
        Files.copy(file, folder.resolve(artifact + "-" + VERSION + "." + type));
    }
}
