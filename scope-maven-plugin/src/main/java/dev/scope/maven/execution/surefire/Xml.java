package dev.scope.maven.execution.surefire;

import dev.scope.internal.support.files.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Writes the XML files that stand in for Surefire's own. */
final class Xml {
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private Xml() {}

    static Xpp3Dom child(Xpp3Dom parent, String name, Object text) {
        Xpp3Dom child = new Xpp3Dom(name);
        if (!text.toString().isEmpty()) {
            child.setValue(legal(text));
        }
        parent.addChild(child);
        return child;
    }

    /**
     * Returns the text with a question mark for each character that XML cannot hold even escaped, such as most control
     * characters.
     */
    static String legal(Object text) {
        return ILLEGAL.matcher(text.toString()).replaceAll("?");
    }

    static void write(Xpp3Dom root, Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        OutputFolder.writeAtomically(file, root + "\n");
    }
}
