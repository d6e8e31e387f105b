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
        BuildReport report = results.withFailures(report(evidence.filter(own -> isShard)));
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
            timings.update(report(Optional.empty())::mergedInto);
        }
    }

    /** Writes the results so far to decision.json, so that a site that the same build renders can show them. */
    synchronized void publishSoFar() {
        long waiting = session.getProjects().stream()
                .filter(project -> session.getResult().getBuildSummary(project) == null
                        && !project.equals(session.getCurrentProject()))
                .count();
        String warning = "This was rendered before the tests of " + waiting
                + " of the modules. To see them all, run mvn site after the build.";
        publisher.write(
                Publisher.DECISION,
                DecisionJson.of(report(Optional.empty()).withWarnings(waiting == 0 ? List.of() : List.of(warning))));
    }

    /** Returns the report of the build so far. */
    private BuildReport report(Optional<Evidence> evidence) {
        BuildReport report = results.report(
                        timings.stored(), !session.getResult().hasExceptions(), evidence)
                .withCoverageCarried(footprints.coverage().carried());
        return options.mode().audit() ? report.asAudit() : report;
    }
}
