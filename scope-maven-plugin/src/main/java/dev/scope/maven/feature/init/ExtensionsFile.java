package dev.scope.maven.feature.init;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.ScopeVersion;
import dev.scope.maven.project.settings.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A project's list of core extensions. */
record ExtensionsFile(Path file) {
    static final String PATH = ".mvn/extensions.xml";

    private static final String END = "</extensions>";

    boolean hasScope() throws IOException, UsageException {
        return Files.exists(file) && hasScope(Files.readAllBytes(file));
    }

    /** Adds Scope's entry. It is inserted as text, so that every other byte stays. */
    void addScope() throws IOException, UsageException {
        String text = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "<extensions>\n" + END + "\n";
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
    }

    /** The JDK parses the file, as Maven 3.9 hides its own parser from plugins. */
    private static boolean hasScope(byte[] xml) throws IOException, UsageException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            NodeList artifacts = parser.parse(new ByteArrayInputStream(xml)).getElementsByTagName("artifactId");
            return IntStream.range(0, artifacts.getLength())
                    .anyMatch(i -> artifacts.item(i).getTextContent().strip().equals(ScopeJar.ARTIFACT_ID));
        } catch (SAXException | ParserConfigurationException e) {
            throw new UsageException(PATH + " is not well-formed: " + e.getMessage());
        }
    }
}
