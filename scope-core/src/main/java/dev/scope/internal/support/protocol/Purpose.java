package dev.scope.internal.support.protocol;

/** What the code that caused an event is known to want from a class file, a folder or a jar. */
public enum Purpose {
    /** The code may use all that it gets. */
    UNKNOWN,
    /** The code wants only the declarations in classes, and the names in jars. */
    DECLARATIONS,
    /** Spring matches its pointcuts, and wants only the methods that its container sees. */
    POINTCUTS,
    /** Spring wants only a class's supertypes and annotations. If it asks for more, that is another event. */
    METADATA,
    /** As {@link #METADATA}, in a search for components. That search ignores anonymous and local classes. */
    COMPONENTS
}
