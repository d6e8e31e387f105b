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
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Notes connections, and tells those to a server in the same JVM from those that leave it. */
final class SocketInterceptors {
    private static final String DATAGRAMS = "java.net.DatagramSocket sun.nio.ch.DatagramChannelImpl";
    /** Netty's native transports bypass the JDK's sockets, and many libraries carry a shaded copy of them. */
    private static final String NETTY = "*netty.channel.unix.Socket";

    private final TraceWriter trace;
    /** The address that each server asked for, which lacks the port if the system chose one. */
    private final Map<Object, @Nullable Object> servers = new WeakHashMap<>();

    SocketInterceptors(TraceWriter trace) {
        this.trace = trace;
    }

    void register(JdkInstrumenter jdk) {
        jdk.before(
                "java.net.ServerSocket sun.nio.ch.ServerSocketChannelImpl sun.nio.ch.AsynchronousServerSocketChannelImpl "
                        + DATAGRAMS + " " + NETTY,
                "bind",
                call -> {
                    synchronized (servers) {
                        servers.put(call[0], call[1]);
                    }
                });
        jdk.before(
                "java.net.Socket sun.nio.ch.SocketChannelImpl sun.nio.ch.AsynchronousSocketChannelImpl sun.nio.ch.sctp.SctpChannelImpl "
                        + DATAGRAMS + " " + NETTY,
                "connect blockingConnect",
                this::connect);
        jdk.before(
                DATAGRAMS + " " + NETTY + " *netty.channel.kqueue.BsdSocket",
                "send blockingSend sendTo sendToAddress sendToAddresses connectx",
                this::connect);
        TraceWriter.Work<Object[]> toAnyHost = call -> trace.noteWithCallers(EventKind.CONNECT, "");
        jdk.before(
                "java.net.InetAddress java.net.MulticastSocket sun.nio.ch.DatagramChannelImpl",
                "isReachable joinGroup join",
                toAnyHost);
        jdk.before(
                        "sun.nio.ch.sctp.SctpMultiChannelImpl *netty.channel.epoll.LinuxSocket " + NETTY,
                        "send sendmmsg joinGroup sendToDomainSocket sendToAddressDomainSocket sendToAddressesDomainSocket",
                        toAnyHost)
                .optional();
    }

    private void connect(Object[] call) throws IOException, ReflectiveOperationException {
        for (int i = 1; i < call.length - 1; i++) {
            SocketAddress address = addressIn(call[i], call[i + 1]);
            if (address != null && !isOwn(address)) {
                trace.noteWithCallers(EventKind.CONNECT, "");
            }
        }
    }

    private static @Nullable SocketAddress addressIn(Object argument, Object next) {
        if (argument instanceof DatagramPacket && ((DatagramPacket) argument).getPort() >= 0) {
            return ((DatagramPacket) argument).getSocketAddress();
        } else if (argument instanceof InetAddress && next instanceof Integer) {
            return new InetSocketAddress((InetAddress) argument, (Integer) next & 0xFFFF);
        }
        return argument instanceof SocketAddress ? (SocketAddress) argument : null;
    }

    private boolean isOwn(SocketAddress address) throws IOException, ReflectiveOperationException {
        Map<Object, @Nullable Object> all;
        synchronized (servers) {
            all = new HashMap<>(servers);
        }
        for (Map.Entry<Object, @Nullable Object> server : all.entrySet()) {
            if (leadsTo(address, addressOf(server.getKey(), server.getValue()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean leadsTo(SocketAddress address, @Nullable Object bound) throws IOException {
        if (address instanceof InetSocketAddress && bound instanceof InetSocketAddress) {
            InetSocketAddress target = (InetSocketAddress) address;
            return target.getPort() == ((InetSocketAddress) bound).getPort() && isThisHost(target.getAddress());
        }
        return address.equals(bound);
    }

    /** Returns the address that a server is bound to, or null if it is unbound or a closed channel. */
    private static @Nullable Object addressOf(Object server, @Nullable Object requested)
            throws ReflectiveOperationException {
        if (server instanceof NetworkChannel) {
            try {
                return ((NetworkChannel) server).getLocalAddress();
            } catch (IOException closed) {
                return null;
            }
        } else if (server instanceof ServerSocket) {
            // A test may connect to the port of a server that it has closed, to see the connection refused.
            return ((ServerSocket) server).getLocalSocketAddress();
        } else if (server instanceof DatagramSocket) {
            return ((DatagramSocket) server).getLocalSocketAddress();
        }
        if (!callNetty(server, "isOpen").equals(true)) {
            return null;
        }
        return requested instanceof InetSocketAddress ? callNetty(server, "localAddress") : requested;
    }

    private static Object callNetty(Object socket, String getter) throws ReflectiveOperationException {
        return socket.getClass().getMethod(getter).invoke(socket);
    }

    private static boolean isThisHost(@Nullable InetAddress host) throws IOException {
        return host != null
                && (host.isLoopbackAddress()
                        || host.isAnyLocalAddress()
                        || NetworkInterface.getByInetAddress(host) != null);
    }
}
