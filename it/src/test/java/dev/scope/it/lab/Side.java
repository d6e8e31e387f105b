package dev.scope.it.lab;

import java.util.regex.Pattern;

/** One of the two states of an experiment's project. In any text, «old¦new» marks what differs between them. */
enum Side {
    BEFORE("$1"),
    AFTER("$2");

    private static final Pattern EDIT = Pattern.compile("(?s)«(.*?)¦(.*?)»");

    private final String group;

    Side(String group) {
        this.group = group;
    }

    String of(String text) {
        return EDIT.matcher(text).replaceAll(group);
    }
}
