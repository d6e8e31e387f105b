package dev.scope.internal.project.path;

import java.io.File;
import org.codehaus.plexus.util.SelectorUtils;

/** An Ant pattern over project paths. */
public record Glob(String pattern) {
    /**
     * Reads a pattern as people type it. Either slash separates folders, a leading "./" or "/" is dropped, and a final
     * slash means everything beneath the folder.
     */
    public static Glob typed(String text) {
        String pattern = text.strip().replace('\\', '/').replaceFirst("^(\\.?/)++", "");
        return new Glob(pattern.isEmpty() || pattern.endsWith("/") ? pattern + "**" : pattern);
    }

    /** Returns a pattern that matches the path and everything beneath it. */
    public static Glob tree(String path) {
        return new Glob(ProjectPaths.join(path, "**"));
    }

    public boolean matches(String path) {
        return SelectorUtils.matchPath(pattern, path, "/", true);
    }

    /**
     * Returns whether the path matches when letter case and a folder's missing final slash are ignored. Use it only
     * where a match can make more tests run, never fewer.
     */
    public boolean matchesLoosely(String path) {
        return SelectorUtils.matchPath(pattern + "/**", path, "/", false);
    }

    /** Returns whether some path beneath the folder could match. */
    public boolean mayMatchBeneath(String folder) {
        String separator = File.separator;
        return SelectorUtils.matchPatternStart(pattern.replace("/", separator), folder.replace("/", separator), false);
    }

    /** Returns the deepest folder or file that holds every match: {@code src/main} for {@code src/main/*.xml}. */
    public String anchor() {
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == '*' || pattern.charAt(i) == '?') {
                return pattern.substring(0, Math.max(0, pattern.lastIndexOf('/', i)));
            }
        }
        return pattern;
    }
}
