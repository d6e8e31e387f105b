package dev.scope.internal.text;

import java.util.Locale;

/** The names of enum constants in stored files. */
public final class Codes {
    private Codes() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
