package dev.scope.maven.settings;

/** Scope's properties. Their names are a public contract. */
enum Property {
    CHANGED_SINCE("scope.changedSince"),
    UNCOMMITTED("scope.uncommitted"),
    ALLOW_PARTIAL("scope.allowPartial"),
    POLICY("scope.policy"),
    TIMINGS("scope.timings"),
    UPDATE_TIMINGS("scope.updateTimings"),
    CLASS_TIMEOUT("scope.classTimeout"),
    ORDER("scope.order"),
    SKIP("scope.skip");

    private final String key;

    Property(String key) {
        this.key = key;
    }

    String key() {
        return key;
    }
}
