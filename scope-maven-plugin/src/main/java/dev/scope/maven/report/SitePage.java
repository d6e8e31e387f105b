package dev.scope.maven.report;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Page;
import dev.scope.internal.report.html.Table;
import dev.scope.internal.support.text.Escape;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.doxia.sink.Sink;

/** Renders a page in a Maven site's skin. It calls only what both Doxia 1 and Doxia 2 have. */
public record SitePage(Sink sink) {
    private static final Pattern LONG_WORD = Pattern.compile("\\S{20}");

    public void render(Page page) {
        sink.head();
        sink.title();
        text(page.title());
        sink.title_();
        sink.head_();
        sink.body();
        sink.section1();
        sink.sectionTitle1();
        if (page.summary().level() == Summary.Level.FAILURE) {
            sink.rawText(
                    "<span style=\"color:#c0262d\">" + Escape.xml(page.summary().headline()) + "</span>");
        } else {
            text(page.summary().headline());
        }
        sink.sectionTitle1_();
        paragraph(page.heading());
        summary(page.summary());
        page.sections().forEach(this::section);
        sink.section1_();
        sink.body_();
        sink.flush();
    }

    private void summary(Summary summary) {
        startTable();
        for (Summary.Row row : summary.rows()) {
            sink.tableRow();
            heading(row.label());
            sink.tableCell();
            for (String line : row.lines()) {
                text(line);
                sink.lineBreak();
            }
            Page.meaningOf(row).ifPresent(meaning -> {
                sink.italic();
                text(meaning);
                sink.italic_();
            });
            sink.tableCell_();
            sink.tableRow_();
        }
        endTable();
    }

    private void section(Page.Section section) {
        sink.section2();
        sink.sectionTitle2();
        anchor(section.anchor());
        text(section.title());
        sink.sectionTitle2_();
        if (!section.introduction().isEmpty()) {
            paragraph(section.introduction());
        }
        if (section.content() instanceof Table table) {
            table(table);
        } else if (section.content() instanceof Page.Drawing chart) {
            sink.rawText(chart.html());
        }
        sink.section2_();
    }

    private void table(Table table) {
        startTable();
        sink.tableRow();
        table.columns().forEach(column -> heading(column.heading()));
        sink.tableRow_();
        for (List<Table.Cell> row : table.rows()) {
            sink.tableRow();
            row.forEach(this::cell);
            sink.tableRow_();
        }
        endTable();
    }

    private void cell(Table.Cell cell) {
        sink.tableCell();
        anchor(cell.anchor());
        // A long name has no place to break, and would push the last columns out of the skin's page.
        boolean hasLongWord = cell.parts().stream()
                .anyMatch(part -> LONG_WORD.matcher(part.text()).find());
        sink.rawText(hasLongWord ? "<span style=\"overflow-wrap:anywhere\">" : "");
        for (Table.Part part : cell.parts()) {
            if (!part.target().isEmpty()) {
                sink.link("#" + part.target());
                text(part.text());
                sink.link_();
            } else if (cell.tone() == Table.Tone.BAD) {
                sink.bold();
                text(part.text());
                sink.bold_();
            } else {
                text(cell.number().isPresent() ? part.text().replace(' ', '\u00a0') : part.text());
            }
        }
        sink.rawText(hasLongWord ? "</span>" : "");
        sink.tableCell_();
    }

    private void anchor(String name) {
        if (!name.isEmpty()) {
            sink.anchor(name);
            sink.anchor_();
        }
    }

    private void paragraph(String text) {
        sink.paragraph();
        text(text);
        sink.paragraph_();
    }

    private void startTable() {
        sink.table();
        sink.tableRows(new int[] {Sink.JUSTIFY_LEFT}, false);
    }

    private void endTable() {
        sink.tableRows_();
        sink.table_();
    }

    private void heading(String heading) {
        sink.tableHeaderCell();
        text(heading);
        sink.tableHeaderCell_();
    }

    private void text(String text) {
        sink.text(Escape.oneLine(text));
    }
}
