package dev.scope.internal.report.html;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.support.files.Resources;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Escape;
import java.util.List;
import java.util.stream.IntStream;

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
        html.append("<header class=\"")
                .append(EnumCodes.of(page.summary().level()))
                .append("\">");
        element("p", "", page.heading());
        element("h1", "", page.summary().headline());
        html.append("<dl>");
        for (Summary.Row row : page.summary().rows()) {
            element("dt", "", row.label());
            row.lines().forEach(line -> element("dd", "", line));
            Page.meaningOf(row).ifPresent(meaning -> element("dd", attribute("class", "meaning"), meaning));
        }
        html.append("</dl></header>\n<main>\n");
        page.sections().forEach(this::section);
        html.append("</main></body></html>\n");
    }

    private void section(Page.Section section) {
        html.append("<section").append(attribute("id", section.anchor())).append('>');
        element("h2", "", section.title());
        if (!section.introduction().isEmpty()) {
            element("p", "", section.introduction());
        }
        if (section.content() instanceof Table table) {
            table(table);
        } else if (section.content() instanceof Page.Drawing chart) {
            html.append(chart.html());
        }
        html.append("</section>\n");
    }

    /**
     * Writes a table. Its headings also go into CSS variables, with which the style sheet labels each cell on a screen
     * that is too narrow for columns.
     */
    private void table(Table table) {
        String labels = IntStream.range(0, table.columns().size())
                .mapToObj(i ->
                        "--column" + (i + 1) + ":'" + table.columns().get(i).heading() + "'")
                .collect(joining(";"));
        html.append("<table").append(attribute("style", labels)).append("><thead><tr>");
        for (Table.Column column : table.columns()) {
            element(
                    "th",
                    " scope=\"col\" style=\"width:" + column.percent() + "%\""
                            + (column.choosable() ? " data-choosable" : ""),
                    column.heading());
        }
        html.append("</tr></thead><tbody>\n");
        for (List<Table.Cell> row : table.rows()) {
            html.append("<tr>");
            row.forEach(this::cell);
            html.append("</tr>\n");
        }
        html.append("</tbody></table>");
    }

    private void cell(Table.Cell cell) {
        html.append("<td")
                .append(attribute("id", cell.anchor()))
                .append(attribute("class", cell.tone() == Table.Tone.PLAIN ? "" : EnumCodes.of(cell.tone())))
                .append(attribute(
                        "data-number", cell.number().map(String::valueOf).orElse("")))
                .append('>');
        for (Table.Part part : cell.parts()) {
            if (part.target().isEmpty()) {
                html.append(Escape.xml(part.text()));
            } else {
                element(
                        "a",
                        attribute("href", "#" + part.target()) + attribute("data-choice", part.choice()),
                        part.text());
            }
        }
        html.append("</td>");
    }

    private static String attribute(String name, String value) {
        return value.isEmpty() ? "" : " " + name + "=\"" + Escape.xml(value) + "\"";
    }

    private void element(String name, String attributes, String text) {
        html.append('<').append(name).append(attributes).append('>');
        html.append(Escape.xml(text)).append("</").append(name).append('>');
    }
}
