package dev.scope.internal.footprint.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Says which calls into the JDK or a library read or change state that outlives the call. An unknown call on an object
 * is assumed to change it.
 */
public final class ForeignState {
    private static final Pattern JDK = Pattern.compile("(java|jdk|sun)/.*");
    private static final Pattern QUERY = Pattern.compile(
            "(get(?!And)|is|has|contains|to|as|find|first|last|peek|sub)([A-Z]\\w*)?|(int|long|double|float"
                    + "|boolean)Value|compareTo|equals"
                    + "|hashCode|indexOf|keySet|entrySet|values|size|length|clone|iterator|listIterator|spliterator"
                    + "|stream|next|forEach|empty");
    private static final Pattern VALUE =
            Pattern.compile("java/(lang/(String|Class|Boolean|Byte|Character|Short|Integer|Long|Float|Double)"
                    + "|math/\\w+|time/.*|nio/charset/Charset|nio/file/Path|io/File|net/URI"
                    + "|util/(Locale|UUID|regex/Pattern))");
    /** No method of these types changes its object, though the object may lead to something that changes. */
    private static final Pattern READ_ONLY =
            Pattern.compile("java/(lang/(CharSequence|Object|Enum)|net/URL|util/(Optional|stream/.*))");

    private static final Pattern TEXT = Pattern.compile(
            "java/(lang/(String\\w*|CharSequence|Character|Appendable)|nio/\\w+Buffer|io/\\w*(Reader|Writer"
                    + "|Stream)|util/regex/\\w+)");
    private static final Pattern REGISTRIES_OF_THE_JDK = Pattern.compile(
            "java/lang/(System\\.(get|set|clear)Property|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong"
                    + "|Thread\\.[gs]etDefault\\w*)"
                    + "|java/(?!lang/).*\\.[gs]et[A-Z]\\w*|java/(security/Security"
                    + "|sql/DriverManager|nio/file/FileSystems"
                    + "|util/logging/Log(ger|Manager)|lang/management/ManagementFactory)\\..*");
    private static final Pattern FUNCTION =
            Pattern.compile(".*\\(.*Ljava/(util/function/\\w+|util/concurrent/Callable|lang/Runnable);.*\\).*");
    private static final Pattern EMPTY =
            Pattern.compile("java/util/(Collections\\.empty\\w+|(List|Set|Map)\\.of)\\(\\).*");
    private static final Pattern FIELD_HANDLE =
            Pattern.compile("java/(lang/(invoke/VarHandle|reflect/Field)|util/concurrent/atomic/\\w+FieldUpdater)");
    private static final Pattern ACCESSOR =
            Pattern.compile("[^(]*\\(\\)[^V].*|(get|tryGet|is|has|contains|exists|find|lookup).*");
    private static final Pattern MUTATOR = Pattern.compile(
            "(set|add|put|register|install|init|initialize|configure|bind|getOrCreate)([A-Z]\\w*)?\\(.*|.*\\)V");
    private static final Pattern OF_ANY_OBJECT = Pattern.compile("equals|hashCode|toString|compareTo|name|ordinal");
    private static final Pattern FILLS_ITS_ARGUMENT = Pattern.compile("addAll|arraycopy|fill|put\\w*");
    private static final String JUNIT_STORE = "org/junit/jupiter/api/extension/ExtensionContext$Store";

    /**
     * Stands for the attributes of TestNG's contexts, of servlet contexts and of sessions, which code is handed anew
     * each time.
     */
    private static final String ATTRIBUTES = "the attributes of a framework";

    private static final Pattern LASTING_ATTRIBUTES = Pattern.compile("org/testng/.*|.*(ServletContext|Session)");
    private static final Pattern DATABASE_QUERY = Pattern.compile(
            "(find|count|exists|get|query|select|fetch|read|contains|is|has|next|close|executeQuery|prepare"
                    + "|create\\w*(Query|Statement)).*");

