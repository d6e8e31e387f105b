package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the lines of JaCoCo's XML report. */
public final class JacocoReport {
    private static final Pattern PART = Pattern.compile(
            "<(package|sourcefile) name=\"([^\"]*)\"|<line nr=\"(\\d+)\" mi=\"\\d+\" ci=\"(\\d+)\" mb=\"\\d+\" cb=\"(\\d+)\"");

    /** How many instructions and branches of a line are covered. */
    public record Covered(int instructions, int branches) {
        public boolean exceeds(Covered other) {
            return instructions > other.instructions || branches > other.branches;
        }
    }

    private JacocoReport() {}

    /** Returns the lines by names such as "shop/Cart.java:7". */
    public static Map<String, Covered> linesIn(String xml) {
        Map<String, String> current = new HashMap<>();
        Map<String, Covered> lines = new TreeMap<>();
        PART.matcher(xml).results().forEach(part -> {
            if (part.group(1) != null) {
                current.put(part.group(1), part.group(2));
            } else {
                lines.put(
                        current.get("package") + "/" + current.get("sourcefile") + ":" + part.group(3),
                        new Covered(Integer.parseInt(part.group(4)), Integer.parseInt(part.group(5))));
            }
        });
        assertThat(lines).isNotEmpty();
        return lines;
    }
}
