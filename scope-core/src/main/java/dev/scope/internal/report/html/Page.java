package dev.scope.internal.report.html;

import dev.scope.internal.report.console.Summary;
import java.util.List;

/**
 * The content of a report page, with no markup in any of its texts. The HTML file and the Maven site both render it.
 */
public record Page(String title, Summary summary, List<Section> sections) {
    public Page {
        sections = sections.stream()
                .filter(section -> !section.content().isEmpty())
                .toList();
    }

    /** A titled table or chart. A section with empty content is not shown. */
    public record Section(String title, String introduction, Content content) {}

    /** What a section shows. */
    public sealed interface Content permits Table, Chart {
        boolean isEmpty();
    }
}
