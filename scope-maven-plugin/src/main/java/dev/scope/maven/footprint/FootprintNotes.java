package dev.scope.maven.footprint;

import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.support.text.Words;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Collects what a build's summary says about footprints, from any of Maven's threads. */
public final class FootprintNotes {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> open = new TreeSet<>();
    private final Set<String> tolerated = new TreeSet<>();
    private int recorded;
    private int unchanged;

    public synchronized void warn(String warning) {
        warnings.add(warning);
    }

    synchronized void countRecorded(int classes) {
        recorded += classes;
    }

    synchronized void countUnchanged(int classes) {
        unchanged += classes;
    }

    synchronized void addTolerated(Collection<String> differences) {
        tolerated.addAll(differences);
    }

    /** Notes which of these classes have open footprints, and why. */
    public void addOpen(Supplier<FootprintSet> footprints, Collection<String> classes) {
        List<String> found = classes.isEmpty() ? List.of() : footprints.get().openAmong(classes);
        synchronized (this) {
            open.addAll(found);
        }
    }

    /** Says, once for the whole build, that some of these classes have footprints from an earlier release. */
    void noteLegacy(FootprintSet footprints, Collection<String> classes, boolean recording) {
        if (footprints.hasLegacyAmong(classes)) {
            warn("Footprints from an earlier release of Scope lack facts, so they skip no test. "
                    + (recording
                            ? "This build renews those of the classes that it runs."
                            : "Renew them on your main branch: mvn verify -Dscope.record"));
        }
    }

    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    public synchronized BuildReport addTo(BuildReport report) {
        List<String> counts = recorded + unchanged == 0
                ? List.of()
                : List.of(Words.count(recorded, "footprint")
                        + (unchanged == 0 ? "" : "; " + unchanged + " needed no update"));
        return report.withWarnings(warnings())
                .with(NoteTopic.RECORDED, counts)
                .with(NoteTopic.OPEN, List.copyOf(open))
                .with(NoteTopic.TOLERATED, List.copyOf(tolerated));
    }
}
