package dev.scope.maven.supervisor;

import dev.scope.internal.run.Books;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.Status;
import dev.scope.internal.run.TestResult;
import dev.scope.internal.store.Folder;
import dev.scope.maven.surefire.ClassReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keeps an execution's report folder true. The first attempt writes there as usual, and later ones to folders of their
 * own. A report stays or moves in only if all that it shows is final; other classes get one made from the ledger.
 */
final class Reports {
    private static final Pattern FORK_NUMBER = Pattern.compile("\\$\\{surefire\\.(fork|thread)Number}");
    private static final int MOST_FORKS = 256;
    private static final String MADE = "made-by-scope.txt";

    private final Assignment assignment;
    private final Path usual;
    private final Set<String> shown = new HashSet<>();
    private final Set<Path> standing = new HashSet<>();
    private final List<String> made = new ArrayList<>();

    Reports(Assignment assignment) {
        this.assignment = assignment;
        this.usual = ofFork(1);
    }

    private Path ofFork(int number) {
        return Path.of(
                FORK_NUMBER.matcher(assignment.options().reports().toString()).replaceAll(String.valueOf(number)));
    }

    Path archive() {
        return usual.resolve("scope-attempts").resolve(assignment.name());
    }

    Path folderOf(int attempt) {
        return archive().resolve(String.valueOf(attempt));
    }

    /** Surefire would not overwrite all that an earlier recovery left. */
    void forgetEarlierBuild() throws IOException {
        if (Files.exists(archive().resolve(MADE))) {
            for (String name : Files.readAllLines(archive().resolve(MADE))) {
                Files.deleteIfExists(usual.resolve(Path.of(name).getFileName()));
            }
        }
        Folder.delete(archive());
    }

    boolean anyWrittenSince(Instant start) throws IOException {
        return writtenSince(start).stream().anyMatch(ReportFile::isOne);
    }

    boolean anyTestsSince(Instant start) throws IOException {
        for (Path file : writtenSince(start)) {
            if (ReportFile.isOne(file) && !ReportFile.read(file).classNames().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The first attempt's files, apart from those of other executions and earlier builds. */
    private List<Path> writtenSince(Instant start) throws IOException {
        Set<Path> folders = new LinkedHashSet<>();
        IntStream.rangeClosed(1, MOST_FORKS)
                .mapToObj(this::ofFork)
                .forEach(folder -> folders.addAll(List.of(folder, folder.resolve("junitreports"))));
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            files.addAll(filesIn(folder));
        }
        files.removeIf(file -> file.toFile().lastModified() < start.toEpochMilli());
        return files;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Leaves each class once, with its final result, and returns what the reports now add up to. */
    List<ClassReport> settle(Books books, Instant start, int attempts) throws IOException {
        Owners owners = new Owners(books);
        for (Path file : writtenSince(start)) {
            boolean isTestNgs = file.getFileName().toString().matches("testng-(results|failed)\\.xml")
                    || file.resolveSibling("").endsWith("junitreports");
            if (isTestNgs) {
                moveAside(file, folderOf(1).resolve("testng"));
            } else if (ReportFile.isOne(file) && !stands(ReportFile.read(file), 0, owners)) {
                moveAside(file, folderOf(1));
            } else {
                standing.add(file);
            }
        }
        for (int attempt = 2; attempt <= attempts; attempt++) {
            for (Path file : filesIn(folderOf(attempt))) {
                if (ReportFile.isOne(file) && stands(ReportFile.read(file), attempt - 1, owners)) {
                    moveIn(file, attempt);
                }
            }
        }
        List<ClassReport> all = reportsOf(books);
        for (ClassReport report : all) {
            if (!shown.contains(report.name())) {
                report.write(
                        claim("TEST-" + report.name() + assignment.options().reportSuffix() + ".xml", attempts));
            }
        }
        hideFromReportReaders();
        Files.write(archive().resolve(MADE), made);
        return all;
    }

    private List<ClassReport> reportsOf(Books books) {
        List<ClassReport> all = new ArrayList<>();
        books.classes().stream()
                .filter(outcome -> outcome.status() != Status.WITHOUT_TESTS)
                .forEach(outcome -> all.add(new ClassReport(outcome)));
        List<TestResult> strays = new ArrayList<>(books.strays());
        books.unexplainedLoss()
                .ifPresent(loss -> strays.add(new TestResult(
                        "did not finish", TestResult.Kind.ERROR, 0, "The execution did not finish: " + loss)));
        if (!strays.isEmpty()) {
            all.add(new ClassReport(assignment.name(), strays));
        }
        return all;
    }

    private boolean stands(ReportFile file, int attempt, Owners owners) {
        List<ClassOutcome> classes = owners.of(file);
        boolean stands = !classes.isEmpty()
                && classes.stream().allMatch(outcome -> outcome.attempt() == attempt && outcome.finished());
        if (stands) {
            classes.forEach(outcome -> shown.add(outcome.name()));
        }
        return stands;
    }

    private void moveAside(Path report, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path file : withCompanions(report)) {
            Files.move(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void moveIn(Path report, int attempt) throws IOException {
        for (Path file : withCompanions(report)) {
            Files.move(file, claim(file.getFileName().toString(), attempt), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** A report, its plain-text twin and the tests' output. */
    private static List<Path> withCompanions(Path report) {
        String stem = report.getFileName().toString().replaceAll("^TEST-|\\.xml$", "");
        return Stream.of(report, report.resolveSibling(stem + ".txt"), report.resolveSibling(stem + "-output.txt"))
                .filter(Files::exists)
                .toList();
    }

    /** A place in the usual folder. TestNG gives the reports of all attempts one name. */
    private Path claim(String name, int attempt) {
        Path file = usual.resolve(name);
        if (standing.contains(file) && Files.exists(file)) {
            file = usual.resolve(name.replaceFirst("\\.\\w+$", "-attempt" + attempt + "$0"));
        }
        standing.add(file);
        made.add(file.getFileName().toString());
        return file;
    }

    private void hideFromReportReaders() throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(archive()))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".xml")).toList()) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".txt"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
