package dev.scope.internal.selection.dependency;

import java.util.Set;
import java.util.TreeSet;

/** What a TestNG class declares or inherits that concerns other classes. Only {@link DeclarationReader} fills it. */
final class Declarations {
    /**
     * Code that runs around the tests of other classes. Any one class that declares or inherits it brings it into a
     * run.
     *
     * @param name what it is, such as "@BeforeSuite shop.BaseTest.start"
     * @param variant tells apart the copies of it that cannot stand in for each other
     * @param group the group whose tests it serves, or empty if it serves all tests
     */
    record SetUp(String name, String variant, String group) implements Comparable<SetUp> {
        @Override
        public int compareTo(SetUp other) {
            return toString().compareTo(other.toString());
        }
    }

    final Set<String> groups = new TreeSet<>();
    final Set<String> dependsOnGroups = new TreeSet<>();
    final Set<SetUp> setUps = new TreeSet<>();

    /** The methods that a dependency could name, each with the name of the class that declares or inherits it. */
    final Set<String> methods = new TreeSet<>();

    /** The values of {@code dependsOnMethods}, apart from those that name a method of the class itself. */
    final Set<String> dependsOnMethods = new TreeSet<>();

    /** The other classes that its {@code @Factory} methods may make instances of. */
    final Set<String> products = new TreeSet<>();

    boolean hasFactoryMethod;

    /** Whether it has an enabled test, so that TestNG is sure to run its set-up. */
    boolean hasTests;

    /** Whether a part could not be read, so that it may need and provide anything. */
    boolean incomplete;
}
