package dev.scope.internal.project.path;

import java.io.File;
import org.codehaus.plexus.util.SelectorUtils;

/** An Ant pattern over project paths. */
public record Glob(String pattern) {
    /** Reads a pattern as people type it: with either slash, a leading "./" or "/", or a final slash for all beneath. */
    public static Glob typed(String text) {
        String pattern = text.strip().replace('\\', '/').replaceFirst("^(\\.?/)++", "");
        return new Glob(pattern.isEmpty() || pattern.endsWith("/") ? pattern + "**" : pattern);
    }

    /** A file, or a folder with all beneath it. */
    public static Glob tree(String path) {
        return new Glob(ProjectPaths.join(path, "**"));
    }

    public boolean matches(String path) {
        return SelectorUtils.matchPath(pattern, path, "/", true);
    }

    /** Also forgives letter case and a folder's missing final slash. For use where a match can only widen the run. */
    public boolean matchesLoosely(String path) {
        return SelectorUtils.matchPath(pattern + "/**", path, "/", false);
    }

    /** Whether some path beneath the folder could match. */
    public boolean mayMatchBeneath(String folder) {
        String separator = File.separator;
        return SelectorUtils.matchPatternStart(pattern.replace("/", separator), folder.replace("/", separator), false);
    }

    /** The deepest folder or file that holds every match. */
    public String anchor() {
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == '*' || pattern.charAt(i) == '?') {
                return pattern.substring(0, Math.max(0, pattern.lastIndexOf('/', i)));
            }
        }
        return pattern;
    }
}
