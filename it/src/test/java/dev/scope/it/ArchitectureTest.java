package dev.scope.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the boundaries between modules and packages, on the classes before they are relocated. */
class ArchitectureTest {
    private static final JavaClasses ALL =
            new ClassFileImporter().importPaths("../scope-core/target/classes", "../scope-maven-plugin/target/classes");

    /** Each row lists the stages of the pipeline, in the order in which data flows through them. */
    @ParameterizedTest
    @CsvSource({
        "dev.scope.internal, support project change selection execution footprint report feature",
        "dev.scope.maven, project selection execution footprint report feature extension"
    })
    void everyPackageIsInAStageAndUsesNoLaterOne(String root, String names) {
        List<String> stages = Stream.of(names.split(" "))
                .map(stage -> root + "." + stage + "..")
                .toList();

        classes()
                .that()
                .resideInAPackage(root + ".*..")
                .and()
                .resideOutsideOfPackage("..maven.help")
                .should()
                .resideInAnyPackage(stages.toArray(String[]::new))
                .check(ALL);
        for (int i = 1; i < stages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(stages.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(stages.get(i))
                    .check(ALL);
        }
    }

    @Test
    void featuresDoNotUseEachOther() {
        slices().matching("..feature.(*)").should().notDependOnEachOther().check(ALL);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void theCoreKnowsNothingOfMaven() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.scope", "dev.scope.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.maven..", "org.eclipse.aether..", "dev.scope.maven..")
                .check(ALL);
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
    void twoClassesReachIntoOtherPlugins() {
        noClasses()
                .that()
                .doNotHaveSimpleName("SpotlessCheck")
                .and()
                .doNotHaveSimpleName("BuildCache")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("ReflectionUtils")
                .check(ALL);
    }

    @Test
    void decisionsKnowNeitherGitNorStoredFiles() {
        noClasses()
                .that()
                .resideInAPackage("..internal.selection..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..change.git", "..support.json")
                .check(ALL);
    }

    /** Maven 3.8 gives a plugin all of its utilities, and later releases only a few classes. */
    @Test
    void thePluginUsesOnlyWhatEveryMavenShowsIt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.eclipse\\.aether\\.util\\..*"
                        + "|org\\.codehaus\\.plexus\\.util\\.xml\\.(?!Xpp3Dom$|pull\\.XmlPullParserException$).*")
                .check(ALL);
    }
}
