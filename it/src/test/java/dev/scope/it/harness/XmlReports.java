package dev.scope.it.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads Surefire's XML reports as a CI system does. */
public final class XmlReports {
    private XmlReports() {}

    public static List<String> casesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            List<String> cases = new ArrayList<>();
            for (Path file : files.filter(path -> path.getFileName().toString().matches("TEST-.*\\.xml"))
                    .toList()) {
                NodeList found = DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(file.toFile())
                        .getElementsByTagName("testcase");
                for (int i = 0; i < found.getLength(); i++) {
                    Element test = (Element) found.item(i);
                    String result = Stream.of("failure", "error", "skipped")
                            .filter(tag -> test.getElementsByTagName(tag).getLength() > 0)
                            .findFirst()
                            .orElse("passed");
                    cases.add(test.getAttribute("classname").replace("shop.", "") + " " + result);
                }
            }
            return cases;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
