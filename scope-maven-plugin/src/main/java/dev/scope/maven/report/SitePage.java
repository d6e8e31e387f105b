package dev.scope.maven.report;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Chart;
import dev.scope.internal.report.html.Page;
import dev.scope.internal.report.html.Table;
import dev.scope.internal.support.text.Escape;
import java.util.List;
import org.apache.maven.doxia.sink.Sink;

/** Renders a page in a Maven site's skin. It calls only what both Doxia 1 and Doxia 2 have. */
public record SitePage(Sink sink) {
    public void render(Page page) {
        sink.head();
        sink.title();
        text(page.title());
        sink.title_();
        sink.head_();
        sink.body();
        sink.section1();
        sink.sectionTitle1();
        text(page.summary().headline());
        sink.sectionTitle1_();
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
            sink.tableCell_();
            sink.tableRow_();
        }
        endTable();
    }

    private void section(Page.Section section) {
        sink.section2();
        sink.sectionTitle2();
        text(section.title());
        sink.sectionTitle2_();
        if (!section.introduction().isEmpty()) {
            sink.paragraph();
            text(section.introduction());
            sink.paragraph_();
        }
        if (section.content() instanceof Table table) {
            table(table);
        } else if (section.content() instanceof Chart chart) {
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
            for (Table.Cell cell : row) {
                sink.tableCell();
                if (cell.tone() == Table.Tone.BAD) {
                    sink.bold();
                    text(cell.text());
                    sink.bold_();
                } else {
                    text(cell.number().isPresent() ? cell.text().replace(' ', '\u00a0') : cell.text());
                }
                sink.tableCell_();
            }
            sink.tableRow_();
        }
        endTable();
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
