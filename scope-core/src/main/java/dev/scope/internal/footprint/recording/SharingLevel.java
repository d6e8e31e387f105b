package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How much a test class may share with the classes that ran before it in the same JVM, and so how much of their work it
 * may not have had to repeat. Each level includes the lower ones.
 */
enum SharingLevel {
    /** The test class shares only the work of static initialisers. */
    NONE,
    /** The test class used state that outlives it, so the result of whatever its code can call may have been cached. */
    STATE,
    /** The test class can reach code by name, so it may also depend on whatever earlier classes reflected on. */
    REFLECTION,
    /** The test class uses a library that may keep anything: a context, a connection, a process. */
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

    /**
     * Returns the level that using a member outside the project implies, by the longest known prefix of its name. An
     * unknown member may keep anything, so it gives {@link #LIBRARY}.
     */
    static SharingLevel of(Member external) {
        if (external.owner().endsWith("Exception") || external.owner().endsWith("Error")) {
            return NONE;
        }
        String name = external.toString();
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
