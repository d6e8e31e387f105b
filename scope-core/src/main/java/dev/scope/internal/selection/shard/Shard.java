package dev.scope.internal.selection.shard;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One machine's part of a selection, counted from 1. */
public record Shard(int index, int count) {
    public static final int MOST = 1_000;

    private static final Pattern FORM = Pattern.compile("([0-9]{1,4})\\s*/\\s*([0-9]{1,4})");

    /** Parses text such as "2/4". Returns empty if it has another form, or if a number is out of range. */
    public static Optional<Shard> parse(String text) {
        return Optional.of(FORM.matcher(text))
                .filter(Matcher::matches)
                .map(found -> new Shard(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .filter(shard -> shard.index >= 1 && shard.index <= shard.count && shard.count <= MOST);
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }

    /** Returns what the names of this shard's files start with. */
    public String fileStem() {
        return "shard-" + index + "-of-" + count;
    }
}
