package dev.scope.internal.support.text;

import java.util.Locale;

/** Spells enum constants as stored files do: {@code NOT_RUN} is "not-run". */
public final class EnumCodes {
    private EnumCodes() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
