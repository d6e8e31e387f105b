package dev.scope.it.harness;

import java.util.ArrayList;
import java.util.List;

/** Writes the POM of a small project. Modules have the group "shop", and inherit from the top module "top". */
public final class Pom {
    public static final String SUREFIRE = System.getProperty("it.surefire", "3.5.6");
    public static final String JACOCO = "0.8.14";

    public static final String REPORTING = "<reporting><excludeDefaults>true</excludeDefaults><plugins><plugin>"
            + coordinates("dev.scope", "scope-maven-plugin", System.getProperty("it.version"))
            + "</plugin></plugins></reporting>";

    private final String artifactId;
    private final List<String> elements = new ArrayList<>();
    private final List<String> dependencies = new ArrayList<>();
    private final List<String> plugins = new ArrayList<>();
    private boolean importsVersions;
    private String properties = "";
    private String version = "1";
    private String surefireVersion = SUREFIRE;
    private Framework framework = Framework.JUNIT4;

    private Pom(String artifactId) {
        this.artifactId = artifactId;
    }

    /** Returns the top POM: that of a single module, or the parent of the given modules. */
    public static Pom top(String... modules) {
        Pom pom = new Pom("top");
        return modules.length == 0
                ? pom
                : pom.with("<packaging>pom</packaging><modules><module>" + String.join("</module><module>", modules)
                        + "</module></modules>");
    }

    public static Pom module(String artifactId) {
        return new Pom(artifactId);
    }

    public static String dependency(String groupId, String artifactId, String version, String more) {
        return "<dependency>" + coordinates(groupId, artifactId, version) + more + "</dependency>";
    }

    public static String coordinates(String groupId, String artifactId, String version) {
        return "<groupId>" + groupId + "</groupId><artifactId>" + artifactId + "</artifactId>"
                + (version.isEmpty() ? "" : "<version>" + version + "</version>");
    }

    /** Returns an execution of the goals, which are separated by spaces. */
    public static String execution(String id, String goals, String more) {
        return "<execution><id>" + id + "</id><goals><goal>" + goals.replace(" ", "</goal><goal>") + "</goal></goals>"
                + more + "</execution>";
    }

    public static String configuration(String content) {
        return "<configuration>" + content + "</configuration>";
    }

    public static String executions(String... executions) {
        return "<executions>" + String.join("", executions) + "</executions>";
    }

    public Pom with(String element) {
        elements.add(element);
        return this;
    }

    public Pom version(String projectVersion) {
        version = projectVersion;
        return this;
    }

    public Pom property(String name, String value) {
        properties += "<" + name + ">" + value + "</" + name + ">";
        return this;
    }

    public Pom framework(Framework chosen) {
        framework = chosen;
        return this;
    }

    public Pom surefireVersion(String chosen) {
        surefireVersion = chosen;
        return this;
    }

    public Pom library(String dependency) {
        dependencies.add(dependency);
        return this;
    }

    /** Takes the versions of libraries and of the test framework from a bill of materials. */
    public Pom imports(String groupId, String bom, String bomVersion) {
        importsVersions = true;
        return with("<dependencyManagement><dependencies>"
                + dependency(groupId, bom, bomVersion, "<type>pom</type><scope>import</scope>")
                + "</dependencies></dependencyManagement>");
    }

    public Pom dependsOn(String module) {
        return library(dependency("shop", module, "${project.version}", ""));
    }

    public Pom usesTestJarOf(String module) {
        return library(dependency("shop", module, "${project.version}", "<type>test-jar</type><scope>test</scope>"));
    }

    public Pom makesTestJar() {
        return mavenPlugin("jar", executions(execution("tests", "test-jar", "")));
    }

    public Pom surefire(String configuration) {
        return mavenPlugin("surefire", configuration(configuration));
    }

    public Pom failsafe(String configuration) {
        return mavenPlugin(
                "failsafe", configuration(configuration) + executions(execution("its", "integration-test verify", "")));
    }

    public Pom site(String pluginVersion) {
        return mavenPlugin("site", "<version>" + pluginVersion + "</version>").with(REPORTING);
    }

    /** Declares Scope's plugin as a build extension, which loads it without .mvn/extensions.xml. */
    public Pom loadsScope() {
        return plugin(coordinates("dev.scope", "scope-maven-plugin", Maven.VERSION), "<extensions>true</extensions>");
    }

    public Pom jacoco(String... moreExecutions) {
        return plugin(
                coordinates("org.jacoco", "jacoco-maven-plugin", JACOCO),
                executions(execution("agent", "prepare-agent", ""), String.join("", moreExecutions)));
    }

    /** Binds a Checkstyle check, whose rules are in the file. */
    public Pom checkstyle(String rules) {
        return mavenPlugin(
                "checkstyle",
                "<version>3.6.0</version>" + configuration("<configLocation>" + rules + "</configLocation>")
                        + executions(execution("style", "check", "")));
    }

    /** Returns Checkstyle rules that forbid one word. */
    public static String forbidding(String word) {
        return "<!DOCTYPE module PUBLIC '-//Checkstyle//DTD Checkstyle Configuration 1.3//EN' 'configuration_1_3.dtd'>"
                + "<module name='Checker'><module name='RegexpSingleline'><property name='format' value='" + word
                + "'/></module></module>";
    }

    public Pom mavenPlugin(String name, String content) {
        return plugin("<artifactId>maven-" + name + "-plugin</artifactId>", content);
    }

    public Pom plugin(String coordinates, String content) {
        plugins.add("<plugin>" + coordinates + content + "</plugin>");
        return this;
    }

    boolean isTop() {
        return artifactId.equals("top");
    }

    String artifactId() {
        return artifactId;
    }

    Framework framework() {
        return framework;
    }

    @Override
    public String toString() {
        String identity = isTop()
                ? coordinates("shop", "top", version)
                : "<parent>" + coordinates("shop", "top", version) + "</parent><artifactId>" + artifactId
                        + "</artifactId>";
        String inherited =
                "<maven.compiler.release>8</maven.compiler.release><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>";
        return String.join(
                "\n",
                "<project xmlns=\"http://maven.apache.org/POM/4.0.0\"><modelVersion>4.0.0</modelVersion>",
                identity + String.join("\n", elements),
                "<properties>" + (isTop() && !properties.contains("compiler.release") ? inherited : "") + properties
                        + "</properties>",
                "<dependencies>" + (isTop() ? frameworkDependency() : "") + String.join("\n", dependencies),
                "</dependencies><build>" + (isTop() ? pluginVersions() : ""),
                "<plugins>" + String.join("\n", plugins) + "</plugins></build></project>\n");
    }

    private String frameworkDependency() {
        return importsVersions
                ? framework.dependency().replaceFirst("<version>.*</version>", "")
                : framework.dependency();
    }

    private String pluginVersions() {
        return "<pluginManagement><plugins>" + managed("resources", "3.3.1") + managed("compiler", "3.14.1")
                + managed("jar", "3.4.2") + managed("surefire", surefireVersion) + managed("failsafe", surefireVersion)
                + "</plugins></pluginManagement>";
    }

    private static String managed(String name, String version) {
        return "<plugin><artifactId>maven-" + name + "-plugin</artifactId><version>" + version + "</version></plugin>";
    }
}
