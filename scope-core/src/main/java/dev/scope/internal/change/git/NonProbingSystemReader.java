package dev.scope.internal.change.git;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;

/**
 * Tells JGit to assume coarse file timestamps. Left alone, it spends seconds writing probe files into the repository
 * to measure them, and saves the result in the user's home.
 */
final class NonProbingSystemReader extends SystemReader.Delegate {
    private static final Duration COARSEST_RESOLUTION = Duration.ofSeconds(2);

    private NonProbingSystemReader(SystemReader delegate) {
        super(delegate);
    }

    static synchronized void install() {
        if (!(SystemReader.getInstance() instanceof NonProbingSystemReader)) {
            SystemReader.setInstance(new NonProbingSystemReader(SystemReader.getInstance()));
        }
    }

    @Override
    public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
        StoredConfig real = super.getUserConfig();
        return new StoredConfig(real) {
            @Override
            public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
                return ConfigConstants.CONFIG_FILESYSTEM_SECTION.equals(section)
                        ? unit.convert(COARSEST_RESOLUTION)
                        : super.getTimeUnit(section, subsection, name, fallback, unit);
            }

            @Override
            public void load() throws IOException, ConfigInvalidException {
                real.load();
            }

            @Override
            public void save() throws IOException {
                throw new IOException("Scope opened the user's git configuration for reading only");
            }
        };
    }
}
