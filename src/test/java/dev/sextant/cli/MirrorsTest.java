package dev.sextant.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import dev.sextant.testing.Program;
import dev.sextant.testing.WorkTree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MirrorsTest {
    private static final String PASSWORD = "s3cret+w/rd";
    private static final String TYPED_PASSWORD = "s3cret+w%2Frd";

    @TempDir
    Path root;

    Terminal terminal;
    WorkTree origin;

    @BeforeEach
    void commit() {
        terminal = new Terminal(root).write("unused", "");
        origin = WorkTree.init(root.resolve("origin"));
        origin.write("a.txt", "first\n").commit("One");
    }

    /** Git's "dumb" protocol, which is plain files, behind a login. */
    private HttpServer serve() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/code.git/", exchange -> {
                    origin.git("update-server-info");
                    Path file = origin.top()
                            .resolve(exchange.getRequestURI().getPath().replace("/code.git", ".git"));
                    exchange.sendResponseHeaders(Files.isRegularFile(file) ? 200 : 404, 0);
                    if (Files.isRegularFile(file)) {
                        Files.copy(file, exchange.getResponseBody());
                    }
                    exchange.close();
                })
                .setAuthenticator(new BasicAuthenticator("git") {
                    @Override
                    public boolean checkCredentials(String user, String password) {
                        return user.equals("reader") && password.equals(PASSWORD);
                    }
                });
        server.start();
        return server;
    }

    @Test
    void aMirrorFollowsItsRemoteAndGoesWithItsProject() {
        origin.git("branch", "stable/1");
        assertThat(terminal.run("index", "file://" + origin.top() + "/", "--branch", "stable/*")
                        .lines()
                        .getFirst())
                .startsWith("origin: 1 file")
                .contains("1 branch or tag updated");
        assertThat(terminal.run("search", "first").lines()).containsExactly("origin/a.txt:1:first");

        origin.git("checkout", "--orphan", "trunk");
        origin.write("a.txt", "rewritten\n").commit("Again");
        origin.git("branch", "-D", "main", "stable/1");
        terminal.run("index").lines();
        assertThat(terminal.run("search", "first OR rewritten").lines()).containsExactly("origin/a.txt:1:rewritten");
        assertThat(terminal.run("status").out()).contains("trunk").doesNotContain("stable/1");

        terminal.run("remove", "origin").lines();
        assertThat(terminal.data.resolve("mirrors")).isEmptyDirectory();
    }

    @Test
    void aPasswordIsUsedAndNeverShownAndALostRemoteKeepsItsIndex() throws IOException {
        HttpServer server = serve();
        String place = "127.0.0.1:" + server.getAddress().getPort() + "/code.git";
        List<Terminal.Result> said = new ArrayList<>();
        try {
            said.add(terminal.run("index", "http://" + place));
            assertThat(said.getLast().error()).contains("fetching http://" + place, "prompts disabled");
            said.add(terminal.run("index", "http://reader:s3cret-but-wrong@" + place));
            assertThat(said.getLast().error()).contains("Authentication failed");
            said.add(terminal.run("index", "http://reader:" + TYPED_PASSWORD + "@" + place));
            assertThat(said.getLast().lines().getFirst()).startsWith("code: 1 file");
            origin.write("b.txt", "second\n").commit("Two");
            said.add(terminal.run("index"));
        } finally {
            server.stop(0);
        }
        said.add(terminal.run("index"));
        assertThat(said.getLast().error()).contains("code keeps its last index", "fetching http://" + place);
        said.add(terminal.run("status", "--json"));
        assertThat(said.getLast().out()).contains("fetching http://" + place);
        assertThat(terminal.run("search", "second").lines()).containsExactly("code/b.txt:1:second");
        said.add(terminal.run("index", "http://reader:" + PASSWORD + "@" + place));
        assertThat(said.getLast().error()).contains("%2F");

        assertThat(said.toString()).doesNotContain("s3cret");
        try (Stream<Path> files = Files.walk(terminal.data)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, ISO_8859_1).contains("s3cret")) {
                    assertThat(file).hasFileName("sources.toml");
                    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .isEqualTo("rw-------");
                }
            }
        }
    }

    @Test
    void aSourceThatWasNeverReadStopsOnlyASearchOfItself() {
        terminal.run("index", origin.top().toString(), "typo=file://" + root.resolve("absent"));

        assertThat(terminal.run("search", "-l", "first").lines()).hasSize(1);
        assertThat(terminal.run("search", "first", "repo:typo").error())
                .contains("the failure to index typo", "does not appear to be a git repository")
                .doesNotContain("Please make sure");
    }

    @Test
    void statusSaysWhatAWorkTreesHistoryLacks() {
        origin.commit("Two");
        origin.git("clone", "--depth=1", "file://" + origin.top(), terminal.folder + "/shallow");
        origin.git("checkout", "--detach");
        WorkTree.init(terminal.folder.resolve("empty")).write("a.txt", "first\n");

        terminal.run("index", "shallow", "empty", origin.top().toString()).lines();

        assertThat(terminal.run("search", "-l", "first").lines()).hasSize(3);
        assertThat(terminal.run("status").out())
                .contains("on main; the repository has no commit yet", "on a detached head at ", "a shallow clone");
    }

    @Test
    void onlyGitsOwnProtocolsAreSources() {
        assertThat(terminal.run("index", "x=ext://sh -c touch% ran").error())
                .contains("must be one line that starts with");
        assertThat(terminal.run("index", "x=ssh://-oProxyCommand=touch%20ran/x").error())
                .contains("strange hostname");
        assertThat(terminal.run("index", "--branch", "main").error()).contains("applies to the sources named with it");
    }

    @Test
    void withoutGitSearchGoesOnAndStatusSaysWhy() throws Exception {
        terminal.run("index", origin.top().toString()).lines();
        ProcessBuilder index =
                new ProcessBuilder(Program.command("index", "--data", terminal.data)).redirectErrorStream(true);
        index.environment().put("PATH", root.toString());
        Process process = index.start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains("cannot run git");
        assertThat(process.waitFor()).isEqualTo(Main.ERROR);
        assertThat(terminal.run("status").out()).contains("its last refresh failed: cannot run git");
        assertThat(terminal.run("search", "-c", "first").lines()).hasSize(1);
    }
}
