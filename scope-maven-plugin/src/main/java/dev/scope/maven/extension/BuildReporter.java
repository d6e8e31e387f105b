package dev.scope.maven.extension;

import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.Evidence;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.report.Publisher;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.apache.maven.execution.MavenSession;

/** Publishes the report of a build, and merges its timings into the timings file if the user asked for that. */
final class BuildReporter {
    private final MavenSession session;
    private final Publisher publisher;
    private final BuildOptions options;
    private final BuildResults results;
    private final TimingsStore timings;
    private final BuildFootprints footprints;
    private volatile boolean includesReleases;

    BuildReporter(
            MavenSession session,
            Publisher publisher,
            BuildOptions options,
            BuildResults results,
            TimingsStore timings,
            BuildFootprints footprints) {
        this.session = session;
        this.publisher = publisher;
        this.options = options;
        this.results = results;
        this.timings = timings;
        this.footprints = footprints;
    }

    /** Keeps the releases that scope:contracts writes to decision.json during this build. */
    void includeReleases() {
        includesReleases = true;
    }

    /** Publishes the final report, unless the build had nothing to do with tests. */
    void publish(Optional<Evidence> evidence) {
        if (results.isEmpty() && !SessionGoals.includeTests(session)) {
            return;
        }
        boolean isShard = options.mode().shard().isPresent();
        BuildReport report = report(
                unbuilt -> "The build stopped before " + unbuilt + " of its modules, whose tests are not counted here.",
                evidence.filter(own -> isShard));
        if (includesReleases) {
            report = report.withReleases(
                    publisher.lastReport().map(BuildReport::releases).orElse(List.of()));
        }
        if (options.updatesTimings() && isShard) {
            report = report.withWarnings(
                    List.of(
                            "A shard leaves the timings file alone, as the others split by it. Give scope.updateTimings to scope:merge."));
        }
        updateTimings();
        report = footprints.notes().addTo(report.withWarnings(timings.warnings()));
        // The hints are about recording on the main branch, and a local build records by itself.
        publisher.publish(options.local() ? report.withoutHints() : report);
    }

    /** Merges the results so far into the timings file, if the user asked for that and the build is no shard. */
    void updateTimings() {
        if (options.updatesTimings() && options.mode().shard().isEmpty()) {
            timings.update(report(unbuilt -> "", Optional.empty())::mergedInto);
        }
    }

    /** Writes the results so far to decision.json, so that a site that the same build renders can show them. */
    synchronized void publishSoFar() {
        BuildReport report = report(
                unbuilt -> "This was rendered before the tests of " + unbuilt
                        + " of the modules. To see them all, run mvn site after the build.",
                Optional.empty());
        publisher.write(Publisher.DECISION, DecisionJson.of(report));
    }

    /**
     * Returns the report of the build so far.
     *
     * @param warning makes a warning from the number of modules that Maven has not reached, if there are any
     */
    private BuildReport report(LongFunction<String> warning, Optional<Evidence> evidence) {
        long unbuilt = session.getProjects().stream()
                .filter(project -> session.getResult().getBuildSummary(project) == null
                        && !project.equals(session.getCurrentProject()))
                .count();
        BuildReport report = results.report(
                        timings.stored(), !session.getResult().hasExceptions(), evidence)
                .withCoverageCarried(footprints.coverage().carried())
                .withWarnings(unbuilt == 0 ? List.of() : List.of(warning.apply(unbuilt)));
        return options.mode().audit() ? report.asAudit() : report;
    }
}
