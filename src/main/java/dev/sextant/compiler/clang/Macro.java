package dev.sextant.compiler.clang;

import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One {@code #define} in a file that gets facts.
 *
 * @param offset of its name
 */
record Macro(SourceFile file, int offset, Symbol symbol) {
    /** @param called whether a parenthesis follows */
    record Word(int offset, String name, boolean called) {}

    boolean takesArguments() {
        return file.text.at(file.text.endOfWord(offset)) == '(';
    }

    int end() {
        int end = offset;
        while (!file.text.endsLine(end)) {
            end = file.text.endOfToken(end);
        }
        return end;
    }

    /** The identifiers in its body, less its parameters and the parts of pasted names. */
    List<Word> words() {
        SourceText text = file.text;
        List<Word> words = new ArrayList<>();
        Set<String> parameters = new HashSet<>();
        boolean inParameters = takesArguments();
        boolean pasted = false;
        for (int at = text.endOfWord(offset); !text.endsLine(at); at = text.endOfToken(at)) {
            int end = text.endOfWord(at);
            if (end == at) {
                inParameters &= text.at(at) != ')';
                pasted = text.at(at) == '#' || (pasted && Character.isWhitespace(text.at(at)));
                continue;
            }
            String name = text.slice(at, end);
            int next = text.at(text.afterSpace(end));
            if (inParameters) {
                parameters.add(name);
            } else if (!pasted && !text.startsWith(text.afterSpace(end), "##") && !parameters.contains(name)) {
                words.add(new Word(at, name, next == '('));
            }
            pasted = false;
        }
        return words;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(symbol.id());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Macro macro && macro.file.equals(file) && macro.offset == offset;
    }
}
