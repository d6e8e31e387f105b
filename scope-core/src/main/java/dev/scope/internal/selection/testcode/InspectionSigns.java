package dev.scope.internal.selection.testcode;

import dev.scope.internal.project.path.ProjectPaths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the signs that a source inspects test code which it does not name, as a test of conventions does. */
final class InspectionSigns implements Lexer.Listener {
    /**
     * What a source is seen to do. Code inspects test code if it searches, or if it both lists folders and locates
     * code.
     */
    enum Sign {
        /** The code uses a class path scanner, or names a folder of test sources. */
        SEARCHES,
        /** The code lists the content of some folder or archive. */
        LISTS,
        /** The code names a place that holds test code, or tells source and class files from others. */
        LOCATES
    }

    /** The names of APIs that find classes by searching. */
    static final Set<String> SCANNERS = words("SelectPackages SelectModules SelectDirectories SelectClasspathResource"
            + " selectPackage selectClasspathRoots selectModule ClasspathSuite WildcardPatternSuite"
            + " findAllClassesInPackage findAllClassesInClasspathRoot findAllClassesInModule"
            + " streamAllClassesInPackage streamAllClassesInClasspathRoot streamAllClassesInModule"
            + " AnalyzeClasses ClassFileImporter Konsist Reflections ClassGraph FastClasspathScanner"
            + " getTopLevelClasses getTopLevelClassesRecursive AbstractPackageSanityTests"
            + " ClassPathScanningCandidateComponentProvider ClassPathBeanDefinitionScanner AnnotatedTypeScanner"
            + " MetadataReaderFactory CachingMetadataReaderFactory SimpleMetadataReaderFactory"
            + " AnnotationDB AnnotationDetector AnnotationFinder ClassFinder ResolverUtil PojoClassFactory"
            + " findClassesInPackage");

    private static final Pattern QUALIFIED_SCANNER =
            Pattern.compile(".*common\\.reflect\\.ClassPath.*|ClassPath\\.from|org\\.jboss\\.jandex\\.Index(er)?"
                    + "|EqualsVerifier\\.forPackage");
    private static final Set<String> LISTERS = words("walk walkFileTree newDirectoryStream listFiles listFilesAndDirs"
            + " iterateFiles streamFiles getFileNames fileTraverser fileTreeTraverser DirectoryScanner DirectoryWalker"
            + " walkTopDown walkBottomUp listDirectoryEntries eachFile eachFileRecurse eachFileMatch traverse JarFile"
            + " PathMatchingResourcePatternResolver ResourcePatternResolver ResourcePatternUtils SourceRoot"
            + " addSourceTree addInputResource");
    private static final Set<String> PATH_CALLS =
            words("Path.of Paths.get Path File getPath getResource getResources ClassPathResource");
    private static final Set<String> PATH_JOINERS = words("resolve separator separatorChar");
    private static final Set<String> LOCATIONS =
            words("java.class.path surefire.test.class.path user.dir basedir java");
    private static final Pattern CODE_SUFFIX =
            Pattern.compile("(.*[*+)\\]]|\\w*(Tests?|IT))?[\\\\/]*\\.[({]?(java|class|kt|groovy|scala)\\b[\\w,|)}$]*");
    private static final Pattern ONE_FILE = Pattern.compile("(.*/)?[\\w-][\\w.-]*\\.\\w+");

    private final Collection<String> sourceRoots;
    private final Collection<String> outputs;
    private final Set<Sign> signs = EnumSet.noneOf(Sign.class);
    private final List<String> pathParts = new ArrayList<>();
    private boolean isPathArgument;
    private boolean usesFiles;
    private boolean callsList;
    private String lastWord = "";

    private InspectionSigns(Collection<String> sourceRoots, Collection<String> outputs) {
        this.sourceRoots = sourceRoots;
        this.outputs = outputs;
    }

    /**
     * Returns the signs in a source.
     *
     * @param sourceRoots the folders of test sources, relative to their modules
     * @param outputs the folders of compiled tests
     */
    static Set<Sign> in(String source, Collection<String> sourceRoots, Collection<String> outputs) {
        InspectionSigns reader = new InspectionSigns(sourceRoots, outputs);
        Lexer.lex(source, reader);
        reader.endPath();
        if (reader.usesFiles && reader.callsList) {
            reader.signs.add(Sign.LISTS);
        }
        return reader.signs;
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    @Override
    public void word(String word) {
        String name = ClassNames.simple(word.startsWith("@") ? word.substring(1) : word);
        if (!PATH_JOINERS.contains(name)) {
            endPath();
        }
        if (SCANNERS.contains(name)
                || (word.length() > name.length()
                        && QUALIFIED_SCANNER.matcher(word).matches())) {
            signs.add(Sign.SEARCHES);
        } else if (LISTERS.contains(name)) {
            signs.add(Sign.LISTS);
        } else if (name.equals("getCodeSource")
                || lastWord.endsWith("Class.forName")
                || lastWord.endsWith("loadClass")) {
            signs.add(Sign.LOCATES);
        }
        // These names are too common to mean a listing in code that uses no files.
        callsList |= word.endsWith(".list") || word.endsWith("Files.find");
        usesFiles |= name.equals("File") || word.contains("Files.");
        lastWord = word;
    }

    /** Collects a literal as a part of a path, which may go on as in {@code Path.of("src", "test").resolve("java")}. */
    @Override
    public void literal(String text) {
        if (pathParts.isEmpty()) {
            isPathArgument =
                    PATH_CALLS.stream().anyMatch(call -> lastWord.equals(call) || lastWord.endsWith("." + call));
        }
        if (text.length() < 200 && CODE_SUFFIX.matcher(text).matches()) {
            signs.add(Sign.LOCATES);
        }
        pathParts.add(text);
        lastWord = "";
    }

    @Override
    public void symbol(char symbol) {
        if ("(),+".indexOf(symbol) < 0) {
            endPath();
            lastWord = "";
        }
    }

    private void endPath() {
        if (pathParts.isEmpty()) {
            return;
        }
        String path = String.join("/", pathParts).replaceAll("[\\\\/]+", "/");
        boolean isList = pathParts.stream().filter(part -> part.contains("/")).count() > 1;
        for (String named : isList ? pathParts : List.<String>of()) {
            addSignsOfPath(named);
        }
        addSignsOfPath(path);
        pathParts.clear();
    }

    private void addSignsOfPath(String path) {
        String folder = ("/" + path + "/").replace("//", "/");
        if (LOCATIONS.contains(path) || (isPathArgument && path.matches("[./]*"))) {
            signs.add(Sign.LOCATES);
        }
        for (String root : sourceRoots) {
            if (root.contains("/")
                    && folder.contains("/" + root + "/")
                    && !ONE_FILE.matcher(path).matches()) {
                signs.add(Sign.SEARCHES);
            } else if (ProjectPaths.selfAndParents(root).stream().anyMatch(above -> names(folder, above))) {
                signs.add(Sign.LOCATES);
            }
        }
        for (String output : outputs) {
            if (folder.contains("/" + ProjectPaths.fileName(output) + "/")
                    && !ONE_FILE.matcher(path).matches()) {
                signs.add(Sign.LOCATES);
            }
        }
    }

    /** Returns whether a path ends in the folder. A single word such as "test" must also be used as a path. */
    private boolean names(String path, String folder) {
        return !folder.isEmpty()
                && path.endsWith("/" + folder + "/")
                && (isPathArgument || folder.contains("/") || folder.equals("src"));
    }
}
