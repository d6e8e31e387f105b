package dev.scope.internal.report.html;

import dev.scope.internal.report.console.Summary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The content of a report page, with no markup in any of its texts. The HTML file and the Maven site both render it.
 *
 * @param name what kind of page it is, such as "Scope report"
 * @param origin the project, the commit and the date, or empty if they are not known
 */
public record Page(String name, String origin, Summary summary, List<Section> sections) {
    /** What the labels of a summary mean, where a label is a term of Scope's. */
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            Map.entry("Base", "The commit that this one was compared with."),
            Map.entry("Paths", "The files that made every test run."),
            Map.entry("Ran for", "The changes that selected tests. They are not causes of a failure."),
            Map.entry("Recorded", "A footprint lists what a test class used when it passed. Later builds skip by it."),
            Map.entry("Open", "These did something that Scope cannot follow, so their recordings never skip them."),
            Map.entry("Supplied", "These are compiled or packaged from source, as a module that is built needs them."),
            Map.entry("Checked", "A checked module runs only its checks of source text, such as a formatter's."),
            Map.entry("Omitted", "Not built, as no change has an effect there."),
            Map.entry("Recovered", "A recovered class lost its JVM or timed out, and then passed in a new JVM."),
            Map.entry("Dropped", "Goals left out of the modules that were not omitted."),
            Map.entry("Flaky", "A flaky class failed, and then passed when Surefire ran it again."),
            Map.entry("Forks", "A fork is a JVM that Surefire starts to run tests in."),
            Map.entry("Whole", "Scope cannot run only some classes of these."),
            Map.entry("Audit", "An audit runs every class, to see whether selecting would have hidden a failure."),
            Map.entry("Policy", "The file in which a project says what its tests depend on."));

    public Page {
        sections = sections.stream()
                .filter(section -> !section.content().isEmpty())
                .toList();
    }

    /** Returns the title for a browser's tab, which starts with the failure if there is one. */
    public String title() {
        return (summary.level() == Summary.Level.FAILURE ? "FAILED: " : "") + heading();
    }

    public String heading() {
        return origin.isEmpty() ? name : name + " of " + origin;
    }

    /** Returns a sentence that explains the label of a row, if it needs one. */
    public static Optional<String> meaningOf(Summary.Row row) {
        return Optional.ofNullable(MEANINGS.get(row.label()));
    }

    /** A titled table or chart. A section with empty content is not shown. */
    public record Section(String title, String introduction, Content content) {
        static String anchorOf(String title) {
            return "scope-" + title.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
        }

        public String anchor() {
            return anchorOf(title);
        }
    }

    /** What a section shows. */
    public sealed interface Content permits Table, Drawing {
        boolean isEmpty();
    }

    /** Content that draws itself. Its styles are inline, so that it looks the same in any Maven site's skin. */
    public sealed interface Drawing extends Content permits Chart, ColumnChart {
        String html();
    }
}
