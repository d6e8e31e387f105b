package dev.scope.internal.support.protocol;

/** What the recorder can see code do, other than start a method. */
public enum EventKind {
    /** Code read the file at an absolute path. */
    READ,
    /** Code asked for the attributes of the file at an absolute path. */
    STAT,
    /** Code listed the folder at an absolute path. */
    LIST,
    /** Code looked for an absolute path that did not exist. */
    MISS,
    /** Code read or listed an absolute path that the tests had made. */
    OUTPUT_READ,
    /** Code looked for an absolute path that did not exist, in a folder that the tests had made. */
    OUTPUT_MISS,
    /** Code read a file that another test class had written. */
    LEFTOVER,
    /** Code used the result of a {@linkplain ScopeKind scope}. */
    SCOPE,
    /** Code looked up a resource by name. */
    RESOURCE,
    /** Code listed the jar of the project at an absolute path. */
    NAMES,
    /** Code other than a class loader or a URL connection opened the jar of the project at an absolute path. */
    JAR,
    /** A class loader was asked for a class of the project, or defined it. */
    LOAD,
    /** Code looked up a class by name. */
    CLASS,
    /** Code asked for a class's annotations or supertypes. */
    USE,
    /** Code asked for a class's fields. */
    FIELDS,
    /** Code asked for a class's methods, but could not see or would ignore the private ones that have no annotation. */
    REFLECT_VISIBLE,
    /** Code asked for any of a class's methods or nested classes. */
    REFLECT,
    /** Code asked for the name of a class that ends in a number, as that of an anonymous class does. */
    CLASS_NAME,
    /** The JVM loaded a class from a library. The subject is the name of its file. */
    LIBRARY_CLASS,
    /** Code asked one library for an entry. The subject is the library's absolute path, "!/" and the entry. */
    LIBRARY_ENTRY,
    /** Code other than a class loader or a URL connection opened a library as an archive. */
    LIBRARY_OPENED,
    /** Code listed the library at an absolute path. */
    LIBRARY_NAMES,
    /**
     * A library's static initialiser looked up a property that the tests set. The subject is the name of its class
     * file.
     */
    LIBRARY_BY_ORDER,
    /** The JVM started with a module path, and so read the module descriptors of the libraries. */
    LIBRARY_MODULES,
    /** Code read the library at an absolute path as a plain file. The empty path stands for all libraries. */
    LIBRARY_READ,
    /** Code called a method by reflection. The subject has no descriptor. */
    INVOKE,
    /** Code looked up an environment variable. */
    VARIABLE,
    /** Code listed the environment variables. */
    VARIABLES,
    /** Code looked up a system property. */
    PROPERTY,
    /** Code listed the system properties. */
    PROPERTIES,
    /** Code started a process. */
    PROCESS,
    /** Code outside the JDK loaded the named native library. The name is empty if the code is the project's. */
    NATIVE,
    /** Code connected to a server outside its JVM. */
    CONNECT,
    /** The trace has all of JaCoCo's probes. The subject is the version of JaCoCo's format. */
    COVERAGE,
    /** Code did something else that may hide an input. The subject is a clause that says what. */
    UNTRACED
}
