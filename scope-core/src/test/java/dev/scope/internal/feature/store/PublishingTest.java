package dev.scope.internal.feature.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.internal.feature.store.Publishing.Channel;
import dev.scope.internal.support.json.UnusableFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishingTest {
    @TempDir
    private Path folder;

    private final Map<Channel, Path> uploads = new ConcurrentHashMap<>();

    private Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "");
    }

    private Publication with(String module) throws IOException {
        Path store = newFolder();
        Files.writeString(Files.createDirectory(store.resolve("footprints")).resolve(module + ".json.gz"), module);
        Files.writeString(Files.createDirectory(store.resolve("evidence")).resolve("1.json"), "");
        return Publication.of(store, newFolder());
    }

    /** A publisher that makes one request each time that it gets a turn. */
    private final class Publisher implements Publishing.Store {
        private final Semaphore turn = new Semaphore(0);
        private final Semaphore waiting = new Semaphore(0);
        private volatile boolean ended;

        private void awaitTurn() {
            waiting.release();
            turn.acquireUninterruptibly();
        }

        @Override
        public Optional<Publication> read(Channel channel) throws IOException {
            awaitTurn();
            try {
                return uploads.containsKey(channel)
                        ? Optional.of(Publication.unpack(uploads.get(channel), newFolder()))
                        : Optional.empty();
            } catch (UnusableFileException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public void write(Channel channel, Publication publication) throws IOException {
            awaitTurn();
            Path zip = newFolder().resolve("upload.zip");
            publication.pack(zip);
            uploads.put(channel, zip);
        }

        void start(Publication own) {
            new Thread(() -> {
                        try {
                            Publishing.publish(own, this);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        } finally {
                            ended = true;
                            waiting.release();
                        }
                    })
                    .start();
            waiting.acquireUninterruptibly();
        }

        void step() {
            turn.release();
            waiting.acquireUninterruptibly();
        }
    }

    @Test
    void twoPublishersLoseNothingHoweverTheirRequestsInterleave() throws Exception {
        Random random = new Random(17);
        for (int trial = 0; trial < 150; trial++) {
            uploads.clear();
            List<Publisher> running = new ArrayList<>(List.of(new Publisher(), new Publisher()));
            running.get(0).start(with("a"));
            running.get(1).start(with("b"));
            while (!running.isEmpty()) {
                running.get(random.nextInt(running.size())).step();
                running.removeIf(publisher -> publisher.ended);
            }
            assertThat(SharedFiles.in(Publication.unpack(uploads.get(Channel.MAIN), newFolder())
                            .folder()))
                    .as("trial %d", trial)
                    .containsExactly("footprints/a.json.gz", "footprints/b.json.gz");
        }
    }

    private Path zipOf(Map<String, byte[]> entries) throws IOException {
        Path zip = newFolder().resolve("made.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return zip;
    }

    private static byte[] manifest(int version) {
        return ("{\"formatVersion\": " + version + ", \"publishers\": []}").getBytes(UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../timings.json",
                "footprints/../../a.json.gz",
                "footprints/..\\..\\a.json.gz",
                "evidence/1.json",
                "local/footprints/a.json.gz",
                ".gitignore"
            })
    void anEntryThatIsNoSharedFileIsLeftOut(String name) throws Exception {
        Path above = newFolder();
        Publication.unpack(zipOf(Map.of(name, new byte[1], "publication.json", manifest(1))), above.resolve("store"));

        try (Stream<Path> files = Files.walk(above)) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(above.resolve("store/publication.json"));
        }
    }

    @Test
    void aPublicationThatIsCutShortTooLargeOrTooNewIsRefused() throws Exception {
        Map<String, Map<String, byte[]>> bad = Map.of(
                "is not whole", Map.of("timings.json", new byte[1]),
                "over the limit", Map.of("timings.json", new byte[65 << 20], "publication.json", manifest(1)),
                "newer version", Map.of("publication.json", manifest(2)));
        bad.forEach((why, entries) -> assertThatThrownBy(() -> Publication.unpack(zipOf(entries), newFolder()))
                .hasMessageContaining(why));
    }

    private byte[] sample(String name) throws IOException {
        return getClass().getResourceAsStream("/formats/" + name).readAllBytes();
    }

    @Test
    void theFirstFormatOfAPublicationOpensWhole() throws Exception {
        Path zip = zipOf(
                Map.of("timings.json", sample("timings-1.json"), "publication.json", sample("publication-1.json")));

        Publication publication = Publication.unpack(zip, newFolder());

        assertThat(publication.publishers()).containsExactly("1767225600000-second", "1767225500000-first");
        assertThat(publication.folder().resolve("timings.json")).hasBinaryContent(sample("timings-1.json"));
    }

    @Test
    void theFirstFormatOfAFetchedVersionCountsWhileItsFilesAreThere() throws IOException {
        Files.write(folder.resolve("fetched.json"), sample("fetched-1.json"));
        assertThat(FetchedVersion.isIn(folder, "0123456789abcdef")).isFalse();

        Files.write(folder.resolve("timings.json"), sample("timings-1.json"));
        assertThat(FetchedVersion.isIn(folder, "0123456789abcdef")).isTrue();
        assertThat(FetchedVersion.isIn(folder, "another")).isFalse();
    }
}
