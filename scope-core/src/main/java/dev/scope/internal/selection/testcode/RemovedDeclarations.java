package dev.scope.internal.selection.testcode;

import dev.scope.internal.change.FileVersions;
import java.util.HashSet;
import java.util.Set;

/**
 * What a test source provided to other TestNG classes before a change, and may no longer. The compiled classes cannot
 * show this.
 *
 * @param setUp whether it lost suite or group set-up, a listener or a factory
 * @param groups whether it left a group
 * @param supertypes the names that its former supertypes may have
 */
public record RemovedDeclarations(boolean setUp, boolean groups, Set<String> supertypes) {
    public static final RemovedDeclarations NONE = new RemovedDeclarations(false, false, Set.of());

    /** Stands for a source whose earlier text is not known. */
    public static final RemovedDeclarations UNKNOWN = new RemovedDeclarations(true, true, Set.of());

    public static RemovedDeclarations of(FileVersions versions) {
        String before = versions.before().orElse("");
        String after = versions.after().orElse("");
        TestNgTokens old = TestNgTokens.of(before);
        TestNgTokens now = TestNgTokens.of(after);

        Set<String> formerSupertypes = new HashSet<>(SourceOutline.of(before).supertypes());
        formerSupertypes.removeAll(SourceOutline.of(after).supertypes());
        return new RemovedDeclarations(
                !now.setUp.containsAll(old.setUp), !now.groups.containsAll(old.groups), Set.copyOf(formerSupertypes));
    }

    /** Collects the tokens of a source's set-up annotations, and those in the values of its {@code groups}. */
    private static final class TestNgTokens implements Lexer.Listener {
        private static final Set<String> SET_UP = Set.of(
                "BeforeSuite",
                "AfterSuite",
                "BeforeTest",
                "AfterTest",
                "BeforeGroups",
                "AfterGroups",
                "Listeners",
                "Factory",
                "ObjectFactory");

        private final Set<String> setUp = new HashSet<>();
        private final Set<String> groups = new HashSet<>();
        private String annotation = "";
        private String attribute = "";
        private String lastWord = "";
        private int parentheses;

        static TestNgTokens of(String source) {
            TestNgTokens tokens = new TestNgTokens();
            Lexer.lex(source, tokens);
            return tokens;
        }

        @Override
        public void word(String word) {
            if (parentheses == 0) {
                annotation = word.startsWith("@") ? ClassNames.simple(word.substring(1)) : "";
                attribute = "";
            }
            lastWord = word;
            literal(word);
        }

        @Override
        public void literal(String text) {
            if (SET_UP.contains(annotation)) {
                setUp.add(annotation + " " + text);
            } else if (annotation.equals("Test") && attribute.equals("groups")) {
                groups.add(text);
            }
        }

        @Override
        public void symbol(char symbol) {
            if (!annotation.isEmpty() && (symbol == '(' || symbol == ')')) {
                parentheses += symbol == '(' ? 1 : -1;
            } else if (symbol == '=') {
                attribute = lastWord;
            }
            if (parentheses <= 0) {
                parentheses = 0;
                annotation = "";
            }
        }
    }
}
