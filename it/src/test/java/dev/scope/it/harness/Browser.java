package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Headless Chromium, through a ChromeDriver of its own. */
public final class Browser implements AutoCloseable {
    private static final int HEIGHT = 1500;

    private final HttpClient client = HttpClient.newHttpClient();
    private final Command driver;
    private String address;

    public Browser(Path scratch) throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        driver = Command.start(scratch, Map.of(), List.of(System.getProperty("it.chromedriver"), "--port=" + port));
        while (driver.process().isAlive() && !Files.readString(driver.log()).contains("successfully")) {
            Thread.sleep(50);
        }
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--hide-scrollbars"));
        if (System.getProperty("user.name").equals("root")) {
            arguments.add("--no-sandbox");
        }
        address = "http://127.0.0.1:" + port + "/session";
        Map<String, Object> wanted = Map.of(
                "goog:chromeOptions",
                Map.of("args", arguments),
                "goog:loggingPrefs",
                Map.of("browser", "ALL", "performance", "ALL"));
        address += "/"
                + post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)))
                        .getAsJsonObject()
                        .get("sessionId")
                        .getAsString();
    }

    public Browser open(Path file) throws Exception {
        post("/url", Map.of("url", file.toUri().toString()));
        while (!run("return document.readyState").equals("complete")) {
            Thread.sleep(20);
        }
        return this;
    }

    public Browser back() throws Exception {
        post("/back", Map.of());
        return this;
    }

    public Browser withoutScripts() throws Exception {
        devTools("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        return this;
    }

    public String run(String script) throws Exception {
        JsonElement value = post("/execute/sync", Map.of("script", script, "args", List.of()));
        return value.isJsonNull() ? "" : value.getAsString();
    }

    /** Returns the console messages and network requests since the last call. */
    public List<String> problems() throws Exception {
        List<String> problems = new ArrayList<>(log("browser"));
        log("performance").stream()
                .filter(event -> event.contains("Network.requestWillBeSent") && event.contains("\"url\":\"http"))
                .forEach(problems::add);
        return problems;
    }

    public void screenshot(String name, int width, String colours) throws Exception {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
        devTools(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colours))));
        String png = devTools("Page.captureScreenshot", Map.of())
                .getAsJsonObject()
                .get("data")
                .getAsString();
        Files.write(
                Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                Base64.getDecoder().decode(png));
    }

    private List<String> log(String type) throws Exception {
        return post("/se/log", Map.of("type", type)).getAsJsonArray().asList().stream()
                .map(entry -> entry.getAsJsonObject().get("message").getAsString())
                .toList();
    }

    private JsonElement devTools(String command, Map<String, Object> parameters) throws Exception {
        return post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    private JsonElement post(String path, Map<String, Object> body) throws Exception {
        return send(HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
    }

    private JsonElement send(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response =
                client.send(request.version(HttpClient.Version.HTTP_1_1).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
    }

    @Override
    public void close() throws Exception {
        try {
            send(HttpRequest.newBuilder(URI.create(address)).DELETE());
        } finally {
            driver.process().destroy();
            driver.finish();
        }
    }
}
