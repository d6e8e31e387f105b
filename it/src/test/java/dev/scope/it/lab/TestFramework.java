package dev.scope.it.lab;

/** A test framework, with the Surefire provider that runs it. */
enum TestFramework {
    JUNIT5("junitplatform.JUnitPlatform", "org.junit.jupiter.api", "BeforeEach", "BeforeAll", "AfterAll"),
    JUNIT4("junit4.JUnit4", "org.junit", "Before", "BeforeClass", "AfterClass"),
    TESTNG("testng.TestNG", "org.testng.annotations", "BeforeMethod", "BeforeClass", "AfterClass");

    private final String provider;
    private final String annotations;
    private final String beforeEach;
    private final String beforeAll;
    private final String afterAll;

    TestFramework(String provider, String annotations, String beforeEach, String beforeAll, String afterAll) {
        this.provider = provider;
        this.annotations = annotations;
        this.beforeEach = beforeEach;
        this.beforeAll = beforeAll;
        this.afterAll = afterAll;
    }

    String providerClass() {
        return "org.apache.maven.surefire." + provider + "Provider";
    }

    String imports() {
        return "import " + annotations + ".*; ";
    }

    /** Replaces the annotations of JUnit 5 for set-up and clean-up by this framework's own. */
    String withAnnotations(String source) {
        return source.replace("@BeforeEach ", "@" + beforeEach + " ")
                .replace("@BeforeAll ", "@" + beforeAll + " ")
                .replace("@AfterAll ", "@" + afterAll + " ");
    }
}
