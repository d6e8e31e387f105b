package dev.scope.it.harness;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JVM that runs one build after another, as mvnd does, with Scope loaded. It ends with the JVM of these tests. */
final class Daemon {
    /** The daemon knows the private methods of Maven 3 only. */
    private static final boolean AVAILABLE =
            Maven.TUNED && System.getProperty("it.mavenVersion", "").startsWith("3.");

    /** Matches the arguments that a daemon can take. Any other option may act on the JVM. */
    private static final Pattern ARGUMENT =
            Pattern.compile("[^-].*|-(B|ntp|N|o|fae|pl|am|[PTs].*)|-D(?!maven\\.ext\\.|(java|user|file|org)\\.).*");

    /** Matches the variables that the launcher, the JVM or JGit reads only once, at its start. */
    private static final Pattern START_VARIABLE = Pattern.compile("LANG|HOME|(LC|_?JAVA|JDK|MAVEN|XDG|GIT)_.*");

    private static final Pattern END = Pattern.compile(DaemonMain.END + "(\\d+)\\R");
    private static final Deque<Daemon> IDLE = new ConcurrentLinkedDeque<>();

    private final Command jvm;
    private final InputStream log;

    private Daemon() throws IOException {
        Path home = Maven.CURRENT.home();
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-Xms256m",
                "-XX:ReservedCodeCacheSize=200m",
                // The projects share their coordinates, so one would get the parent POM of another.
                "-Dmaven.defaultProjectBuilder.disableGlobalModelCache=true",
                "-Dmaven.home=" + home,
                Maven.repositoryOption(),
                "-cp",
                home.resolve("boot") + "/*" + File.pathSeparator + Maven.TOP.resolve("it/target/test-classes"),
                DaemonMain.class.getName()));
        // The working folder is empty, so that a relative path finds nothing there.
        Path empty = Files.createTempDirectory(Files.createDirectories(Maven.TOP.resolve("it/target/daemons")), "");
        jvm = Command.start(empty, Maven.environment(), command);
        log = Files.newInputStream(jvm.log());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            jvm.kill();
            jvm.finish();
        }));
    }

    /** Whether a build with these variables and arguments does the same in a JVM that has already started. */
    static boolean suits(Map<String, String> environment, List<String> arguments) {
        return AVAILABLE
                && arguments.stream().allMatch(ARGUMENT.asMatchPredicate())
                && environment.keySet().stream()
                        .filter(START_VARIABLE.asMatchPredicate())
                        .allMatch(name ->
                                environment.get(name).equals(Maven.environment().get(name)));
    }

    static Command.Result run(Path folder, Map<String, String> environment, List<String> arguments) {
        // The mvn script leaves these so, and the gate compares the options of one build with another's.
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("MAVEN_OPTS", " " + environment.get("MAVEN_OPTS"));
        variables.put("PWD", folder.toString());
        try {
            Daemon idle = IDLE.poll();
            Daemon daemon = idle == null ? new Daemon() : idle;
            Command.Result result =
                    daemon.build(new DaemonMain.Request(folder.toRealPath().toString(), variables, arguments));
            IDLE.push(daemon);
            return result;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private Command.Result build(DaemonMain.Request request) throws IOException, InterruptedException {
        ObjectOutputStream requests = new ObjectOutputStream(jvm.process().getOutputStream());
        requests.writeObject(request);
        requests.flush();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Instant deadline = Instant.now().plus(Command.TIMEOUT);
        while (jvm.process().isAlive() && Instant.now().isBefore(deadline)) {
            Thread.sleep(20);
            if (log.transferTo(bytes) > 0) {
                String output = bytes.toString();
                Matcher end = END.matcher(output);
                if (end.find()) {
                    return new Command.Result(Integer.parseInt(end.group(1)), output.substring(0, end.start()));
                }
            }
        }
        jvm.kill();
        log.transferTo(bytes);
        throw new AssertionError("The daemon did not finish the build:\n" + bytes);
    }
}
