package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.Attempt;
import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.TestResult;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.protocol.TestOutcome;
import dev.scope.maven.execution.surefire.ClassReport;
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
 * Keeps an execution's report folder in line with its final results. The first attempt writes there as usual, and later
 * attempts write to folders of their own. A report stays or moves in only if every result in it is final; the other
 * classes get a report made from the ledger. The files of other modules that share the folder are left alone.
 */
final class ReportFolder {
    private static final Pattern FORK_NUMBER = Pattern.compile("\\$\\{surefire\\.(fork|thread)Number}");
    private static final int MOST_FORKS = 256;
    private static final String ADDED_FILES = "made-by-scope.txt";

    private final SupervisionRequest request;
    private final Path reportsFolder;
    private final Set<String> shown = new HashSet<>();
    private final Set<Path> finalReports = new HashSet<>();
    private final List<String> addedFiles = new ArrayList<>();

    ReportFolder(SupervisionRequest request) {
        this.request = request;
        this.reportsFolder = ofFork(1);
    }

    private Path ofFork(int number) {
        return Path.of(
                FORK_NUMBER.matcher(request.options().reports().toString()).replaceAll(String.valueOf(number)));
    }

    Path archive() {
        return reportsFolder.resolve("scope-attempts").resolve(uniqueName());
    }

    private String uniqueName() {
        return request.execution().module().replaceAll("[^\\p{L}\\p{N}._-]", "_") + "."
                + request.execution().name();
    }

    Path folderOf(int attempt) {
        return archive().resolve(String.valueOf(attempt));
    }

    /**
     * Deletes the reports that an earlier build left when it recovered from a lost fork or a timeout, as Surefire would
     * not overwrite all of them.
     */
    void deleteEarlierRecovery() throws IOException {
        if (Files.exists(archive().resolve(ADDED_FILES))) {
            for (String name : Files.readAllLines(archive().resolve(ADDED_FILES))) {
                Files.deleteIfExists(reportsFolder.resolve(Path.of(name).getFileName()));
            }
        }
        OutputFolder.delete(archive());
    }

    boolean anyWrittenSince(Instant start) throws IOException {
        return !ownSince(start, Set.copyOf(request.classes())).isEmpty();
    }

    boolean anyTestsSince(Instant start) throws IOException {
        return ownSince(start, Set.copyOf(request.classes())).stream()
                .anyMatch(report -> !report.classNames().isEmpty());
    }

    /** Returns the XML reports that the first attempt wrote, given the names under which they may show its tests. */
    private List<ReportFile> ownSince(Instant start, Set<String> names) throws IOException {
        List<ReportFile> own = new ArrayList<>();
        for (Path file : writtenSince(start)) {
            if (ReportFile.isReport(file) || isTestNgs(file)) {
                ReportFile report = ReportFile.read(file);
                if (report.isOf(request.options().basedir(), names)) {
                    own.add(report);
                }
            }
        }
        return own;
    }

    private static boolean isTestNgs(Path file) {
        return file.getFileName().toString().matches("testng-(results|failed)\\.xml")
                || file.resolveSibling("").endsWith("junitreports");
    }

    /** Returns the files that any module has written since a moment, which leaves out those of earlier builds. */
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

    /**
     * Rearranges the folder so that each class is reported once, with its final result. Returns the reports that the
     * folder then stands for, to be counted.
     */
    List<ClassReport> keepFinalReports(ExecutionResults results, Instant start, List<Attempt> attempts)
            throws IOException {
        ReportOwners owners = new ReportOwners(results);
        for (ReportFile report : ownSince(start, attempts.get(0).names())) {
            if (isTestNgs(report.path())) {
                moveAside(report.path(), folderOf(1).resolve("testng"));
            } else if (!isFinal(report, 0, owners)) {
                moveAside(report.path(), folderOf(1));
            }
        }
        finalReports.addAll(writtenSince(start));
        for (int attempt = 2; attempt <= attempts.size(); attempt++) {
            for (Path file : filesIn(folderOf(attempt))) {
                if (ReportFile.isReport(file) && isFinal(ReportFile.read(file), attempt - 1, owners)) {
                    moveIn(file, attempt);
                }
            }
        }
        List<ClassReport> all = reportsOf(results);
        for (ClassReport report : all) {
            if (!shown.contains(report.name())) {
                report.write(
                        reserve("TEST-" + report.name() + request.options().reportSuffix() + ".xml", attempts.size()));
            }
        }
        hideFromReportReaders();
        Files.write(archive().resolve(ADDED_FILES), addedFiles);
        return all;
    }

    private List<ClassReport> reportsOf(ExecutionResults results) {
        List<ClassReport> all = new ArrayList<>();
        results.classes().stream()
                .filter(result -> result.outcome() != Outcome.WITHOUT_TESTS)
                .forEach(result -> all.add(new ClassReport(result)));
        List<TestResult> failuresOutsideClasses = new ArrayList<>(results.failuresOutsideClasses());
        results.unexplainedLoss()
                .ifPresent(loss -> failuresOutsideClasses.add(new TestResult(
                        "did not finish", TestOutcome.ERROR, 0, "The execution did not finish: " + loss)));
        if (!failuresOutsideClasses.isEmpty()) {
            all.add(new ClassReport(uniqueName(), failuresOutsideClasses));
        }
        return all;
    }

    private boolean isFinal(ReportFile file, int attempt, ReportOwners owners) {
        List<ClassResult> classes = owners.of(file);
        boolean allFinal = !classes.isEmpty()
                && classes.stream().allMatch(result -> result.finalAttemptIndex() == attempt && result.finished());
        if (allFinal) {
            classes.forEach(result -> shown.add(result.name()));
        }
        return allFinal;
    }

    private void moveAside(Path report, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path file : withCompanions(report)) {
            Files.move(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void moveIn(Path report, int attempt) throws IOException {
        for (Path file : withCompanions(report)) {
            Files.move(file, reserve(file.getFileName().toString(), attempt), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Returns a report with its plain-text version and the file of the tests' output, as far as they exist. */
    private static List<Path> withCompanions(Path report) {
        String stem = report.getFileName().toString().replaceAll("^TEST-|\\.xml$", "");
        return Stream.of(report, report.resolveSibling(stem + ".txt"), report.resolveSibling(stem + "-output.txt"))
                .filter(Files::exists)
                .toList();
    }

    /**
     * Reserves a path in the usual report folder. A name that is taken gets the attempt's number, as TestNG gives the
     * reports of all attempts one name.
     */
    private Path reserve(String name, int attempt) {
        Path file = reportsFolder.resolve(name);
        if (finalReports.contains(file) && Files.exists(file)) {
            file = reportsFolder.resolve(name.replaceFirst("\\.\\w+$", "-attempt" + attempt + "$0"));
        }
        finalReports.add(file);
        addedFiles.add(file.getFileName().toString());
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
