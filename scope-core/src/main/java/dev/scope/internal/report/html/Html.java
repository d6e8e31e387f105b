package dev.scope.internal.report.html;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.support.files.Resources;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Escape;
import java.util.List;

/** Renders a page as one HTML file that makes no network request, and is readable without JavaScript. */
public final class Html {
    private final StringBuilder html = new StringBuilder();

    private Html() {}

    public static String of(Page page) {
        Html writer = new Html();
        writer.page(page);
        return writer.html.toString();
    }

    private void page(Page page) {
        html.append("""
                <!DOCTYPE html>
                <html lang="en"><head><meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
                style-src 'unsafe-inline'; script-src 'unsafe-inline'">
                <link rel="icon" href="data:,">
                """);
        element("title", "", page.title());
        html.append("<style>").append(Resources.text(Html.class, "page.css")).append("</style>\n");
        html.append("<script>").append(Resources.text(Html.class, "page.js")).append("</script>\n</head><body>\n");
        html.append(page.summary().warning() ? "<header class=\"warning\">" : "<header>");
        element("p", "", page.title());
        element("h1", "", page.summary().headline());
        html.append("<dl>");
        for (Summary.Row row : page.summary().rows()) {
            element("dt", "", row.label());
            row.lines().forEach(line -> element("dd", "", line));
        }
        html.append("</dl></header>\n<main>\n");
        page.sections().forEach(this::section);
        html.append("</main></body></html>\n");
    }

    private void section(Page.Section section) {
        html.append("<section>");
        element("h2", "", section.title());
        if (!section.introduction().isEmpty()) {
            element("p", "", section.introduction());
        }
        if (section.content() instanceof Table table) {
            table(table);
        } else if (section.content() instanceof Chart chart) {
            html.append(chart.html());
        }
        html.append("</section>\n");
    }

    private void table(Table table) {
        html.append(table.columns().size() > 3 ? "<div class=\"table wide\">" : "<div class=\"table\">")
                .append("<table><thead><tr>");
        for (Table.Column column : table.columns()) {
            element("th", " scope=\"col\" style=\"width:" + column.percent() + "%\"", column.heading());
        }
        html.append("</tr></thead><tbody>\n");
        for (List<Table.Cell> row : table.rows()) {
            html.append("<tr>");
            for (Table.Cell cell : row) {
                String tone = cell.tone() == Table.Tone.PLAIN ? "" : " class=\"" + EnumCodes.of(cell.tone()) + "\"";
                element(
                        "td",
                        tone
                                + cell.number()
                                        .map(number -> " data-number=\"" + number + "\"")
                                        .orElse(""),
                        cell.text());
            }
            html.append("</tr>\n");
        }
        html.append("</tbody></table></div>");
    }

    private void element(String name, String attributes, String text) {
        html.append('<').append(name).append(attributes).append('>');
        html.append(Escape.xml(text)).append("</").append(name).append('>');
    }
}
