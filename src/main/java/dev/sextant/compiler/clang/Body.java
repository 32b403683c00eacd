package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Meanings.Name;
import dev.sextant.compiler.clang.Meanings.Site;
import dev.sextant.model.Symbol;
import java.util.List;

/**
 * The body of a function in a C header: its facts, and all that they followed from. In a unit where it {@link #fits},
 * it need not be parsed.
 *
 * @param serial tells it from all others in a worker
 * @param open the offset of its opening brace
 * @param close that of its closing one
 * @param counts how often it uses {@code __COUNTER__}
 * @param needs what each name that it reaches must mean
 * @param expansions the macros that it names, by offset
 */
record Body(
        int serial,
        int open,
        int close,
        int counts,
        List<Need> needs,
        List<Expanded> expansions,
        List<FileFacts.Share> facts) {
    record Need(Name name, long meaning) {}

    record Expanded(int offset, Symbol macro) {}

    boolean holds(int offset) {
        return open < offset && offset < close;
    }

    boolean fits(Site site, Meanings meanings) {
        for (Need need : needs) {
            if (meanings.of(site, need.name) != need.meaning) {
                return false;
            }
        }
        return TranslationUnit.position(site.cursor().extent().end()).offset() == close + 1;
    }
}
