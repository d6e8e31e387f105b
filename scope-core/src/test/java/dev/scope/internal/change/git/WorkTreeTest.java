package dev.scope.internal.change.git;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A checkout is clean when {@code git status} says so, or else the reason for running everything is true. */
class WorkTreeTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);

    @TempDir
    Path scratch;

    private Repo repo;

    @BeforeEach
    void createRepository() {
        repo = Repo.create(scratch.resolve("origin"));
    }

    /** Compares in a JVM of its own, so that a test can choose its environment. */
    public static void main(String[] root) {
        System.out.println(compare(Path.of(root[0])));
    }

    private static String compare(Path root) {
        Comparison comparison = new Checkout(root).compare("base");
        return comparison instanceof Fallback fallback
                ? fallback.reason() + " " + fallback.paths() + " " + fallback.remedy()
                : "changed " + ((ChangeSet) comparison).paths();
    }

    private String compareWith(Map<String, String> environment) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkTreeTest.class.getName(),
                        repo.root().toString())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new String(builder.start().getInputStream().readAllBytes());
    }

    private String status() {
        return repo.git("--no-optional-locks", "status", "--porcelain");
    }

    private Path backdate(String path) throws IOException {
        return Files.setLastModifiedTime(repo.root().resolve(path), LONG_AGO);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEditThatKeepsTheSizeAndTheModificationTimeIsUncommitted() throws Exception {
        repo.write("data/rate", "19");
        backdate("data/rate");
        repo.commit();
        assertThat(compare(repo.root())).isEqualTo("changed [data/rate]");

        // Git may compare change times in whole seconds.
        for (int i = 0; i < 100 && status().isEmpty(); i++) {
            Thread.sleep(50);
            repo.write("data/rate", "20");
            backdate("data/rate");
        }

        assertThat(status()).isEqualTo("M data/rate");
        assertThat(compare(repo.root())).startsWith("the checkout has uncommitted changes [data/rate]");
    }

    @Test
    void aLargeCheckoutShowsAnEditAndAFileThatGitIsToldNotToList() {
        IntStream.range(0, WorkTree.MANY_FILES).forEach(number -> repo.write("data/" + number, ""));
        repo.base().write("a", "1").commit().git("config", "status.showUntrackedFiles", "no");
        assertThat(compare(repo.root())).isEqualTo("changed [a]");

        repo.write("data/7", "edited").write("new/file", "");
        assertThat(compare(repo.root())).startsWith("the checkout has uncommitted changes [data/7, new/file]");
    }

    @Test
    void filesThatGitConvertsOrExcludesByAConditionAreClean() throws IOException {
        repo.write(".gitattributes", "id.txt ident\nwide.txt working-tree-encoding=UTF-16LE\n")
                .write("id.txt", "$Id: expanded $\n")
                .write(".git/excludes", "*.iml\n")
                .write(".git/work.config", "[core]\nexcludesFile = .git/excludes\n")
                .git("config", "includeIf.gitdir:origin/.path", "work.config");
        Files.writeString(repo.root().resolve("wide.txt"), "wide\n", UTF_16LE);
        repo.base().write("a", "1").commit().write("shop.iml", "");
        backdate("id.txt");
        backdate("wide.txt");

        assertThat(status()).isEmpty();
        assertThat(compare(repo.root())).isEqualTo("changed [a]");
        assertThat(compareWith(Map.of("PATH", scratch.toString())))
                .contains("[id.txt, shop.iml, wide.txt]", "If git status lists none, let Maven run git");

        Files.writeString(repo.root().resolve("wide.txt"), "wine\n", UTF_16LE);
        assertThat(compare(repo.root()))
                .contains("uncommitted changes [wide.txt]")
                .doesNotContain("git status");
    }

    @Test
    void aLinkedWorktreeOfAReftableRepositoryIsNotTakenForTheMainOne() throws IOException {
        Repo linked = new Repo(scratch.resolve("linked"));
        repo.write("a", "1").commit().git("worktree", "add", "-q", linked.root().toString());
        linked.write("b", "1").commit();
        // Git has this format only from 2.45.
        NonProbingSystemReader.install();
        try (FileRepository repository =
                new FileRepository(repo.root().resolve(".git").toFile())) {
            repository.convertRefStorage("reftable", false, false);
        }

        assertThat(compare(linked.root())).contains("linked worktree", "reftable", "Build in the main worktree");
        assertThat(compare(repo.root())).isEqualTo("changed [a]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutALocaleOnlyAChangeToANameThatIsNotAsciiRunsEverything() throws IOException {
        Map<String, String> noLocale = Map.of("PATH", System.getenv("PATH"));
        // Git makes the file, as this JVM may have no locale either.
        repo.write(".git/add.patch", "--- /dev/null\n+++ \"b/caf\\303\\251.txt\"\n@@ -0,0 +1 @@\n+1\n")
                .git("apply", ".git/add.patch");
        assertThat(compareWith(noLocale)).contains("Java cannot name a file", "LC_ALL=C.UTF-8");

        repo.commit();
        assertThat(compareWith(noLocale)).contains("Java cannot name a file", "LC_ALL=C.UTF-8");
        assertThat(compareWith(Map.of("LC_ALL", "C.UTF-8"))).contains("changed [caf");

        repo.write("b", "1").base().write("a", "1").commit();
        assertThat(compareWith(noLocale)).contains("changed [a]");
    }
}
