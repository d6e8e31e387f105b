package dev.scope.it.harness;

/** A test framework that a project's tests are written for. */
public enum Framework {
    JUNIT4("org.junit.Test", "junit", "junit", "4.13.2"),
    JUNIT5("org.junit.jupiter.api.Test", "org.junit.jupiter", "junit-jupiter", "5.14.4"),
    JUNIT6("org.junit.jupiter.api.Test", "org.junit.jupiter", "junit-jupiter", "6.1.3"),
    TESTNG("org.testng.annotations.Test", "org.testng", "testng", "7.5.1");

    private final String annotation;
    private final String dependency;

    Framework(String annotation, String groupId, String artifactId, String version) {
        this.annotation = annotation;
        this.dependency = Pom.dependency(groupId, artifactId, version, "<scope>test</scope>");
    }

    String annotation() {
        return annotation;
    }

    String dependency() {
        return dependency;
    }
}
