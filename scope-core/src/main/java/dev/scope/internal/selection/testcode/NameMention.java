package dev.scope.internal.selection.testcode;

import java.util.Set;
import java.util.function.Consumer;

/**
 * A class's simple name where it occurs in code, a string or a resource.
 *
 * @param qualifier the dotted names before it, if any
 */
record NameMention(String qualifier, String name) {
    /** Finds the names in any text: "shop.CartTest#cases", "(Lshop/CartTest$Case;)V", "CartTest.java". */
    static void find(String text, Set<String> names, Consumer<NameMention> found) {
        int run = 0;
        int segment = 0;
        for (int i = 0; i <= text.length(); i++) {
            char next = i < text.length() ? text.charAt(i) : ' ';
            if (next != '$' && Lexer.isIdentifierPart(next)) {
                continue;
            }
            String name = text.substring(segment, i);
            if (names.contains(name)) {
                String qualifier = text.substring(run, Math.max(run, segment - 1));
                found.accept(new NameMention(qualifier.replace('/', '.'), name));
            } else if (run == segment && (next == ';' || next == '$' || next == '<')) {
                findInDescriptor(name, names, found);
            }
            segment = i + 1;
            run = next == '.' || next == '/' || next == '$' ? run : segment;
        }
    }

    /** Finds the name of a class without a package in a descriptor such as "LCartTest;", where an L precedes it. */
    private static void findInDescriptor(String text, Set<String> names, Consumer<NameMention> found) {
        String name = text.substring(text.indexOf('L') + 1);
        if (names.contains(name)) {
            found.accept(new NameMention("", name));
        }
    }

    /** Returns whether this mention's qualifier fits the package of a class that has the mentioned simple name. */
    boolean fits(String className) {
        String packageName = ClassNames.packageOf(className);
        return qualifier.endsWith(packageName) || packageName.endsWith(qualifier);
    }
}
