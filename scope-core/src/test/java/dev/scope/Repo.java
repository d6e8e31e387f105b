package dev.scope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder of files for a test, and the real git to run in it. */
public record Repo(Path root) {
    /** A repository whose only commit is tagged "base". */
    public static Repo create(Path root, String... initOptions) {
        Repo repo = new Repo(root).write("README.md", "Shop\n");
        List<String> init = new ArrayList<>(List.of("init", "-q", "-b", "main"));
        init.addAll(List.of(initOptions));
        repo.git(init.toArray(String[]::new));
        return repo.base();
    }

    public Repo write(String path, String content) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), content);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Repo commit() {
        git("add", "-A");
        git("commit", "-q", "-m", "Change");
        return this;
    }

    public Repo base() {
        commit().git("tag", "-f", "base");
        return this;
    }

    public Repo cloneTo(Path folder, String... options) {
        git("config", "uploadpack.allowFilter", "true");
        List<String> clone = new ArrayList<>(List.of("clone", "-q", root.toUri().toString(), folder.toString()));
        clone.addAll(List.of(options));
        git(clone.toArray(String[]::new));
        return new Repo(folder);
    }

    public String git(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Scope",
                "-c",
                "user.email=scope@example.invalid",
                "-c",
                "protocol.file.allow=always"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", root.resolve("absent").toString());
        try {
            Process git = builder.start();
            String output = new String(git.getInputStream().readAllBytes());
            assertThat(git.waitFor()).as(output).isZero();
            return output.strip();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
