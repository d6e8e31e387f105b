package dev.scope.internal.report.model;

import dev.scope.internal.change.Base;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** The project that a report is about, and when the report was made. */
public record Origin(String project, Instant date) {
    private static final DateTimeFormatter MINUTES =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    public static Origin now(String project) {
        return new Origin(project, Instant.ofEpochSecond(Instant.now().getEpochSecond()));
    }

    /** Returns the line that heads a page, as in "shop, commit 3f9c2ab, 2026-01-31 09:30 UTC". */
    public String describe(Optional<String> commit) {
        return project + commit.map(id -> ", commit " + Base.shorten(id)).orElse("") + ", " + MINUTES.format(date);
    }
}
