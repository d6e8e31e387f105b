package dev.scope.internal.feature.replay;

/** How much of the suite a commit needs. */
public enum RunExtent {
    BASELINE_ONLY("baselineOnly", "only edited or always-run tests"),
    SOME_GROUPS("someGroups", "some of the tests"),
    FULL("full", "everything");

    private final String field;
    private final String words;

    RunExtent(String field, String words) {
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