    private static final Pattern REQUEST = Pattern.compile(
            "java/net/(\\w*Connection\\.(connect|get(Response\\w+|(In|Out)putStream))|URL\\.(openStream|getContent))"
                    + "|(java/net/http/HttpClient|org/springframework/.*(MockMvc\\w*|RestTemplate|RestOperations|(Web"
                    + "|Rest)(Test)?Client)(\\$.*)?"
                    + "|io/restassured/(RestAssured|.*specification/.*)|okhttp3/Call|retrofit2/Call"
                    + "|org/apache/(hc|http)/.*Client"
                    + "|(javax|jakarta)/ws/rs/client/.*)"
                    + "\\.(perform|exchange\\w*|execute|send\\w*|get|head|post|put|patch|delete"
                    + "|\\w+For(Entity|Object|Location))"
                    + "|.*(\\.publishEvent|EventBus\\.post|Template\\.(send|convertAndSend)\\w*)");

    private ForeignState() {}

    /** Returns whether a call sends a request, an event or a message through one of the common clients. */
    public static boolean sendsARequest(Member method) {
        return REQUEST.matcher(method.owner() + "." + method.name()).matches();
    }

    /** Returns the name of the state that a call of a global method goes to. */
    static String holderOf(Member method) {
        if (method.owner().startsWith("java/lang/") && !method.owner().startsWith("java/lang/management/")) {
            return "java/lang/System";
        }
        return method.name().endsWith("Attribute")
                        && LASTING_ATTRIBUTES.matcher(method.owner()).matches()
                ? ATTRIBUTES
                : method.owner();
    }

    public static boolean readsADatabase(Member method) {
        return DATABASE_QUERY.matcher(method.name()).matches();
    }

    /** Returns whether an instruction may set a field that it does not name. */
    static boolean setsAnyField(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && FIELD_HANDLE.matcher(call.owner).matches()
                && call.name.matches("(?i).*(set|exchange|update).*");
    }

    /** Returns whether nothing that an object of the type leads to can change. */
    public static boolean isAValue(String type) {
        return VALUE.matcher(type).matches();
    }

    static boolean isOfTheJdk(String type) {
        return JDK.matcher(type).matches();
    }

    /**
     * Returns whether a field outside the project may lead to state that a library keeps, as one for a global registry
     * does.
     */
    static boolean isALibrarysState(FieldInsnNode field) {
        Type type = Type.getType(field.desc);
        return !isOfTheJdk(field.owner) && type.getSort() >= Type.ARRAY && !isAValue(type.getInternalName());
    }

    /** Returns whether a call goes to state that its class keeps for the whole JVM. */
    static boolean isGlobal(Member method, boolean isStatic) {
        if (!isStatic) {
            return method.owner().equals(JUNIT_STORE) || holderOf(method).equals(ATTRIBUTES);
        }
        return !isOfTheJdk(method.owner())
                || REGISTRIES_OF_THE_JDK
                        .matcher(method.owner() + "." + method.name())
                        .matches();
    }

    /**
     * Returns whether a static call may change the state of its class. A library's helper that only computes a value
     * does not.
     */
    static boolean changesItsClass(Member method) {
        return isOfTheJdk(method.owner())
                ? !QUERY.matcher(method.name()).matches()
                : MUTATOR.matcher(method.key()).matches();
    }

    /** Returns whether a static call may return something that its class keeps, as one to get a singleton does. */
    static boolean returnsStateOfItsClass(Member method) {
        return isOfTheJdk(method.owner()) || ACCESSOR.matcher(method.key()).matches();
    }

    /** Returns whether a call only builds, reads or writes text or bytes. */
    static boolean handlesText(Member method) {
        return TEXT.matcher(method.owner()).matches()
                && !method.key().startsWith("isEmpty")
                && !method.key().startsWith("equals");
    }

    static boolean returnsAnEmptyCollection(Member method) {
        return EMPTY.matcher(method.toString()).matches();
    }

    /** Returns whether a call may change the object that it is made on. */
    static boolean changesItsObject(Member method) {
        return !method.isConstructor()
                && !OF_ANY_OBJECT.matcher(method.name()).matches()
                && !(isOfTheJdk(method.owner())
                        && (isAValue(method.owner())
                                || READ_ONLY.matcher(method.owner()).matches()
                                || QUERY.matcher(method.name()).matches()));
    }

    /** Returns whether a static call may change the arrays or collections that it is given. */
    static boolean changesItsArguments(Member method) {
        return FILLS_ITS_ARGUMENT.matcher(method.name()).matches();
    }

    /** Returns whether a call is given code that it may run or not, as {@code computeIfAbsent} is. */
    static boolean takesAFunction(Member method) {
        return FUNCTION.matcher(method.key()).matches();
    }
}
