package dev.sextant.compiler.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Kind;
import dev.sextant.source.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file as javac sees it. It is read once, so that facts and their digest are of the same bytes. */
final class SourceObject extends SimpleJavaFileObject {
    private final JavaFile file;
    private final Path location;
    private @Nullable Condensed text;

    private SourceObject(Path project, JavaFile file) {
        super(project.resolve(file.path()).toUri(), Kind.SOURCE);
        this.file = file;
        this.location = project.resolve(file.path());
    }

    /** The text that the index holds of these bytes, so that their lines and columns agree. */
    static SourceObject exact(Path project, JavaFile file, byte[] content) {
        SourceObject source = new SourceObject(project, file);
        source.text = source.decode(content);
        return source;
    }

    /** It is read when first needed. */
    static SourceObject lazy(Path project, JavaFile file) {
        return new SourceObject(project, file);
    }

    private Condensed decode(byte[] content) {
        return new Condensed(new String(
                Text.decode(content, Charset.forName(file.encoding())).bytes(), UTF_8));
    }

    JavaFile file() {
        return file;
    }

    Condensed text() throws IOException {
        if (text == null) {
            text = decode(Files.readAllBytes(location));
        }
        return text;
    }

    @Override
    public String getName() {
        return file.path();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        return text().code();
    }
}
