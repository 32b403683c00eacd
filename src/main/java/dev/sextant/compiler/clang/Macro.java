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

    /**
     * @param words its identifiers, less its parameters and the parts of pasted names
     * @param calledParameters the positions of the parameters that a parenthesis follows
     */
    record Body(List<Word> words, Set<Integer> calledParameters) {}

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

    Body body() {
        SourceText text = file.text;
        List<Word> words = new ArrayList<>();
        List<String> parameters = new ArrayList<>();
        Set<Integer> calledParameters = new HashSet<>();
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
            } else if (!pasted && !text.startsWith(text.afterSpace(end), "##")) {
                if (!parameters.contains(name)) {
                    words.add(new Word(at, name, next == '('));
                } else if (next == '(') {
                    calledParameters.add(parameters.indexOf(name));
                }
            }
            pasted = false;
        }
        return new Body(words, calledParameters);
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
