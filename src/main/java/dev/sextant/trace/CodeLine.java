package dev.sextant.trace;

import dev.sextant.syntax.TokenClass;
import dev.sextant.syntax.Tokens;
import dev.sextant.xref.ParsedFile;
import dev.sextant.xref.ParsedFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line of a file, cut where its style changes. */
public record CodeLine(int number, List<Run> runs) {
    private static final int LONGEST = 240;

    /** The type is null for plain text. */
    public record Run(String text, @Nullable TokenClass type) {}

    /** The line with some on each side; none if the file is shorter. */
    static List<CodeLine> around(ParsedFile file, int line, int context) {
        int last = file.positions().lineCount();
        return line < 1 || line > last
                ? List.of()
                : IntStream.rangeClosed(Math.max(1, line - context), Math.min(last, line + context))
                        .mapToObj(number -> of(file, number))
                        .toList();
    }

    private static CodeLine of(ParsedFile file, int number) {
        int plain = file.positions().offset(number, 1);
        int end = file.lineEndNear(plain, LONGEST);
        List<Run> runs = new ArrayList<>();
        if (file.text().length <= ParsedFiles.LARGE) {
            Tokens tokens = file.syntax().tokens();
            int at = plain;
            while (at < end) {
                int token = tokens.at(at);
                if (token < 0 || tokens.type(token) == TokenClass.IDENTIFIER) {
                    at++;
                } else {
                    runs.add(new Run(file.slice(plain, at), null));
                    plain = Math.min(end, tokens.end(token));
                    runs.add(new Run(file.slice(at, plain), tokens.type(token)));
                    at = plain;
                }
            }
        }
        boolean clipped = end < file.text().length && file.text()[end] != '\n';
        runs.add(new Run(file.slice(plain, end) + (clipped ? "…" : ""), null));
        return new CodeLine(number, runs);
    }
}
