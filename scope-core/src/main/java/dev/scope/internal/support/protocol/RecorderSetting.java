package dev.scope.internal.support.protocol;

import java.io.File;

/** The kinds of line in the recorder's configuration. A line holds the kind and one value. */
public enum RecorderSetting {
    /** The binary name of a class of the project. */
    CLASS,
    /** A jar or folder in the project's part of the class path. */
    ENTRY,
    /** A jar on the class path that is not the project's. */
    LIBRARY,
    /** A file or folder whose use is not recorded. */
    IGNORE,
    /** Maven's local repository. */
    REPOSITORY,
    /** The folder in the local repository that holds the artifacts of one of the project's modules. */
    OWN_ARTIFACTS,
    /** JaCoCo's data file, if JaCoCo's probes are to be recorded. */
    COVERAGE,
    /** The machine's temporary folder. */
    TEMP;

    /** Returns the configuration file of an execution whose attempts have their folders in the given one. */
    public static File fileFor(File attempts) {
        return new File(attempts + "-recorder", "config.txt");
    }
}
