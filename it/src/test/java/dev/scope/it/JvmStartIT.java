package dev.scope.it;

import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** What the JVM and other agents read before the first test. */
class JvmStartIT extends Scenario {
    private static final String WEAVER =
            "-javaagent:${settings.localRepository}" + "/org/aspectj/aspectjweaver/1.9.25.1/aspectjweaver-1.9.25.1.jar";
    private static final String AOP_XML = "src/main/resources/META-INF/aop.xml";
    private static final String ASPECTS = "<aspectj><aspects><aspect name='shop.Guard'/></aspects>"
            + "<weaver><include within='shop.*'/></weaver></aspectj>";
    private static final String GUARD = "@org.aspectj.lang.annotation.Aspect public class %s {"
            + " @org.aspectj.lang.annotation.Before(\"execution(* shop.Cart.pay())\")"
            + " public void refuse() { throw new Error(); } }";

    @Test
    void whatAWeavingAgentReadsCountsForEveryClass() {
        Project project = project(Pom.top()
                        .library(Pom.dependency("org.aspectj", "aspectjweaver", "1.9.25.1", ""))
                        .surefire("<argLine>" + WEAVER + "</argLine>"))
                .mainSource("Cart", "public class %s { static void total() {} static void pay() {} }")
                .mainSource("Guard", GUARD)
                .file(AOP_XML, ASPECTS)
                .test("TotalTest", "Cart.total();");
        project.base().mvn("test", RECORD).passed();
        project.mainSource("Unused", "class %s {}").verifyChanges().passed().ranExactly();

        project.mainSource("Guard", GUARD.replace("pay", "total"))
                .verifyChanges()
                .failed()
                .ranExactly("TotalTest");
        project.delete(AOP_XML)
                .delete("target/classes/META-INF/aop.xml")
                .base()
                .mvn("test", RECORD)
                .passed();
        project.file(AOP_XML, ASPECTS).verifyChanges().failed().ranExactly("TotalTest");
    }

    @Test
    void anAgentInAVariablePreventsRecording() {
        Project project = project(Pom.top()
                .jacoco()
                .surefire("<argLine>-ea</argLine><environmentVariables><JAVA_TOOL_OPTIONS>${argLine}"
                        + "</JAVA_TOOL_OPTIONS></environmentVariables>"));

        project.tests("CartTest")
                .base()
                .mvn("test", RECORD)
                .passed()
                .ranExactly("CartTest")
                .said("JAVA_TOOL_OPTIONS starts an agent before the recorder")
                .didNotSay("Recorded ");
    }

    @Test
    void aSecurityPropertiesFileCounts() {
        Project project = project(Pom.top().surefire("<argLine>-Djava.security.properties=test.security</argLine>"))
                .file("test.security", "shop.mode=open")
                .test("ModeTest", "assert java.security.Security.getProperty(\"shop.mode\").equals(\"open\");");
        project.base().mvn("test", RECORD).passed();
        project.file("Makefile", "").verifyChanges().passed().ranExactly();

        project.file("test.security", "shop.mode=shut").verifyChanges().failed().ranExactly("ModeTest");
    }
}
