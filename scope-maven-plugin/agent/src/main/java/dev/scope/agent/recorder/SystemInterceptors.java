package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.NetworkChannel;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Notes look-ups of variables and properties, and what leaves the JVM: processes, native code and connections. */
final class SystemInterceptors {
    private static final String ENVIRONMENT =
            "java.lang.ProcessEnvironment$StringEnvironment java.lang.ProcessEnvironment";
    private static final String DATAGRAMS = "java.net.DatagramSocket sun.nio.ch.DatagramChannelImpl";
    private static final String CIPHER_SEARCH =
            "org.springframework.cloud.bootstrap.encrypt.AbstractEnvironmentDecrypt.merge";
    private final RecorderConfig config;
    private final TraceWriter trace;
    private final Set<Object> servers = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    SystemInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
    }

    void register(JdkInstrumenter jdk) {
        jdk.require(ENVIRONMENT, "getenv get containsKey", call -> {
            if (call[1] instanceof String) {
                lookUp((String) call[1]);
            }
        });
        Object environment = System.getenv();
        // The JDK's map keeps its views, and Spring Boot a copy of the map.
        jdk.require("java.util.Collections$UnmodifiableMap", "entrySet keySet values forEach toString", call -> {
            if (call[0] == environment) {
                trace.note(EventKind.VARIABLES, "", trace.callStack());
            }
        });
        jdk.offer(
                "org.springframework.boot.context.properties.source.SpringIterableConfigurationPropertySource",
                "getSystemEnvironmentProperty",
                call -> lookUp(String.valueOf(call[2])));
        jdk.require("java.lang.System", "getProperty", call -> trace.note(EventKind.PROPERTY, String.valueOf(call[1])));
        jdk.require("java.lang.System", "getProperties", call -> {
            CallStack stack = trace.callStack();
            if (!stack.isTheJdk()) {
                trace.note(EventKind.PROPERTIES, "", stack);
            }
        });
        jdk.require("java.lang.ProcessImpl", "start", call -> trace.note(EventKind.PROCESS, "", trace.callStack()));
        jdk.require("java.lang.Runtime", "load0 loadLibrary0", call -> {
            if (call[1] != null && config.isProjectClass(((Class<?>) call[1]).getName())) {
                trace.note(EventKind.NATIVE, "", trace.callStack());
            }
        });
        jdk.require(
                "java.net.ServerSocket sun.nio.ch.ServerSocketChannelImpl sun.nio.ch.AsynchronousServerSocketChannelImpl "
                        + DATAGRAMS,
                "bind",
                call -> servers.add(call[0]));
        jdk.require(
                "java.net.Socket sun.nio.ch.SocketChannelImpl sun.nio.ch.AsynchronousSocketChannelImpl io.netty.channel.unix.Socket "
                        + DATAGRAMS,
                "connect blockingConnect",
                this::connect);
        jdk.require(DATAGRAMS, "send", this::connect);
    }

    /**
     * Notes the look-up of an environment variable. Spring Cloud looks at every variable but uses only the encrypted
     * ones, so only those are noted for its search.
     */
    private void lookUp(String variable) {
        CallStack stack = trace.callStack();
        if (!stack.isInside(CIPHER_SEARCH)
                || String.valueOf(System.getenv(variable)).startsWith("{cipher}")) {
            trace.note(EventKind.VARIABLE, variable, stack);
        }
    }

    private void connect(Object[] call) throws IOException {
        for (Object argument : call) {
            Object address = argument instanceof DatagramPacket && ((DatagramPacket) argument).getPort() >= 0
                    ? ((DatagramPacket) argument).getSocketAddress()
                    : argument;
            if (address instanceof SocketAddress && isOwn((SocketAddress) address)) {
                trace.note(EventKind.SHARED, "");
            } else if (address instanceof SocketAddress) {
                trace.note(EventKind.CONNECT, "", trace.callStack());
            }
        }
    }

    private boolean isOwn(SocketAddress address) throws IOException {
        for (Object server : servers.toArray()) {
            if (leadsTo(address, addressOf(server))) {
                return true;
            }
        }
        return false;
    }

    private static boolean leadsTo(SocketAddress address, @Nullable SocketAddress bound) throws IOException {
        if (address instanceof InetSocketAddress && bound instanceof InetSocketAddress) {
            InetSocketAddress target = (InetSocketAddress) address;
            return target.getPort() == ((InetSocketAddress) bound).getPort() && isThisHost(target.getAddress());
        }
        return address.equals(bound);
    }

    /** Returns the address that a server is bound to, or null if it is unbound or a closed channel. */
    private static @Nullable SocketAddress addressOf(Object server) {
        try {
            if (server instanceof NetworkChannel) {
                return ((NetworkChannel) server).getLocalAddress();
            }
            return server instanceof ServerSocket
                    ? ((ServerSocket) server).getLocalSocketAddress()
                    : ((DatagramSocket) server).getLocalSocketAddress();
        } catch (IOException e) {
            return null;
        }
    }

    private static boolean isThisHost(@Nullable InetAddress host) throws IOException {
        return host != null
                && (host.isLoopbackAddress()
                        || host.isAnyLocalAddress()
                        || NetworkInterface.getByInetAddress(host) != null);
    }
}
