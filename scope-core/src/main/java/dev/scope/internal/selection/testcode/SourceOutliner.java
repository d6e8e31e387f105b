package dev.scope.internal.selection.testcode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a {@link SourceOutline} from tokens. */
final class SourceOutliner implements Lexer.Listener {
    private static final Set<String> TYPE_KEYWORDS = words("class interface @interface enum record object trait");
    private static final Set<String> MEMBER_KEYWORDS = words("fun val var def");
    private static final Set<String> HEADER_KEYWORDS = words("extends implements with");
    private static final Set<String> TEST_ANNOTATIONS = words(
            "Test ParameterizedTest RepeatedTest TestFactory TestTemplate Theory ArchTest Suite SuiteClasses RunWith");
    private static final Set<String> TEST_BASES = words("junit.framework.TestCase spock.lang.Specification");
    private static final Pattern TEST_NAME = Pattern.compile(".*(Tests?|TestCase|IT|ITCase)");

    /** Each feature of a Spock specification has a block with one of these labels. */
    private static final Set<String> FEATURE_LABELS = words("expect then");

    /** Annotations that no framework searches for. */
    private static final Set<String> INERT = words("SuppressWarnings Deprecated FunctionalInterface SafeVarargs"
            + " Retention Target Documented Inherited Repeatable NullMarked Suppress JvmInline Data Value Getter Setter"
            + " Builder ToString EqualsAndHashCode AllArgsConstructor NoArgsConstructor RequiredArgsConstructor"
            + " UtilityClass Slf4j CompileStatic Tag Disabled Ignore DisplayName ExtendWith RunWith TestInstance");

    /**
     * Annotations by which a framework makes a class, or its methods, affect other tests. A test class's other
     * annotations concern only that class.
     */
    private static final Set<String> COMPONENTS = words("Configuration AutoConfiguration SpringBootApplication"
            + " SpringBootConfiguration Component Service Repository Controller RestController ControllerAdvice"
            + " RestControllerAdvice Aspect Entity Named Singleton ApplicationScoped Alternative AutoService"
            + " QuarkusTestResource BeforeSuite AfterSuite BeforeTest AfterTest BeforeGroups AfterGroups Listeners"
            + " ObjectFactory");

    private final Consumer<String> texts;
    private final List<String> types = new ArrayList<>();
    private final List<String> pendingAnnotations = new ArrayList<>();
    private final List<String> topLevelAnnotations = new ArrayList<>();
    private final List<String> discoverableAnnotations = new ArrayList<>();
    private final Set<String> abstractTypes = new HashSet<>();
    private final List<String> imports = new ArrayList<>();
    private final List<String> headerWords = new ArrayList<>();
    private boolean inHeader;
    private boolean isAbstract;
    private String packagePrefix = "";
    private String previous = "";
    private boolean hasTestAnnotation;
    private boolean isAnnotationType;
    private boolean hasGroovyMethod;
    private boolean mayBeFeatureLabel;
    private boolean hasFeatureBlock;
    private int braces;
    private int parentheses;

    SourceOutliner(Consumer<String> texts) {
        this.texts = texts;
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    SourceOutline outline() {
        boolean isTest = !isAnnotationType
                && (hasTestAnnotation
                        || (hasFeatureBlock && !headerWords.isEmpty())
                        || supertypes().stream().anyMatch(TEST_BASES::contains)
                        || types.stream().anyMatch(TEST_NAME.asMatchPredicate()));
        Stream<String> ownAnnotations = isTest ? Stream.empty() : topLevelAnnotations.stream();
        Optional<String> discoverableBy =
                Stream.concat(discoverableAnnotations.stream(), ownAnnotations).findFirst();
        return new SourceOutline(
                List.copyOf(types),
                Set.copyOf(abstractTypes),
                supertypes(),
                isTest,
                discoverableBy,
                braces == 0 && parentheses == 0);
    }

    private Set<String> supertypes() {
        Set<String> names = new HashSet<>();
        for (String word : headerWords) {
            List<String> imported =
                    imports.stream().filter(name -> name.endsWith("." + word)).toList();
            names.addAll(imported);
            if (imported.isEmpty()) {
                names.add(word);
                names.add(packagePrefix + word);
                imports.stream().filter(name -> name.endsWith(".")).forEach(wildcard -> names.add(wildcard + word));
            }
        }
        return Set.copyOf(names);
    }

    @Override
    public void word(String word) {
        texts.accept(word);
        hasTestAnnotation |= TEST_BASES.contains(word);
        hasGroovyMethod |= word.equals("def") && braces == 1;
        mayBeFeatureLabel = hasGroovyMethod
                && FEATURE_LABELS.contains(word)
                && braces == 2
                && parentheses == 0
                && !MEMBER_KEYWORDS.contains(previous);
        if (word.startsWith("@") && !TYPE_KEYWORDS.contains(word)) {
            annotation(ClassNames.simple(word.substring(1)));
        } else if (parentheses == 0) {
            declaration(word);
        }
        // Kotlin's Cart::class declares nothing.
        previous = previous.equals(":") ? "" : word;
    }

    private void annotation(String name) {
        hasTestAnnotation |= TEST_ANNOTATIONS.contains(name);
        if (COMPONENTS.contains(name)) {
            discoverableAnnotations.add(name);
        }
        if (parentheses == 0 && !INERT.contains(name)) {
            pendingAnnotations.add(name);
        }
    }

    private void declaration(String word) {
        if (previous.equals("package") && braces == 0 && types.isEmpty()) {
            packagePrefix += word + ".";
        } else if (TYPE_KEYWORDS.contains(previous) && !TYPE_KEYWORDS.contains(word)) {
            type(word);
        } else if (MEMBER_KEYWORDS.contains(word)) {
            pendingAnnotations.clear();
        } else if (braces == 0) {
            topLevelWord(word);
        }
    }

    private void topLevelWord(String word) {
        if (previous.equals("import")) {
            imports.add(word);
        } else if (word.equals("abstract")) {
            isAbstract = true;
        } else if (inHeader && !HEADER_KEYWORDS.contains(word)) {
            headerWords.add(word);
        }
    }

    private void type(String name) {
        if (braces == 0) {
            types.add(ClassNames.outermost(packagePrefix + name));
            if (isAbstract || previous.equals("interface") || previous.equals("trait")) {
                abstractTypes.add(ClassNames.outermost(packagePrefix + name));
            }
            isAbstract = false;
            inHeader = true;
            topLevelAnnotations.addAll(pendingAnnotations);
            isAnnotationType |= previous.equals("@interface");
        } else if (!pendingAnnotations.contains("Nested")) {
            discoverableAnnotations.addAll(pendingAnnotations);
        }
        pendingAnnotations.clear();
    }

    @Override
    public void literal(String text) {
        texts.accept(text);
        hasGroovyMethod |= previous.equals("void") && braces == 1;
        previous = "";
    }

    @Override
    public void symbol(char symbol) {
        hasFeatureBlock |= mayBeFeatureLabel && symbol == ':';
        mayBeFeatureLabel = false;
        previous = symbol == ':' ? ":" : "";
        if (symbol == '(' || symbol == ')') {
            parentheses += symbol == '(' ? 1 : -1;
        } else if (parentheses == 0 && (symbol == '{' || symbol == '}' || symbol == ';')) {
            inHeader = false;
            braces += symbol == '{' ? 1 : symbol == '}' ? -1 : 0;
            pendingAnnotations.clear();
        }
    }
}
