package dev.scope.maven.footprint;

import dev.scope.internal.footprint.coverage.JacocoFile;
import dev.scope.internal.support.files.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/**
 * The options of a test JVM. The JVM reads some of the files that they name before the recorder starts.
 *
 * @param variables the JVM's environment, which can add options
 * @param folder the JVM's working folder
 */
record JvmOptions(String argLine, Map<String, String> variables, Path folder) {
    private static final List<String> BEFORE_THE_COMMAND = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS");
    private static final String AFTER_THE_COMMAND = "_JAVA_OPTIONS";
    private static final String AGENT = "-javaagent:";

    /** Matches the options that name the JVM's output, and the properties that only code after the recorder reads. */
    private static final Pattern NO_EARLY_INPUT =
            Pattern.compile("-Xlog.*|-XX:(HeapDumpPath|ErrorFile|LogFile|StartFlightRecording).*"
                    + "|-D(?!(java|javax|jdk|sun|com\\.sun)\\.).*");

    /** Splits an option into the words that may be paths. A colon is a separator, unless it follows a drive letter. */
    private static final Pattern SEPARATOR = Pattern.compile("^@|[=,;]|(?<!\\b[A-Za-z]):|:(?![/\\\\])");

    /** Returns the variable that starts an agent before any in the command, and so before the recorder. */
    Optional<String> variableWithAnAgent() {
        return BEFORE_THE_COMMAND.stream()
                .filter(name -> variables.getOrDefault(name, "").contains(AGENT))
                .findFirst();
    }

    /** Returns the file to which the options have JaCoCo's agent write, if they do. */
    Optional<JacocoFile> jacocoFile() {
        try {
            return Stream.of(words(argLine))
                    .flatMap(option -> JacocoFile.namedBy(option, folder).stream())
                    .findFirst();
        } catch (IOException unbalancedQuotes) {
            return Optional.empty();
        }
    }

    /** Returns a digest of the files that the options name, such as a security policy or an agent's jar. */
    String digestOfFiles() throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (String name : BEFORE_THE_COMMAND) {
            addFiles(variables.getOrDefault(name, ""), files);
        }
        addFiles(argLine, files);
        addFiles(variables.getOrDefault(AFTER_THE_COMMAND, ""), files);
        List<String> digests = new ArrayList<>();
        for (Path file : files) {
            digests.add(Digest.ofFile(file));
        }
        return Digest.of(digests);
    }

    private void addFiles(String options, Set<Path> files) throws IOException {
        for (String option : words(options)) {
            for (File named : pathsIn(option)) {
                if (named.isFile() && files.add(named.toPath()) && option.matches("(@|-XX:VMOptionsFile=).*")) {
                    String more = Files.readString(named.toPath(), StandardCharsets.ISO_8859_1);
                    addFiles(more.replaceAll("(?m)^\\s*#.*", ""), files);
                } else if (named.isDirectory() && option.startsWith("-Xbootclasspath")) {
                    try (Stream<Path> tree = Files.walk(named.toPath())) {
                        tree.filter(Files::isRegularFile).sorted().forEach(files::add);
                    }
                }
            }
        }
    }

    /**
     * Returns the paths that an option may name. Of an agent only the jar counts, as the recorder sees which files the
     * agent reads.
     */
    private List<File> pathsIn(String option) {
        if (NO_EARLY_INPUT.matcher(option).matches()) {
            return List.of();
        }
        return SEPARATOR
                .splitAsStream(option.startsWith(AGENT) ? option.replaceFirst("=.*", "") : option)
                .filter(word -> !word.isEmpty())
                .map(word -> new File(word).isAbsolute() ? new File(word) : new File(folder.toFile(), word))
                .toList();
    }

    private static String[] words(String options) throws IOException {
        try {
            return CommandLineUtils.translateCommandline(options.replaceAll("\\s", " "));
        } catch (Exception unbalancedQuotes) {
            throw new IOException(unbalancedQuotes);
        }
    }
}
