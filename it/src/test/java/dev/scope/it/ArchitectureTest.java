package dev.scope.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** The lines between modules and packages, checked on the classes before they are relocated. */
class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter().importPath("../scope-core/target/classes");
    private static final JavaClasses ALL =
            new ClassFileImporter().importPaths("../scope-core/target/classes", "../scope-maven-plugin/target/classes");

    @Test
    void theCoreKnowsNothingOfMaven() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.maven..", "org.eclipse.aether..", "dev.scope.maven..")
                .check(CORE);
    }

    @Test
    void onePackageTouchesJGit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.scope.internal.change.git")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.jgit..")
                .check(ALL);
    }

    @Test
    void onePackageReachesIntoSurefire() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.scope.maven.execution.surefire")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "org.apache.maven.surefire..", "..plugin.surefire..")
                .check(ALL);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void decisionsKnowNeitherGitNorViews() {
        noClasses()
                .that()
                .resideInAPackage("..selection")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..change.git", "..internal.report..", "..support.json")
                .check(CORE);
    }
}
