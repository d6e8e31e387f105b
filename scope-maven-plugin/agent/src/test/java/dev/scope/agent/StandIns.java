package dev.scope.agent;

import java.io.IOException;
import java.io.InputStream;

/** This loader defines the classes that tests weave or generate. Without a parent, it does not see the agent. */
public final class StandIns extends ClassLoader {
    public StandIns(ClassLoader parent) {
        super(parent);
    }

    public Class<?> define(byte[] code) {
        return defineClass(null, code, 0, code.length);
    }

    public static byte[] bytesOf(Class<?> type) throws IOException {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in.readAllBytes();
        }
    }
}
