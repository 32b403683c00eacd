package dev.sextant.xref;

import dev.sextant.search.Search;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Binding;
import dev.sextant.syntax.Outline;
import dev.sextant.syntax.Syntax;
import dev.sextant.syntax.TokenClass;
import dev.sextant.syntax.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that a function makes, as far as the syntax tier can tell: names before a parenthesis. It serves one request. */
public final class WrittenCalls {
    /**
     * The first call of one name.
     *
     * @param id that of the one symbol that the name means, if there is one
     * @param undecided whether several symbols have as good a claim to the name
     */
    public record Call(String name, int line, @Nullable String id, boolean undecided) {}

    private final Snapshot snapshot;
    private final ParsedFiles files;
    private final Occurrences occurrences;

    public WrittenCalls(Snapshot snapshot, Search search, ParsedFiles files) {
        this.snapshot = snapshot;
        this.files = files;
        this.occurrences = new Occurrences(search, snapshot);
    }

    /** In the order of the text, and macros, of which C has many that do little, after the rest. */
    public List<Call> in(Site definition) {
        return files.read(snapshot, Xref.searched(snapshot, definition.path()), file -> {
            int name = file.positions().offset(definition.line(), definition.column());
            int function = file.syntax().scopeAt(name);
            return function < 0 || file.syntax().outline().start(function) != name
                    ? List.<Call>of()
                    : in(file, function);
        });
    }

    private List<Call> in(ParsedFile file, int function) {
        Syntax syntax = file.syntax();
        Outline outline = syntax.outline();
        Tokens tokens = syntax.tokens();
        FileNames names = new FileNames(file, occurrences::candidates);
        List<Call> calls = new ArrayList<>();
        List<Call> macros = new ArrayList<>();
        Set<Call> seen = new HashSet<>();
        for (int token = 0; token < tokens.size() && tokens.start(token) < outline.extentEnd(function); token++) {
            if (tokens.start(token) < outline.end(function)
                    || tokens.type(token) != TokenClass.IDENTIFIER
                    || !isBeforeParenthesis(file.text(), tokens.end(token))
                    || syntax.binding(token) instanceof Binding.Defines) {
                continue;
            }
            Meaning meaning = names.likeliest(token);
            Optional<Candidate> sole = meaning.sole();
            if (sole.filter(it -> it.kind().isLocal()).isPresent()) {
                continue;
            }
            String id = sole.map(it -> it.id().encode()).orElse(null);
            boolean undecided = id == null && !meaning.equals(Meaning.UNKNOWN);
            if (seen.add(new Call(names.spelling(token), 0, id, undecided))) {
                boolean macro = sole.filter(it -> it.family() == Family.MACRO).isPresent();
                (macro ? macros : calls)
                        .add(new Call(
                                names.spelling(token), file.positions().line(tokens.start(token)), id, undecided));
            }
        }
        calls.addAll(macros);
        return calls;
    }

    private static boolean isBeforeParenthesis(byte[] text, int end) {
        int next = end;
        while (next < text.length && (text[next] == ' ' || text[next] == '\t')) {
            next++;
        }
        return next < text.length && text[next] == '(';
    }
}
