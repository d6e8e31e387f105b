package dev.scope.maven.execution.supervisor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * One of Surefire's XML reports.
 *
 * @param suite the name of its test suite
 * @param classNames the classes of its test cases; none if a crash left the file unreadable
 */
record ReportFile(Path path, String suite, Set<String> classNames) {
    private static final int CHUNK = 8_192;

    static boolean isReport(Path file) {
        return file.getFileName().toString().matches("TEST-.*\\.xml");
    }

    /** Reads a report as a stream, since the file holds all that the tests printed. */
    static ReportFile read(Path path) throws IOException {
        StringBuilder suite = new StringBuilder();
        Set<String> classNames = new HashSet<>();
        try {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("jdk.xml.cdataChunkSize", CHUNK);
            parser.parse(path.toFile(), new DefaultHandler() {
                @Override
                public void startElement(String uri, String localName, String element, Attributes attributes) {
                    if (element.equals("testsuite")) {
                        suite.append(attributes.getValue("name"));
                    } else if (element.equals("testcase")) {
                        classNames.add(String.valueOf(attributes.getValue("classname")));
                    }
                }
            });
        } catch (ParserConfigurationException | SAXException e) {
            classNames.clear();
        }
        return new ReportFile(path, suite.toString(), classNames);
    }
}
