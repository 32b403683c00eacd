package dev.sextant.compiler.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Kind;
import dev.sextant.model.Sha256;
import dev.sextant.source.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file as javac sees it: the text that the index holds, so that their lines and columns agree. */
final class SourceObject extends SimpleJavaFileObject {
    private final JavaFile file;
    private final Path location;
    private @Nullable Content content;

    record Content(Sha256 digest, String text) {}

    SourceObject(Path project, JavaFile file) {
        super(project.resolve(file.path()).toUri(), Kind.SOURCE);
        this.file = file;
        this.location = project.resolve(file.path());
    }

    JavaFile file() {
        return file;
    }

    /** Is read once, so that the facts and the digest are of the same bytes. */
    Content content() throws IOException {
        if (content == null) {
            byte[] bytes = Files.readAllBytes(location);
            byte[] text = Text.decode(bytes, Charset.forName(file.encoding())).bytes();
            content = new Content(Sha256.of(bytes), new String(text, UTF_8));
        }
        return content;
    }

    @Override
    public String getName() {
        return file.path();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        return content().text();
    }
}
