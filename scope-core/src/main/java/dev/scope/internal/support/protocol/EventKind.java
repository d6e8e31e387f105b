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
    /** Code read a file that another test class had written. */
    LEFTOVER,
    /** Code came across another test class's file, or connected to a server in its own JVM. */
    SHARED,
    /** Code looked up a resource by name. */
    RESOURCE,
    /** Code listed a jar of the project. */
    NAMES,
    /** Code looked up a class by name. */
    CLASS,
    /** Code asked for a class's fields, annotations or supertypes. */
    USE,
    /** Code asked for a class's methods, constructors or member classes. */
    REFLECT,
    /** Code called a method by reflection. */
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
    /** The project's code loaded a native library. */
    NATIVE,
    /** Code connected to a server outside its JVM. */
    CONNECT
}
