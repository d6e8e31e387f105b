package org.apache.maven.surefire.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.maven.surefire.api.booter.BaseProviderFactory;
import org.apache.maven.surefire.api.provider.ProviderParameters;
import org.apache.maven.surefire.api.provider.SurefireProvider;
import org.apache.maven.surefire.api.report.ReporterConfiguration;
import org.apache.maven.surefire.api.report.ReporterFactory;
import org.apache.maven.surefire.api.report.TestReportListener;
import org.apache.maven.surefire.api.testset.RunOrderParameters;
import org.apache.maven.surefire.api.testset.TestArtifactInfo;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.apache.maven.surefire.api.testset.TestRequest;
import org.apache.maven.surefire.api.util.DefaultScanResult;

/**
 * The main class of a laboratory's JVM. Each line of its input names one of Surefire's real providers and the test
 * classes for it, so the agent sees what it would see in a build. Results are read from the agent's ledger. The class
 * is in Surefire's package because it stands in for Surefire's main class, which the recorder tells from a library.
 */
public final class ProviderRunner {
    public static final String DONE = "The provider has returned.";

    private ProviderRunner() {}

    public static void main(String[] arguments) throws Exception {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Locale locale = Locale.getDefault();
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            List<String> words = List.of(request.split(" "));
            try {
                ((SurefireProvider) Class.forName(words.get(0))
                                .getConstructor(ProviderParameters.class)
                                .newInstance(parameters(new File(arguments[0]), words.subList(1, words.size()))))
                        .invoke(null);
            } catch (Exception | LinkageError e) {
                e.printStackTrace(replies);
            }
            Locale.setDefault(locale);
            replies.println("\n" + DONE);
        }
        System.exit(0);
    }

    private static ProviderParameters parameters(File reports, List<String> classes) {
        Map<String, String> properties = new HashMap<>(Map.of(
                "testng.configurator",
                "org.apache.maven.surefire.testng.conf.TestNG740Configurator",
                "usedefaultlisteners",
                "false"));
        new DefaultScanResult(classes).writeTo(properties);
        BaseProviderFactory parameters = new BaseProviderFactory(false);
        parameters.setProviderProperties(properties);
        parameters.setClassLoaders(ClassLoader.getSystemClassLoader());
        parameters.setTestRequest(new TestRequest(List.of(), reports, TestListResolver.getEmptyTestListResolver()));
        parameters.setTestArtifactInfo(new TestArtifactInfo("7.5.1", ""));
        parameters.setRunOrderParameters(new RunOrderParameters("filesystem", null));
        parameters.setDirectoryScannerParameters(new org.apache.maven.surefire.api.testset.DirectoryScannerParameters(
                reports, List.of(), List.of(), List.of(), "filesystem"));
        parameters.setReporterConfiguration(new ReporterConfiguration(reports, false));
        parameters.setReporterFactory(silent(ReporterFactory.class));
        return parameters;
    }

    private static <T> T silent(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getReturnType() == TestReportListener.class) {
                        return silent(TestReportListener.class);
                    }
                    return method.getReturnType() == boolean.class ? Boolean.FALSE : null;
                }));
    }
}
