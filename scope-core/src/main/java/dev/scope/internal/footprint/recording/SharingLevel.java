package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How much of the earlier classes' work a test class may have been spared. Each level includes those before it. */
enum SharingLevel {
    /** Only static initialisers. */
    NONE,
    /** It met state that outlives a test class, so whatever its code can call may have been cached. */
    STATE,
    /** It can reach code by name, so also whatever was reflected on. */
    REFLECTION,
    /** It uses a library that may keep anything: a context, a connection, a process. */
    LIBRARY;

    private static final NavigableMap<String, SharingLevel> BY_PREFIX = new TreeMap<>();

    static {
        NONE.covers(
                "java/lang/ java/util/ java/io/ java/nio/ java/math/ java/time/ java/text/ java/net/URI. java/net/URL."
                        + " java/net/URLEncoder java/net/URLDecoder java/net/IDN java/security/MessageDigest java/security/SecureRandom"
                        + " org/junit/ junit/ org/opentest4j/ org/apiguardian/ org/testng/ org/assertj/ org/hamcrest/ com/google/common/truth/"
                        + " kotlin/ org/jspecify/ org/jetbrains/annotations/ javax/annotation/ edu/umd/cs/findbugs/ lombok/");
        STATE.covers(
                "java/lang/System.getPropert java/lang/System.setPropert java/util/ResourceBundle java/util/logging/"
                        + " java/util/prefs/ javax/xml/ org/w3c/ org/xml/ org/junit/jupiter/api/extension/ org/testng/I org/mockito/"
                        + " org/easymock/ org/slf4j/ org/apache/logging/ org/apache/commons/logging/ org/apache/commons/lang"
                        + " org/apache/commons/io/ org/apache/commons/collections org/apache/commons/math org/apache/commons/rng/"
                        + " com/google/common/");
        REFLECTION.covers(
                "java/lang/reflect/ java/lang/invoke/MethodHandle java/lang/Class.forName java/lang/Class.newInstance"
                        + " java/lang/ClassLoader.loadClass java/util/ServiceLoader java/io/ObjectInputStream java/beans/ kotlin/reflect/");
        NONE.covers("java/lang/reflect/Array.");
        LIBRARY.covers("java/net/URL.open java/nio/channels/Socket java/nio/channels/AsynchronousSocket javax/xml/bind/"
                + " org/junit/platform/");
    }

    private void covers(String prefixes) {
        Stream.of(prefixes.split(" ")).forEach(prefix -> BY_PREFIX.put(prefix, this));
    }

    /** For the use of something outside the project, by the longest prefix. Whatever is unknown may keep anything. */
    static SharingLevel of(Member foreign) {
        if (foreign.owner().endsWith("Exception") || foreign.owner().endsWith("Error")) {
            return NONE;
        }
        String name = foreign.toString();
        return BY_PREFIX.subMap(name.substring(0, 1), true, name, true).descendingMap().entrySet().stream()
                .filter(prefix -> name.startsWith(prefix.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(LIBRARY);
    }

    boolean includes(SharingLevel other) {
        return compareTo(other) >= 0;
    }
}
