package dev.scope.maven.execution.supervisor;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * One of Surefire's or TestNG's XML reports.
 *
 * @param suite the name of its test suite
 * @param basedir the folder of the module whose fork it reports on, or empty if it does not say
 * @param classNames the classes of its test cases; none if the file is unreadable
 */
record ReportFile(Path path, String suite, String basedir, Set<String> classNames) {
    private static final int CHUNK = 8_192;

    static boolean isReport(Path file) {
        return file.getFileName().toString().matches("TEST-.*\\.xml");
    }

    /** Reads a report as a stream, since the file holds all that the tests printed. */
    static ReportFile read(Path path) throws IOException {
        StringBuilder suite = new StringBuilder();
        StringBuilder basedir = new StringBuilder();
        Set<String> classNames = new HashSet<>();
        try {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("jdk.xml.cdataChunkSize", CHUNK);
            parser.parse(path.toFile(), new DefaultHandler() {
                @Override
                public void startElement(String uri, String localName, String element, Attributes attributes) {
                    String name = String.valueOf(attributes.getValue("name"));
                    switch (element) {
                        case "testsuite" -> suite.append(name);
                        case "property" -> basedir.append(name.equals("basedir") ? attributes.getValue("value") : "");
                        case "testcase" -> classNames.add(String.valueOf(attributes.getValue("classname")));
                        case "class" -> classNames.add(name);
                        default -> {}
                    }
                }

                /** Keeps the parser from fetching the DTD that TestNG's list of failed tests names. */
                @Override
                public InputSource resolveEntity(String publicId, String systemId) {
                    return new InputSource(Reader.nullReader());
                }
            });
        } catch (ParserConfigurationException | SAXException | FileNotFoundException e) {
            // A crash cut the file short, or another module is writing or moving it.
            classNames.clear();
        }
        return new ReportFile(path, suite.toString(), basedir.toString(), classNames);
    }

    /**
     * Returns whether the report comes from a module. Several modules can share a report folder.
     *
     * @param names all names under which reports may show the module's tests
     */
    boolean isOf(Path module, Set<String> names) {
        return basedir.equals(module.toString())
                || Stream.concat(classNames.stream(), Stream.of(suite)).anyMatch(names::contains);
    }
}
