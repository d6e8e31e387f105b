package dev.scope.maven.execution.surefire;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/**
 * The file from which {@code failsafe:verify} takes its verdict.
 *
 * @param failureMessage why a fork failed, or empty
 */
public record FailsafeSummary(
        long completed, long errors, long failures, long skipped, long flakes, String failureMessage, boolean timeout) {
    public static final FailsafeSummary EMPTY = new FailsafeSummary(0, 0, 0, 0, 0, "", false);

    private static final String FAILED = "255";
    private static final String NO_TESTS = "254";

    /** Reads a summary file, or returns {@link #EMPTY} if Failsafe wrote none. */
    public static FailsafeSummary read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return EMPTY;
        }
        try {
            Element root = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getDocumentElement();
            return new FailsafeSummary(
                    count(root, "completed"),
                    count(root, "errors"),
                    count(root, "failures"),
                    count(root, "skipped"),
                    count(root, "flakes"),
                    text(root, "failureMessage"),
                    Boolean.parseBoolean(root.getAttribute("timeout")));
        } catch (ParserConfigurationException | SAXException | NumberFormatException e) {
            throw new IOException(file + " is damaged", e);
        }
    }

    private static long count(Element root, String name) {
        return Long.parseLong("0" + text(root, name));
    }

    private static String text(Element root, String name) {
        Node element = root.getElementsByTagName(name).item(0);
        return element == null ? "" : element.getTextContent().strip();
    }

    public boolean failed() {
        return errors + failures > 0 || timeout || !failureMessage.isEmpty();
    }

    public FailsafeSummary plus(FailsafeSummary other) {
        return new FailsafeSummary(
                completed + other.completed,
                errors + other.errors,
                failures + other.failures,
                skipped + other.skipped,
                flakes + other.flakes,
                failureMessage.isEmpty() ? other.failureMessage : failureMessage,
                timeout || other.timeout);
    }

    public void write(Path file) throws IOException {
        Xpp3Dom root = new Xpp3Dom("failsafe-summary");
        if (failed() || completed == 0) {
            root.setAttribute("result", failed() ? FAILED : NO_TESTS);
        }
        root.setAttribute("timeout", String.valueOf(timeout));
        Xml.child(root, "completed", completed);
        Xml.child(root, "errors", errors);
        Xml.child(root, "failures", failures);
        Xml.child(root, "skipped", skipped);
        Xml.child(root, "flakes", flakes);
        Xml.child(root, "failureMessage", failureMessage);
        Xml.write(root, file);
    }
}
