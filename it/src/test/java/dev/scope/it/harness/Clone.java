package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A clone of a project that a benchmark builds and changes. The original stays untouched. */
public record Clone(Path root, List<String> arguments) {
    public static final String CHECKOUT = "benchmark.checkout";
    public static final String SCOPE = "-Dmaven.ext.class.path=" + Maven.JAR;

    /** A finished build. */
    public record Run(boolean passed, double seconds, String output) {
        public Run required() {
            assertThat(passed).as(output).isTrue();
            return this;
        }
    }

    /** Clones the project that benchmark.checkout names, to be built with benchmark.arguments. */
    public static Clone ofCallers(Path folder) {
        return of(Path.of(System.getProperty(CHECKOUT)), folder, words("benchmark.arguments", "clean verify"));
    }

    public static Clone of(Path checkout, Path folder, List<String> arguments) {
        new Clone(checkout, arguments).git("clone", "-q", ".", folder.toString());
        return new Clone(folder, arguments);
    }

    public static List<String> words(String property, String otherwise) {
        return Stream.of(System.getProperty(property, otherwise).split(" +"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns this clone with the arguments in benchmark.recording, which are for a build that records. */
    public Clone forRecording() {
        return new Clone(root, words("benchmark.recording", String.join(" ", arguments)));
    }

    public String git(String... words) {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Scope", "-c", "user.email=scope@example.invalid"));
        command.addAll(List.of(words));
        Command.Result result = Command.start(root, Map.of(), command).finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
        return result.output().strip();
    }

    public Run build(String... more) {
        return timed(() -> start(commandLine(more)));
    }

    /**
     * Builds with Scope. A partial run is allowed, because benchmark.arguments may narrow every build in the same way.
     */
    public Run buildWithScope(String... more) {
        root.resolve("target/scope/decision.json").toFile().delete();
        List<String> all = commandLine(more);
        boolean inDaemon = Daemon.suits(Map.of(), all);
        all.addAll(List.of(SCOPE, "-Dscope.allowPartial"));
        return timed(() -> inDaemon ? Daemon.run(root, Maven.environment(), all) : start(all));
    }

    private List<String> commandLine(String... more) {
        List<String> all = new ArrayList<>(List.of("-B", "-ntp"));
        all.addAll(arguments);
        all.addAll(List.of(more));
        return all;
    }

    private Command.Result start(List<String> commandLine) {
        List<String> command = new ArrayList<>(List.of(Maven.CURRENT.executable()));
        command.addAll(commandLine);
        return Command.start(root, Map.of("MAVEN_OPTS", ""), command).finish();
    }

    private static Run timed(Supplier<Command.Result> build) {
        long start = System.nanoTime();
        Command.Result result = build.get();
        return new Run(result.exitCode() == 0, (System.nanoTime() - start) / 1e9, result.output());
    }

    /** Returns decision.json of the last build with Scope, or nothing if Maven could not read the project. */
    public Optional<JsonObject> decision() {
        try {
            Path file = root.resolve("target/scope/decision.json");
            return Files.exists(file)
                    ? Optional.of(JsonParser.parseString(Files.readString(file)).getAsJsonObject())
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<JsonObject> tests() {
        return decision().stream()
                .flatMap(all -> all.getAsJsonArray("tests").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .toList();
    }
}
