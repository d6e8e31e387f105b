package dev.scope.internal.report.html;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.support.text.Escape;
import java.util.List;

/** Shares from 0 to 100%, side by side, with a caption under each end. */
public record ColumnChart(List<Column> columns, String start, String end) implements Page.Drawing {
    /** One share, and the text that describes it. */
    public record Column(String label, long percent) {}

    @Override
    public boolean isEmpty() {
        return columns.isEmpty();
    }

    @Override
    public String html() {
        String bars = columns.stream().map(ColumnChart::htmlOf).collect(joining());
        return """
                <div class="chart"><div>100%%</div>
                <div role="list" style="display:flex;height:8em;background:#8881;border-bottom:1px solid #888">%s</div>
                <div style="display:flex;justify-content:space-between"><span>%s</span><span>%s</span></div></div>
                """.formatted(bars, Escape.xml(start), Escape.xml(end));
    }

    private static String htmlOf(Column column) {
        return "<div role=\"listitem\" title=\"" + Escape.xml(column.label)
                + "\" style=\"flex:1;display:flex;align-items:end;justify-content:center\"><span style=\"width:80%;height:"
                + column.percent + "%;background:" + Chart.SOLID + "\"></span></div>";
    }
}
