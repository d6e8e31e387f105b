package dev.scope.maven.project.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import dev.scope.internal.project.reactor.Reactor;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What module b's POM says about paths, and about module a. */
class MavenReactorTest {
    private static final String A = "<groupId>shop</groupId><artifactId>a</artifactId>";

    @TempDir
    Path root;

    private String pomOfA = "";

    private MavenProject project(String name, String content) throws Exception {
        Model model = new MavenXpp3Reader()
                .read(new StringReader("<project><groupId>shop</groupId><artifactId>" + name + "</artifactId>"
                        + content.replace("@A", A)
                                .replace("@ROOT", root.toRealPath().toString()) + "</project>"));
        MavenProject project = new MavenProject(model);
        project.setOriginalModel(model);
        project.setFile(root.resolve(name + "/pom.xml").toFile());
        project.getBuild().setDirectory("target");
        project.getBuild().setTestOutputDirectory("target/test-classes");
        return project;
    }

    @SuppressWarnings("deprecation")
    private Reactor reactor(String pomOfB, String... goals) throws Exception {
        MavenSession session =
                new MavenSession(null, null, new DefaultMavenExecutionRequest().setGoals(List.of(goals)), null);
        List<MavenProject> projects = List.of(project("a", pomOfA), project("b", pomOfB));
        session.setProjects(projects);
        session.setAllProjects(projects);
        return new MavenReactor(session, root.toRealPath()).read();
    }

    private static String plugin(String artifactId, String goal, String configuration) {
        return "<build><plugins><plugin><artifactId>" + artifactId + "</artifactId><executions><execution><goals><goal>"
                + goal + "</goal></goals><configuration>" + configuration
                + "</configuration></execution></executions></plugin></plugins></build>";
    }

