package dev.sextant.compiler.javac;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenModulesTest {
    @TempDir
    Path root;

    private static String dependency(String artifact, String more) {
        return "<dependency><groupId>g</groupId><artifactId>%s</artifactId>%s</dependency>".formatted(artifact, more);
    }

    private static String needs(String... dependencies) {
        return "<dependencies>" + String.join("", dependencies) + "</dependencies>";
    }

    private static String manages(String... dependencies) {
        return "<packaging>pom</packaging><dependencyManagement>" + needs(dependencies) + "</dependencyManagement>";
    }

    private static String version(String version) {
        return "<version>" + version + "</version>";
    }

    private static String parent(String artifact) {
        return "<parent><groupId>g</groupId><artifactId>" + artifact + "</artifactId><version>1</version></parent>";
    }

    private void pom(String path, String artifact, String version, String more) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(
                root.resolve(path),
                "<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>%s</artifactId>%s%s</project>"
                        .formatted(artifact, version(version), more));
    }

    private void publish(String artifact, String version, String more) throws IOException {
        String stem = "repository/g/%1$s/%2$s/%1$s-%2$s".formatted(artifact, version);
        pom(stem + ".pom", artifact, version, more);
        Files.createFile(root.resolve(stem + ".jar"));
    }

    private MavenBuild read(String... poms) {
        return MavenModules.read(
                root.resolve("p"),
                List.of(poms),
                new LocalRepository(root.resolve("repository").toString()));
    }

    private static Stream<String> jarsOf(MavenBuild.Module module) {
        return module.jars().stream().map(jar -> Path.of(jar).getFileName().toString());
    }

    @Test
    void followsParentsPropertiesImportsAndTransitiveDependencies() throws IOException {
        publish("company", "1", "<packaging>pom</packaging><properties><web>2</web></properties>");
        publish("bom", "1", manages(dependency("log", version("5"))));
        publish(
                "web",
                "2",
                needs(
                        dependency("log", version("4")),
                        dependency("json", version("[1,3)")),
                        dependency("unwanted", version("1")),
                        dependency("extra", version("1") + "<optional>true</optional>"),
                        dependency("checks", version("1") + "<scope>test</scope>")));
        for (String jar :
                List.of("log 4", "log 5", "json 1", "json 2", "json 3", "unwanted 1", "extra 1", "checks 1")) {
            publish(jar.substring(0, jar.length() - 2), jar.substring(jar.length() - 1), "");
        }
        String imported = dependency("bom", version("1") + "<type>pom</type><scope>import</scope>");
        pom("p/pom.xml", "top", "1", parent("company") + manages(imported, dependency("web", version("${web}"))));
        String exclusion =
                "<exclusions><exclusion><groupId>*</groupId><artifactId>unwanted</artifactId></exclusion></exclusions>";
        pom("p/core/pom.xml", "core", "1", parent("top") + needs(dependency("web", exclusion)));
        pom("p/app/pom.xml", "app", "1", parent("top") + needs(dependency("core", version("${project.version}"))));

        MavenBuild.Module app =
                read("app/pom.xml", "core/pom.xml", "pom.xml").modules().getFirst();
        assertThat(app.problem()).isEmpty();
        assertThat(app.sources()).isEqualTo("app/src/main/java");
        assertThat(app.dependencies()).containsExactly(new MavenBuild.Dependency("core", false));
        assertThat(jarsOf(app)).containsExactly("web-2.jar", "log-5.jar", "json-2.jar");
    }

    @Test
    void keepsWhatItCanOfAModuleWithAMissingParent() throws IOException {
        publish("log", "1", "");
        pom("p/pom.xml", "top", "1", parent("absent") + needs(dependency("log", version("1")), dependency("web", "")));
        Files.writeString(Files.createDirectory(root.resolve("p/bad")).resolve("pom.xml"), "<project><");

        MavenBuild build = read("pom.xml", "bad/pom.xml");
        assertThat(build.modules().getFirst().problem()).isEqualTo("g:absent:1 is not in the local Maven repository");
        assertThat(jarsOf(build.modules().getFirst())).containsExactly("log-1.jar");
        assertThat(build.modules().getLast().problem()).isNotEmpty();
        assertThat(build.consulted()).anyMatch(file -> file.endsWith("absent-1.pom"));
    }
}
