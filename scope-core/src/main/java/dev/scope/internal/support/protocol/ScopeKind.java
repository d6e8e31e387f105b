package dev.scope.internal.support.protocol;

/**
 * The kinds of scope. A scope is a stretch of work that a JVM does once, on behalf of every test class that uses the
 * result. A trace names a scope by its kind, a space and a name.
 */
public enum ScopeKind {
    /** The static initialiser of a class of the project. The name is the class's internal one. */
    INITIALISER,
    /** A test framework looks for the tests of one class. The name is the class's binary one. */
    DISCOVERY,
    /** An extension computes a value for one of JUnit's stores. The name is the value's key. */
    STORE,
    /** Spring starts a test context, or later creates a bean in it. The name is a number. */
    SPRING_CONTEXT,
    /** Spring starts a test context. The name is that of its {@link #SPRING_CONTEXT}, which is open too. */
    SPRING_START,
    /** Spring calls a method whose result it may cache. The name is the method's. */
    SPRING_CACHE,
    /** Quarkus builds or starts its application, or runs a test class in it. The name is empty. */
    QUARKUS;

    public String scope(String name) {
        return name() + " " + name;
    }
}
