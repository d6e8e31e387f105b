package dev.scope.internal.support.text;

import java.util.Locale;

/** The names of enum constants in stored files. */
public final class EnumCodes {
    private EnumCodes() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
