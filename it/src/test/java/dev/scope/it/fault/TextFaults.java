package dev.scope.it.fault;

import dev.scope.it.fault.Fault.Kind;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The faults that a pattern can place: in method bodies, resources, manifests and POMs. */
record TextFaults(TrackedText files, Path localRepository) {
    static final String THROW = "if (Boolean.TRUE) { throw new Error(); }";

    private static final String RESOURCE = "(.*/)?src/(main|test)/resources/(?!.*\\.MF).*";
    private static final String MANIFEST = ".*\\.MF";
    private static final String POM = "(?!(.*/)?src/)(.*/)?pom\\.xml";
    private static final String NO_FOLDER = "<directory>none</directory>";
    private static final String RETURN = "(?m)(?<=^\\s{1,16})(?=return )";
    private static final String CONSTANT = "(?<=static final int \\w{1,40} = )(?=\\d)";
    private static final String DEPENDENCY = "<dependency>(?:[^<]++|<(?!/dependency>))*+</dependency>";
    private static final Pattern COORDINATES =
            Pattern.compile("<groupId>(.+?)</groupId>\\s*<artifactId>(.+?)</artifactId>(\\s*<version>.*?</version>)?");

    /** Each match of the pattern in the files with such paths is a place for the replacement. */
    private record Rule(Kind kind, String paths, String what, String pattern, String replacement) {}

    private static final List<Rule> RULES = List.of(
            new Rule(Kind.CODE, JavaType.MAIN, "throw", RETURN, THROW + " "),
            new Rule(Kind.CODE, JavaType.MAIN, "raise a constant", CONSTANT, "1 + "),
            new Rule(Kind.HELPER, JavaType.HELPER, "throw", RETURN, THROW + " "),
            new Rule(Kind.HELPER, JavaType.HELPER, "raise a constant", CONSTANT, "1 + "),
            new Rule(Kind.RESOURCE, RESOURCE, "garble", "(?s)\\A.+", "<[("),
            new Rule(Kind.RESOURCE, RESOURCE, "drop the last line", "(?m)^.++\\s*+\\z", ""),
            new Rule(Kind.MANIFEST, MANIFEST, "change an entry", "(?m)(?<=^[\\w-]{1,70}: )", "x"),
            new Rule(Kind.MANIFEST, MANIFEST, "drop an entry", "(?m)^[\\w-]+: .*\\R?", ""),
            new Rule(Kind.MANIFEST, POM, "drop the entries", "(?s)<(manifest(Entries|File)?)>.*?</\\1>", ""),
            new Rule(Kind.MANIFEST, POM, "change an entry", "(?<=<(mainClass|[A-Z]\\w{1,20}-[\\w-]{1,30})>)", "x"),
            new Rule(Kind.MANIFEST, ".*/module-info\\.java", "drop", "\\b(opens|uses|provides) [\\w.,\\s]+;", ""),
            new Rule(Kind.DEPENDENCY, POM, "remove", DEPENDENCY, ""),
            new Rule(Kind.DEPENDENCY, POM, "make provided", "(?<=<scope>)(compile|runtime)", "provided"),
            new Rule(
                    Kind.DEPENDENCY,
                    POM,
                    "exclude what it brings",
                    "(?<!</exclusions>\\s{0,40})(?=</dependency>)",
                    "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>"),
            new Rule(Kind.POM, POM, "change the encoding", "(?<=Encoding>)UTF-8", "ISO-8859-1"),
            new Rule(
                    Kind.POM,
                    POM,
                    "lose the resources",
                    "(?<=<build>)",
                    "<resources><resource>" + NO_FOLDER + "</resource></resources>"),
            new Rule(
                    Kind.POM,
                    POM,
                    "lose the test resources",
                    "(?=</build>)",
                    "<testResources><testResource>" + NO_FOLDER + "</testResource></testResources>"),
            new Rule(Kind.POM, POM, "change the locale", "(?=</properties>)", "<argLine>-Duser.language=tr</argLine>"));

    Stream<Fault> all() {
        return Stream.of(
                        RULES.stream().flatMap(this::apply),
                        files.paths(RESOURCE).flatMap(this::wholeResource),
                        files.paths(POM).flatMap(pom -> matches(pom, DEPENDENCY).flatMap(at -> otherVersions(pom, at))))
                .flatMap(faults -> faults);
    }

    private Stream<Fault> apply(Rule rule) {
        return files.paths(rule.paths())
                .flatMap(path -> matches(path, rule.pattern())
                        .map(at -> files.edit(
                                rule.kind(), path, rule.what(), new Span(at.start(), at.end()), rule.replacement())));
    }

    private Stream<MatchResult> matches(String path, String pattern) {
        return Pattern.compile(pattern).matcher(files.text(path)).results();
    }

    private Stream<Fault> wholeResource(String path) {
        Fault deletion = Fault.of(Kind.RESOURCE, path, "delete", () -> files.delete(path));
        String inFront = path.replace("src/main/", "src/test/");
        return files.text(inFront) != null
                ? Stream.of(deletion)
                : Stream.of(
                        deletion,
                        Fault.of(Kind.RESOURCE, path, "hide behind an empty file", () -> files.write(inFront, "")));
    }

    /** A dependency gets each version whose jar the local repository holds, as those are known to exist. */
    private Stream<Fault> otherVersions(String pom, MatchResult dependency) {
        Matcher named = COORDINATES.matcher(files.text(pom)).region(dependency.start(), dependency.end());
        if (!named.find()) {
            return Stream.empty();
        }
        String artifact = named.group(2);
        File[] versions = new File(localRepository.toFile(), named.group(1).replace('.', '/') + "/" + artifact)
                .listFiles(folder -> new File(folder, artifact + "-" + folder.getName() + ".jar").exists());
        Span span = new Span(named.end(2) + "</artifactId>".length(), named.end());
        return Stream.ofNullable(versions)
                .flatMap(Stream::of)
                .sorted()
                .map(folder -> "<version>" + folder.getName() + "</version>")
                .filter(version -> !dependency.group().contains(version))
                .map(version -> files.edit(Kind.DEPENDENCY, pom, "give " + artifact + " " + version, span, version));
    }
}
