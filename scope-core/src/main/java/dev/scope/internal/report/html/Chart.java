package dev.scope.internal.report.html;

import dev.scope.internal.support.text.Escape;
import java.util.List;
import java.util.Locale;

/** Horizontal bars on one scale. */
public record Chart(List<Bar> bars) implements Page.Drawing {
    static final String SOLID = "#3b7dd8";
    private static final String STRIPED = "repeating-linear-gradient(135deg," + SOLID + " 0 1px,transparent 1px 4px)";

    /**
     * One bar.
     *
     * @param solid the length of its measured part
     * @param striped the length of the part that follows, which is an estimated saving
     */
    public record Bar(String label, long solid, long striped, String figure) {}

    @Override
    public boolean isEmpty() {
        return bars.isEmpty();
    }

    @Override
    public String html() {
        long longest = Math.max(
                1, bars.stream().mapToLong(bar -> bar.solid + bar.striped).max().orElse(0));
        StringBuilder html = new StringBuilder();
        if (bars.stream().anyMatch(bar -> bar.striped > 0)) {
            html.append("<p class=\"legend\">" + key(SOLID, "Measured in this build")
                    + key(STRIPED, "Saved, by estimate") + "</p>");
        }
        html.append("<div class=\"chart\" role=\"list\">\n");
        for (Bar bar : bars) {
            html.append("<div role=\"listitem\" style=\"margin:0 0 .55em\">")
                    .append(
                            "<div style=\"display:flex;justify-content:space-between;gap:1em\"><span style=\"overflow-wrap:anywhere\">")
                    .append(Escape.xml(bar.label))
                    .append("</span><span style=\"text-align:right;flex:none;max-width:55%\">")
                    .append(Escape.xml(bar.figure))
                    .append("</span></div><div style=\"display:flex;height:.55em;background:#8881\">")
                    .append(part(bar.solid, longest, SOLID))
                    .append(part(bar.striped, longest, STRIPED))
                    .append("</div></div>\n");
        }
        return html.append("</div>\n").toString();
    }

    private static String key(String fill, String meaning) {
        return "<span style=\"display:inline-block;margin-right:1.2em\"><span style=\"display:inline-block;width:2em;"
                + "height:.7em;background:" + fill + "\"></span> " + meaning + "</span>";
    }

    private static String part(long length, long longest, String colour) {
        return String.format(
                Locale.ROOT, "<span style=\"width:%.2f%%;background:%s\"></span>", 100.0 * length / longest, colour);
    }
}
