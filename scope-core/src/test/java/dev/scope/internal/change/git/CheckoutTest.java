package dev.scope.internal.change.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.change.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckoutTest {
    @TempDir
    Path scratch;

    private Repo repo;

    @BeforeEach
    void createRepository() {
        repo = Repo.create(scratch.resolve("origin"));
    }

    private static ChangeSet changes(Path root, String base) {
        Comparison comparison = new Checkout(root).compare(base);
        assertThat(comparison).isInstanceOf(ChangeSet.class);
        return (ChangeSet) comparison;
    }

    private static Fallback fallback(Path root, String base) {
        Comparison comparison = new Checkout(root).compare(base);
        assertThat(comparison).isInstanceOf(Fallback.class);
        return (Fallback) comparison;
    }

    private void diverge() {
        repo.git("branch", "feature");
        repo.write("on-main.txt", "1").commit().git("checkout", "-q", "feature");
        repo.write("on-feature.txt", "1").commit();
    }

    @Test
    void changesIncludeDeletionsModeChangesAndBothSidesOfARename() {
        repo.write("gone", "1").write("old name", "2").write("run.sh", "3").base();
        repo.git("rm", "-q", "gone");
        repo.git("mv", "old name", ".new");
        assertThat(repo.root().resolve("run.sh").toFile().setExecutable(true)).isTrue();

        assertThat(changes(repo.commit().root(), "base").paths()).containsExactly(".new", "gone", "old name", "run.sh");
    }

    @ParameterizedTest
    @CsvSource({"main..., on-feature.txt", "main...HEAD, on-feature.txt", "main, on-feature.txt on-main.txt"})
    void threeDotsMeanTheMergeBase(String base, String expected) {
        diverge();

        assertThat(changes(repo.root(), base).paths()).containsExactly(expected.split(" "));
    }

    @Test
    void divergedBranchesAtDepthOneSayHowToFetchMore() {
        diverge();
        Repo clone = repo.cloneTo(scratch.resolve("clone"), "--depth=1", "--no-single-branch");

        Fallback fallback = fallback(clone.root(), "origin/main...");

        assertThat(fallback.reason()).contains("shallow clone holds no merge base");
        assertThat(fallback.remedy()).contains("git fetch --unshallow");
    }

    @Test
    void aBaseBeyondAShallowCloneGetsTheFetchCommandThatMendsIt() {
        String base = repo.git("rev-parse", "HEAD");
        Repo clone = repo.write("a", "1").commit().cloneTo(scratch.resolve("clone"), "--depth=1");

        assertThat(fallback(clone.root(), base).remedy()).endsWith("git fetch --depth=1 origin " + base);
        assertThat(fallback(clone.root(), "HEAD~1").reason()).contains("shallow");
        clone.git("fetch", "-q", "--depth=1", "origin", base);
        assertThat(changes(clone.root(), base).paths()).containsExactly("a");
    }

    @Test
    void aBloblessCloneGivesBothPathsOfARenameButNoOldText() throws IOException {
        repo.write("old", "1\n2\n3\n4\n").base().git("mv", "old", "new");
        Repo clone = repo.write("new", "1\n2\n3\n5\n").commit().cloneTo(scratch.resolve("clone"), "--filter=blob:none");
        String objects = clone.git("count-objects", "-v");

        ChangeSet changes = changes(clone.root(), "base");

        assertThat(changes.paths()).containsExactly("new", "old");
        assertThat(new Checkout(clone.root()).versions(changes.base(), changes.paths()))
                .containsOnlyKeys("new");
        assertThat(clone.git("count-objects", "-v")).isEqualTo(objects);
    }

    @Test
    void versionsHoldTheTextBeforeAndAfter() throws IOException {
        repo.write("app/edited", "1").write("app/gone", "2").base().git("rm", "-q", "app/gone");
        Path root = repo.write("app/edited", "3")
                .write("app/new", "4")
                .commit()
                .root()
                .resolve("app");
        ChangeSet changes = changes(root, "base");

        assertThat(new Checkout(root).versions(changes.base(), changes.paths()))
                .isEqualTo(Map.of(
                        "edited", new FileVersions(Optional.of("1"), Optional.of("3")),
                        "gone", new FileVersions(Optional.of("2"), Optional.empty()),
                        "new", new FileVersions(Optional.empty(), Optional.of("4"))));
    }

    @Test
    void aTreelessCloneRunsEverything() {
        Repo clone = repo.write("a", "1").commit().cloneTo(scratch.resolve("clone"), "--filter=tree:0");

        assertThat(fallback(clone.root(), "base").remedy()).contains("treeless");
    }

    @Test
    void aSha256RepositoryRunsEverything() {
        Repo modern = Repo.create(scratch.resolve("modern"), "--object-format=sha256");

        assertThat(fallback(modern.write("a", "1").commit().root(), "base").reason())
                .contains("sha256");
    }

    @ParameterizedTest
    @CsvSource({
        "0000000000000000000000000000000000000000, all zeros",
        "'', no base",
        "HEAD, nothing differs",
        "nowhere, not in this repository",
        "nowhere..., not in this repository",
        "HEAD^{tree}, does not name a commit",
        "a b~^, not in this repository"
    })
    void aUselessBaseRunsEverything(String base, String reason) {
        assertThat(fallback(repo.root(), base).reason()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"HEAD", "index", "config", "refs/heads/main"})
    void aDamagedRepositoryRunsEverything(String file) {
        repo.write("a", "1").commit().write(".git/" + file, "[damaged");

        assertThat(fallback(repo.root(), "base").unexpected()).isTrue();
    }

    @Test
    void aSplitIndexRunsEverything() {
        repo.write("a", "1").commit().git("update-index", "--split-index");

        assertThat(fallback(repo.root(), "base").remedy()).contains("split");
    }

    @Test
    void aFolderOutsideGitOrIgnoredByItRunsEverything() {
        repo.write(".gitignore", "ignored/\n").write("ignored/pom.xml", "").commit();

        assertThat(fallback(scratch, "base").reason()).contains("not in a readable git repository");
        assertThat(fallback(repo.root().resolve("ignored"), "base").reason()).contains("does not track it");
    }

    @Test
    void uncommittedChangesAreNamedOrCountedIn() {
        repo.write("committed", "1").commit().write("README.md", "edited").write("staged", "1");
        repo.git("add", "staged");
        repo.write("folder/untracked", "1");

        assertThat(fallback(repo.root(), "base").paths()).containsExactly("README.md", "folder/untracked", "staged");
        assertThat(((ChangeSet) new Checkout(repo.root())
                                .inspect(Revision.typed("base"), true)
                                .comparison())
                        .paths())
                .containsExactly("README.md", "committed", "folder/untracked", "staged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--assume-unchanged", "--skip-worktree"})
    void anEditThatGitWasToldToOverlookRunsEverything(String mark) {
        repo.write("a", "1").commit().git("update-index", mark, "README.md");

        assertThat(fallback(repo.write("README.md", "edited").root(), "base").paths())
                .containsExactly("README.md");
    }

    @Test
    void filteredFilesWhoseTimesChangedAreClean() throws IOException {
        repo.git("config", "filter.upper.clean", "tr a-z A-Z");
        repo.write(".gitattributes", "*.big filter=upper\n*.txt text eol=crlf\n")
                .write("data.big", "abc")
                .write("notes.txt", "a\r\nb\r\n")
                .base();
        repo.write("a", "1").commit();
        for (String file : List.of("data.big", "notes.txt")) {
            Files.setLastModifiedTime(repo.root().resolve(file), FileTime.fromMillis(1_000_000));
        }

        assertThat(changes(repo.root(), "base").paths()).containsExactly("a");
    }

    @Test
    void linkedWorktreesAndSparseCheckoutsAreRead() {
        repo.write("kept/a", "1").write("left/b", "1").commit();
        repo.git("worktree", "add", "-q", scratch.resolve("linked").toString());
        repo.git("sparse-checkout", "set", "kept");

        assertThat(changes(scratch.resolve("linked"), "base").paths()).containsExactly("kept/a", "left/b");
        assertThat(changes(repo.root(), "base").paths()).containsExactly("kept/a", "left/b");
    }

    @Test
    void aMovedSubmoduleIsAFolderAndADirtyOneRunsEverythingEvenIfIgnored() {
        Repo library = Repo.create(scratch.resolve("library"));
        repo.git("submodule", "add", "-q", library.root().toString(), "vendor");
        repo.git("config", "-f", ".gitmodules", "submodule.vendor.ignore", "dirty");
        repo.base();
        Repo vendor = new Repo(repo.root().resolve("vendor")).write("a", "1").commit();

        assertThat(changes(repo.commit().root(), "base").folders()).containsExactly("vendor");
        vendor.write("a", "2");
        assertThat(fallback(repo.root(), "base").paths()).containsExactly("vendor");

        Supplier<CheckoutState> state = () -> new Checkout(repo.root())
                .inspect(Revision.typed("base"), false)
                .state()
                .orElseThrow();
        CheckoutState before = state.get();
        assertThat(state.get()).isEqualTo(before);
        vendor.write("a", "3");
        assertThat(state.get()).isNotEqualTo(before);
    }

    @Test
    void aChangeAlsoCountsUnderTheNamesThatLinksGiveIt() throws IOException {
        repo.write("a/data/rates.csv", "1").write("b/keep", "");
        Files.createSymbolicLink(repo.root().resolve("b/linked"), Path.of("../a/data"));
        Files.createSymbolicLink(repo.root().resolve("b/one.csv"), Path.of("linked/rates.csv"));
        repo.base().write("a/data/rates.csv", "2").commit();

        assertThat(changes(repo.root(), "base").paths())
                .containsExactly("a/data/rates.csv", "b/linked/rates.csv", "b/one.csv");
    }

    @Test
    void aLinkToAFolderAlsoNamesWhatTheLinksInItReach() throws IOException {
        repo.write("a/keep", "").write("b/keep", "").write("c/rates.csv", "1");
        Files.createSymbolicLink(repo.root().resolve("a/toB"), Path.of("../b"));
        Files.createSymbolicLink(repo.root().resolve("b/toC"), Path.of("../c"));
        Files.createSymbolicLink(repo.root().resolve("c/toA"), Path.of("../a"));
        repo.base().write("c/rates.csv", "2").commit();

        assertThat(changes(repo.root(), "base").paths())
                .containsExactly("a/toB/toC/rates.csv", "b/toC/rates.csv", "c/rates.csv", "c/toA/toB/toC/rates.csv");
    }

    @Test
    void aCommittedLinkIsTrackedLikeAFolder() throws IOException {
        repo.write("payload/forged", "").write("backend/pom.xml", "");
        Files.createSymbolicLink(repo.root().resolve("backend/.scope"), Path.of("../payload"));
        Checkout backend = new Checkout(repo.root().resolve("backend"));

        assertThat(backend.tracks(".scope")).isFalse();
        repo.commit();
        assertThat(backend.tracks(".scope")).isTrue();
    }

    @Test
    void pathsAreRelativeToTheProject() {
        repo.write("backend/pom.xml", "").write("frontend/app.js", "").commit();

        assertThat(changes(repo.root().resolve("backend"), "base").paths())
                .containsExactly("../frontend/app.js", "pom.xml");
    }

    @Test
    void nothingInTheRepositoryIsWritten() throws IOException {
        repo.write("a", "1").commit();
        List<String> before = modificationTimes();

        changes(repo.root(), "base");

        assertThat(modificationTimes()).isEqualTo(before);
    }

    private List<String> modificationTimes() throws IOException {
        try (Stream<Path> files = Files.walk(repo.root())) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}
