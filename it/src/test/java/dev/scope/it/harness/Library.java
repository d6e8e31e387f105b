package dev.scope.it.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A file repository of small libraries, in a group that no other test shares. */
public final class Library {
    private final String group = "acme" + UUID.randomUUID().toString().replace("-", "");
    private final Path folder;
    private final Map<String, List<String>> versions = new HashMap<>();

    public Library(Path scratch) {
        this.folder = scratch.resolve("repository");
    }

    public String group() {
        return group;
    }

    /** Returns the element that lets a POM use this repository. */
    public String repository() {
        return "<repositories><repository><id>" + group + "</id><url>" + folder.toUri()
                + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases></repository></repositories>";
    }

    public String dependency(String artifact, String version) {
        return Pom.dependency(group, artifact, version, "");
    }

    /**
     * Publishes the class acme.Name, as the artifact "name". It has the given members and, unless they declare their
     * own, a method version().
     */
    public Library release(String name, String version, String members, String... dependencies) {
        String artifact = name.toLowerCase();
        String method = "public static String version() { return \"" + version + "\"; } ";
        try {
            Path classes = Files.createTempDirectory(Files.createDirectories(folder), "classes");
            Path source = Files.writeString(
                    classes.resolve(name + ".java"),
                    "package acme; public class " + name + " { " + (members.contains("version()") ? "" : method)
                            + members + " }");
            JdkTool.run("javac", "--release", "8", "-Xlint:-options", "-d", classes.toString(), source.toString());
            Files.createDirectories(file(artifact, version, "jar").getParent());
            JdkTool.run("jar", "cf", file(artifact, version, "jar").toString(), "-C", classes.toString(), "acme");
            Files.writeString(
                    file(artifact, version, "pom"),
                    "<project><modelVersion>4.0.0</modelVersion>" + Pom.coordinates(group, artifact, version)
                            + "<dependencies>" + String.join("", dependencies) + "</dependencies></project>");
            List<String> all = versions.computeIfAbsent(artifact, first -> new ArrayList<>());
            all.add(version);
            Files.writeString(
                    folder.resolve(group).resolve(artifact).resolve("maven-metadata.xml"),
                    "<metadata>" + Pom.coordinates(group, artifact, "") + "<versioning><versions><version>"
                            + String.join("</version><version>", all)
                            + "</version></versions></versioning></metadata>");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path file(String artifact, String version, String type) {
        return folder.resolve(String.join("/", group, artifact, version, artifact + "-" + version + "." + type));
    }
}