    private Set<Role> rolesInB(String pom, String path) throws Exception {
        return reactor(pom).roles(path).getOrDefault("b", Set.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    <spec>../docs/api.yaml</spec>                                 | docs/api.yaml      | true
                    <spec>..\\docs\\api.yaml</spec>                               | docs/api.yaml      | true
                    <spec>@ROOT/my docs</spec>                                    | my docs/api.yaml   | true
                    <specs>../docs/*.yaml</specs>                                 | docs/api.yaml      | true
                    <specs>../docs/*.yaml</specs>                                 | docs/index.md      | false
                    <spec>${rootdir}/../docs/api.yaml</spec>                      | docs/api.yaml      | true
                    <spec>../docs/${name}.yaml</spec>                             | docs/api.yaml      | true
                    <argLine>-Xmx1g -Dspec=../docs/api.yaml</argLine>             | docs/api.yaml      | true
                    <location>filesystem:../sql</location>                        | sql/V1.sql         | true
                    <target><copy file='../docs/api.yaml'/></target>              | docs/api.yaml      | true
                    <workingDirectory>..</workingDirectory>                       | a/README.md        | true
                    <workingDirectory>.</workingDirectory>                        | b/README.md        | false
                    <r><dir>..</dir><includes><i>*.md</i></includes></r>          | README.md          | true
                    <r><dir>..</dir><includes><i>*.md</i></includes></r>          | a/README.md        | false
                    <fileset dir='.'><include name='LICENSE'/></fileset>          | b/README.md        | false
                    <excludes><exclude>../docs</exclude></excludes>               | docs/api.yaml      | false
                    <Import-Package>*</Import-Package><contextPath>/</contextPath> | b/README.md        | false
                    <includes><include>**/*.md</include></includes>               | b/README.md        | false
                    <argLine>@{argLine} ${extra}</argLine>                        | b/README.md        | false
                    """)
    void pluginConfigurationNamesPaths(String configuration, String path, boolean named) throws Exception {
        assertThat(rolesInB(plugin("generator", "generate", configuration), path)
                        .contains(Role.CONFIGURED))
                .isEqualTo(named);
    }

    @Test
    void propertiesAndResourcesNamePathsToo() throws Exception {
        String pom = "<properties><spec>../docs/api.yaml</spec><top>@ROOT/b/..</top></properties><build><resources>"
                + "<resource><directory>..</directory><includes><include>LICENSE</include></includes></resource>"
                + "</resources></build>";

        assertThat(rolesInB(pom, "docs/api.yaml")).containsExactly(Role.CONFIGURED);
        assertThat(rolesInB(pom, "LICENSE")).containsExactly(Role.MAIN);
        assertThat(rolesInB(pom, "README.md")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s",
                "<dependencyManagement>%s</dependencyManagement>",
                "<build><plugins><plugin><artifactId>any</artifactId>%s</plugin></plugins></build>",
                "<build><pluginManagement><plugins><plugin><artifactId>any</artifactId>%s</plugin></plugins></pluginManagement></build>",
                "<profiles><profile>%s</profile></profiles>",
                "<profiles><profile><build><plugins><plugin><artifactId>any</artifactId>%s</plugin></plugins></build></profile></profiles>"
            })
    void aSystemPathIsAnInputWhereverItStands(String place) throws Exception {
        String pom = place.formatted("<dependencies><dependency><groupId>vendor</groupId><artifactId>sdk</artifactId>"
                + "<systemPath>@ROOT/b/../a/lib/sdk.jar</systemPath></dependency></dependencies>");

        assertThat(rolesInB(pom, "a/lib/sdk.jar")).containsExactly(Role.CONFIGURED);
        assertThat(rolesInB(pom, "a/lib/other.jar")).isEmpty();
    }

    @Test
    void aRepositoryInTheCheckoutIsAnInput() throws Exception {
        String pom = "<repositories><repository><url>file://@ROOT/a/my%20jars</url></repository></repositories>";

        assertThat(rolesInB(pom, "a/my jars/vendor/sdk/1/sdk-1.jar")).containsExactly(Role.CONFIGURED);
        assertThat(rolesInB(pom, "a/README.md")).isEmpty();
    }

    @Test
    void aJarThatAnotherModuleInstallsIsAnInputOfItsUsers() throws Exception {
        pomOfA = plugin("maven-install-plugin", "install-file", "<file>lib/sdk.jar</file><artifactId>sdk</artifactId>");
        String pom =
                "<dependencies><dependency><groupId>vendor</groupId><artifactId>%s</artifactId></dependency></dependencies>";

        assertThat(rolesInB(pom.formatted("sdk"), "a/lib/sdk.jar")).containsExactly(Role.CONFIGURED);
        assertThat(rolesInB(pom.formatted("other"), "a/lib/sdk.jar")).isEmpty();
    }

    @Test
    void addedTestRootsAndSuitesStayInTheTestTree() throws Exception {
        String addsRoot =
                plugin("build-helper-maven-plugin", "add-test-source", "<sources><source>src/it</source></sources>");
        String suite = plugin("maven-surefire-plugin", "test", "<suiteXmlFile>src/test/suite.xml</suiteXmlFile>");

        assertThat(rolesInB(addsRoot, "b/src/it/CartIT.java")).containsExactly(Role.TEST_SOURCE);
        assertThat(rolesInB(suite, "b/src/test/suite.xml")).containsExactly(Role.TEST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    <dependencies><dependency>@A</dependency></dependencies>                                           | MAIN
                    <dependencies><dependency>@A<type>test-jar</type><scope>test</scope></dependency></dependencies>   | TEST_JAR
                    <dependencies><dependency>@A<classifier>x</classifier><scope>test</scope></dependency></dependencies> | TEST_JAR
                    <dependencies><dependency>@A<type>test-jar</type></dependency></dependencies>                      | BUILT_FROM_TESTS
                    <build><plugins><plugin>@A</plugin></plugins></build>                                              | PLUGIN
                    <build><extensions><extension>@A</extension></extensions></build>                                  | PLUGIN
                    """)
    void declarationsLinkModules(String pom, Kind kind) throws Exception {
        assertThat(reactor(pom).module("b").links()).containsExactly(new Link("a", kind));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    <annotationProcessorPaths><path>@A</path></annotationProcessorPaths> | PLUGIN
                    <artifactItem>@A<classifier>tests</classifier></artifactItem>        | BUILT_FROM_TESTS
                    <resourceBundle>shop:a:1</resourceBundle>                            | PLUGIN
                    <classpathElement>../a/target/test-classes</classpathElement>        | BUILT_FROM_TESTS
                    """)
    void pluginConfigurationLinksModules(String configuration, Kind kind) throws Exception {
        assertThat(reactor(plugin("any", "run", configuration)).module("b").links())
                .containsExactly(new Link("a", kind));
    }

    @Test
    void aNamesakeFromAnotherGroupIsNoLinkButAnAggregatorIs() throws Exception {
        Reactor reactor = reactor("<modules><module>../a</module></modules><dependencies><dependency>"
                + "<groupId>other</groupId><artifactId>a</artifactId></dependency></dependencies>");

        assertThat(reactor.module("b").links()).isEmpty();
        assertThat(reactor.module("a").links()).containsExactly(new Link("b", Kind.PARENT));
    }

    @ParameterizedTest
    @CsvSource({
        "check,  verify,       THRESHOLD",
        "report, verify,       MEASURED",
        "report, jacoco:check, THRESHOLD",
        "report, org.jacoco:jacoco-maven-plugin:0.8.14:check@strict, THRESHOLD"
    })
    void aThresholdIsBoundOrInvoked(String bound, String invoked, Coverage coverage) throws Exception {
        assertThat(reactor(plugin("jacoco-maven-plugin", bound, ""), invoked)
                        .module("b")
                        .coverage())
                .isEqualTo(coverage);
    }
}
