package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.files.Digest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Gives anonymous classes names that survive an edit. javac numbers them across a whole class, so a new one renames all
 * that follow. A stable name numbers a class only within its method: {@code Cart$7} may become
 * {@code Cart$total-3fa2-1}.
 */
public final class AnonymousNames {
    private static final Pattern NUMBERED = Pattern.compile("(.+)\\$(\\d{1,9})");
    private static final Pattern STABLE = Pattern.compile("\\$([^$]*)-\\p{XDigit}{4}-\\d+");
    private static final int DIGEST_LENGTH = 4;

    private final ProjectClasses classes;
    private final Map<String, String> stableNames = new HashMap<>();
    private final Set<String> numberedIn = new HashSet<>();
    private final Map<String, String> actualNames = new HashMap<>();
    private final Remapper toStable = new Remapper(Opcodes.ASM9) {
        @Override
        public String map(String type) {
            return stable(type);
        }

        @Override
        public String mapInnerClassName(String name, @Nullable String owner, String simpleName) {
            return simpleName;
        }
    };

    AnonymousNames(ProjectClasses classes) {
        this.classes = classes;
    }

    /** Returns how a message names a class, given its stable name without the package. */
    public static String describe(String simpleName) {
        Matcher anonymous = STABLE.matcher(simpleName);
        if (!anonymous.find()) {
            return simpleName.replace('$', '.');
        }
        String method = anonymous.group(1).matches("\\w+") ? "." + anonymous.group(1) : "";
        return "an anonymous class in "
                + simpleName.substring(0, anonymous.start()).replace('$', '.') + method;
    }

    public static boolean isStable(String type) {
        return STABLE.matcher(type).find();
    }

    /** Returns the stable name of an anonymous class of the project, and the usual name of any other class. */
    public String stable(String type) {
        if (type.indexOf('$') < 0) {
            return type;
        }
        Matcher numbered = NUMBERED.matcher(type);
        if (numbered.matches()) {
            nameThoseIn(numbered.group(1));
        }
        return stableNames.getOrDefault(type, type);
    }

    public Member stable(Member member) {
        int descriptor = member.name().length();
        return new Member(
                stable(member.owner()),
                member.name()
                        + (descriptor < member.key().length()
                                ? toStable.mapMethodDesc(member.key().substring(descriptor))
                                : ""));
    }

    /** Returns the class that has a stable name now, or that name itself if none does. */
    public String actual(String stableName) {
        int end = stableName.lastIndexOf('$');
        if (end > 0 && isStable(stableName)) {
            nameThoseIn(actual(stableName.substring(0, end)));
        }
        return actualNames.getOrDefault(stableName, stableName);
    }

    /** Returns a class file in which all anonymous classes have their stable names. */
    byte[] withStableNames(String type, byte[] file) {
        if (classes.mentionedIn(type).stream().allMatch(name -> stable(name).equals(name))) {
            return file;
        }
        ClassWriter renamed = new ClassWriter(0);
        new ClassReader(file).accept(new ClassRemapper(renamed, toStable), ClassReader.SKIP_FRAMES);
        return renamed.toByteArray();
    }

    private void nameThoseIn(String outer) {
        if (!numberedIn.add(outer)) {
            return;
        }
        Map<String, Integer> counts = new HashMap<>();
        for (int number = 1; classes.has(outer + "$" + number); number++) {
            String type = outer + "$" + number;
            String place = classes.parse(type, copies -> placeOf(copies.get(0)));
            String name = stable(outer) + "$" + place + "-" + counts.merge(place, 1, Integer::sum);
            stableNames.put(type, name);
            actualNames.put(name, type);
        }
    }

    /**
     * Returns the part of a stable name that says which method holds the class. A lambda's number is left out, and the
     * synthetic class that holds a switch's table is numbered separately.
     */
    private static String placeOf(byte[] type) {
        ClassNode node = new ClassNode();
        new ClassReader(type).accept(node, ClassReader.SKIP_CODE);
        String method = Objects.toString(node.outerMethod, "")
                .replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1")
                .replace('$', '_');
        String digest = Digest.of(
                List.of(String.valueOf(node.outerMethodDesc), String.valueOf(node.access & Opcodes.ACC_SYNTHETIC)));
        return method + "-" + digest.substring(0, DIGEST_LENGTH);
    }
}
