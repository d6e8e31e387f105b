package dev.scope.maven.project.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** A project's list of core extensions. */
public record ExtensionsFile(Path file) {
    public static final String PATH = ".mvn/extensions.xml";

    private static final String END = "</extensions>";

    /**
     * Adds Scope's entry, and returns false if it was already there. The entry is inserted as text, so that every other
     * byte stays.
     */
    public boolean addScope() throws IOException, UsageException {
        String text = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "<extensions>\n" + END + "\n";
        if (Files.exists(file) && hasScope(text.getBytes(ISO_8859_1))) {
            return false;
        }
        String open = text.replaceFirst("<extensions([^<>]*)/>", "<extensions$1>\n" + END);
        int end = Math.max(0, open.lastIndexOf(END));
        String entry = """
                  <extension>
                    <groupId>dev.scope</groupId>
                    <artifactId>scope-maven-plugin</artifactId>
                    <version>%s</version>
                  </extension>
                """.formatted(ScopeVersion.get()).replace("\n", text.contains("\r\n") ? "\r\n" : "\n");
        byte[] edited = (open.substring(0, end) + entry + open.substring(end)).getBytes(ISO_8859_1);
        if (end == 0 || !hasScope(edited)) {
            throw new UsageException(
                    "Scope cannot add itself to " + PATH + ". Save it as UTF-8, or add the entry by hand.");
        }
        Files.createDirectories(file.resolveSibling(""));
        Files.write(file, edited);
        return true;
    }

    private static boolean hasScope(byte[] xml) throws IOException, UsageException {
        try {
            return Stream.of(Xpp3DomBuilder.build(new ByteArrayInputStream(xml), null)
                            .getChildren("extension"))
                    .flatMap(extension -> Stream.of(extension.getChildren("artifactId")))
                    .anyMatch(artifact -> "scope-maven-plugin".equals(artifact.getValue()));
        } catch (XmlPullParserException e) {
            throw new UsageException(PATH + " is not well-formed: " + e.getMessage());
        }
    }
}
