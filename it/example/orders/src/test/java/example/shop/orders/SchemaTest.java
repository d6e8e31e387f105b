package example.shop.orders;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Stands for the slow tests that would apply the migrations to a real database. */
class SchemaTest {
    @Test
    void noMigrationDropsData() throws IOException {
        try (DirectoryStream<Path> migrations = Files.newDirectoryStream(Path.of("migrations"))) {
            for (Path migration : migrations) {
                assertFalse(Files.readString(migration).contains("DROP "), migration + " drops data");
            }
        }
    }
}
