package dev.scope.internal.replay;

/** How much of the suite a commit needs. */
public enum Need {
    BASELINE_ONLY("baselineOnly", "the baseline only"),
    SOME_GROUPS("someGroups", "some groups or modules"),
    FULL("full", "everything");

    private final String field;
    private final String words;

    Need(String field, String words) {
        this.field = field;
        this.words = words;
    }

    String field() {
        return field;
    }

    public String words() {
        return words;
    }
}
