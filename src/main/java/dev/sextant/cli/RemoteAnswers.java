package dev.sextant.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.search.Status;
import dev.sextant.source.Reasons;
import dev.sextant.xref.FileOutline;
import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.Target;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Answers from a running server, through its HTTP API. */
final class RemoteAnswers implements Answers {
    private static final Duration CONNECT_TIME = Duration.ofSeconds(10);
    private static final Set<String> THIS_MACHINE = Set.of("localhost", "127.0.0.1", "[::1]");

    private final URI base;
    private final HttpClient client;

    RemoteAnswers(String url) {
        base = parse(url);
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_TIME)
                .build();
    }

    private static URI parse(String url) {
        try {
            URI parsed = new URI(url.endsWith("/") ? url : url + "/");
            if (parsed.getHost() != null && String.valueOf(parsed.getScheme()).matches("https?")) {
                return parsed;
            }
        } catch (URISyntaxException _) {
            // refused below
        }
        throw Failure.badInput("--server takes a URL such as http://127.0.0.1:8080/, not '" + url + "'");
    }

    @Override
    public Ending search(Question question, Consumer<Found> files) {
        return stream(question, file -> files.accept(Json.MAPPER.treeToValue(file, Found.class)));
    }

    @Override
    public Ending searchAsJson(Question question, Consumer<Consumer<JsonGenerator>> files) {
        return stream(question, file -> files.accept(json -> Json.MAPPER.writeTree(json, file)));
    }

    /** Holds one file at a time, as an answer may have millions of lines. */
    private Ending stream(Question question, Consumer<JsonNode> files) {
        String lines = question.lines() == SearchRequest.ALL ? "all" : String.valueOf(question.lines());
        String route = "api/search?limit=all&lines=" + lines + "&context=" + question.context() + "&q=";
        return get(route + encode(question.query()) + at(question.revision()), json -> {
            int count = 0;
            String stopped = null;
            SearchSummary.Coverage coverage = null;
            json.nextToken();
            for (String field = json.nextName(); field != null; field = json.nextName()) {
                json.nextToken();
                if (field.equals("files")) {
                    for (; json.nextToken() == JsonToken.START_OBJECT; count++) {
                        files.accept(json.readValueAsTree());
                    }
                } else if (field.equals("stopped")) {
                    stopped = json.getValueAsString();
                } else if (field.equals("coverage")) {
                    coverage = json.readValueAs(SearchSummary.Coverage.class);
                } else {
                    json.skipChildren();
                }
            }
            return new Ending(count, stopped, coverage);
        });
    }

    @Override
    public XrefAnswer xref(XrefRequest request, @Nullable String revision) {
        String parameter = switch (request.target()) {
            case Target.At at -> "at=" + encode(at.toString());
            case Target.Named(String name) -> "name=" + encode(name);
            case Target.Identified(String id) -> "id=" + encode(id);
        };
        return get(
                "api/xref?" + parameter + at(revision) + "&limit=" + request.limit()
                        + "&section="
                        + request.sections().stream().map(Section::label).collect(Collectors.joining(","))
                        + "&role=" + request.roles().stream().map(Site::label).collect(Collectors.joining(",")),
                json -> json.readValueAs(XrefAnswer.class));
    }

    @Override
    public FileOutline outline(String path, @Nullable String revision) {
        return get("api/outline?path=" + encode(path) + at(revision), json -> json.readValueAs(FileOutline.class));
    }

    @Override
    public Status status() {
        return get("api/status", json -> json.readValueAs(Status.class));
    }

    @Override
    public Map<String, Path> folders() {
        Map<String, Path> folders = new HashMap<>();
        if (THIS_MACHINE.contains(base.getHost())) {
            status().projects().forEach(project -> folders.put(project.name(), Path.of(project.location())));
            folders.values().removeIf(folder -> !Files.isDirectory(folder)); // the port may be a tunnel's
        }
        return folders;
    }

    private <T> T get(String route, Function<JsonParser, T> reader) {
        try {
            HttpResponse<InputStream> reply = client.send(
                    HttpRequest.newBuilder(base.resolve(route)).build(), HttpResponse.BodyHandlers.ofInputStream());
            try (JsonParser json = Json.MAPPER.createParser(reply.body())) {
                if (!reply.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
                    throw Failure.unavailable(
                            base + " answered " + reply.statusCode() + " with no JSON; is it a Sextant server?");
                }
                if (reply.statusCode() != 200) {
                    JsonNode error = json.readValueAsTree();
                    throw Failure.badInput(error.path("error").asString(base + " answered " + reply.statusCode()));
                }
                return reader.apply(json);
            }
        } catch (ConnectException e) {
            String reason = e.getCause() instanceof UnresolvedAddressException ? "no such host" : "is it running?";
            throw Failure.unavailable("cannot reach the server " + base + ": " + reason, e);
        } catch (IOException e) {
            throw Failure.unavailable("cannot ask the server " + base + ": " + Reasons.of(e), e);
        } catch (JacksonException e) {
            throw Failure.unavailable("the answer of " + base + " broke off: " + e.getOriginalMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failure.unavailable("stopped while waiting for " + base, e);
        }
    }

    private static String at(@Nullable String revision) {
        return revision == null ? "" : "&r=" + encode(revision);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    @Override
    public void close() {
        client.shutdownNow();
    }
}
