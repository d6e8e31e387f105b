package dev.scope.it.lab;

/** A test framework, with the Surefire provider that runs it. */
enum TestFramework {
    JUNIT5("junitplatform.JUnitPlatform", "org.junit.jupiter.api"),
    JUNIT4("junit4.JUnit4", "org.junit"),
    TESTNG("testng.TestNG", "org.testng.annotations");

    private final String provider;
    private final String annotations;

    TestFramework(String provider, String annotations) {
        this.provider = provider;
        this.annotations = annotations;
    }

    String providerClass() {
        return "org.apache.maven.surefire." + provider + "Provider";
    }

    String imports() {
        return "import " + annotations + ".*; ";
    }
}
