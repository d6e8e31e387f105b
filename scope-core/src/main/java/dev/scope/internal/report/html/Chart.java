package dev.scope.internal.report.html;

import dev.scope.internal.support.text.Escape;
import java.util.List;
import java.util.Locale;

/** Horizontal bars on one scale. */
public record Chart(List<Bar> bars) implements Page.Content {
    /**
     * One bar.
     *
     * @param solid the length of its dark part
     * @param pale the length of the part that follows, which is an estimate
     */
    public record Bar(String label, long solid, long pale, String figure) {}

    @Override
    public boolean isEmpty() {
        return bars.isEmpty();
    }

    /** Returns the chart as HTML. The styles are inline, so that it looks the same in any Maven site's skin. */
    public String html() {
        long longest = Math.max(
                1, bars.stream().mapToLong(bar -> bar.solid + bar.pale).max().orElse(0));
        StringBuilder html = new StringBuilder("<div class=\"chart\" role=\"list\">\n");
        for (Bar bar : bars) {
            html.append("<div role=\"listitem\" style=\"margin:0 0 .55em\">")
                    .append(
                            "<div style=\"display:flex;justify-content:space-between;gap:1em\"><span style=\"overflow-wrap:anywhere\">")
                    .append(Escape.xml(bar.label))
                    .append("</span><span style=\"text-align:right;flex:none;max-width:55%\">")
                    .append(Escape.xml(bar.figure))
                    .append("</span></div><div style=\"display:flex;height:.55em;background:#8881\">")
                    .append(part(bar.solid, longest, "#3b7dd8"))
                    .append(part(bar.pale, longest, "#3b7dd855"))
                    .append("</div></div>\n");
        }
        return html.append("</div>\n").toString();
    }

    private static String part(long length, long longest, String colour) {
        return String.format(
                Locale.ROOT, "<span style=\"width:%.2f%%;background:%s\"></span>", 100.0 * length / longest, colour);
    }
}
