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
    private @Nullable String text;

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

    /** Only the code, for where no place matters: javac is slow to read comments. It is read when first needed. */
    static SourceObject condensed(Path project, JavaFile file) {
        return new SourceObject(project, file);
    }

    private String decode(byte[] content) {
        return new String(Text.decode(content, Charset.forName(file.encoding())).bytes(), UTF_8);
    }

    JavaFile file() {
        return file;
    }

    String text() throws IOException {
        if (text == null) {
            text = Trivia.removedFrom(decode(Files.readAllBytes(location)));
        }
        return text;
    }

    @Override
    public String getName() {
        return file.path();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        return text();
    }
}
