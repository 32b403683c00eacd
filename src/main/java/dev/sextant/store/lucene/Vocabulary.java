package dev.sextant.store.lucene;

import dev.sextant.store.CommonWord;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.CompiledAutomaton;

/** Finds the commonest words of one shape, by adding up the commonest of each segment. */
final class Vocabulary {
    /** Generated headers give some prefixes a million words, and a keystroke cannot wait for them all. */
    private static final int WORDS_PER_SEGMENT = 20_000;

    private final CompiledAutomaton shape;
    private final int limit;
    private final Map<String, Integer> totals = new HashMap<>();

    Vocabulary(String regex, int limit) {
        this.shape = SegmentPlanner.compile(regex);
        this.limit = limit;
    }

    void add(LeafReader segment, IntPredicate counted) throws IOException {
        PriorityQueue<CommonWord> best = new PriorityQueue<>(CommonWord.COMMONEST_FIRST.reversed());
        TermsEnum words = shape.getTermsEnum(Terms.getTerms(segment, Fields.WORDS));
        PostingsEnum postings = null;
        BytesRef word;
        for (int seen = 0; seen < WORDS_PER_SEGMENT && (word = words.next()) != null; seen++) {
            boolean isMark = word.bytes[word.offset] == ' ';
            if (isMark || (best.size() == limit && !mayBeat(best.element(), words.docFreq(), word.length))) {
                continue;
            }
            postings = words.postings(postings, PostingsEnum.NONE);
            int chunks = 0;
            while (postings.nextDoc() != PostingsEnum.NO_MORE_DOCS) {
                chunks += counted.test(postings.docID()) ? 1 : 0;
            }
            if (chunks > 0) {
                best.add(new CommonWord(word.utf8ToString(), chunks));
            }
            if (best.size() > limit) {
                best.remove();
            }
        }
        best.forEach(found -> totals.merge(found.folded(), found.chunks(), Integer::sum));
    }

    private static boolean mayBeat(CommonWord worst, int documents, int length) {
        return documents > worst.chunks()
                || (documents == worst.chunks() && length < worst.folded().length());
    }

    List<CommonWord> commonest() {
        return totals.entrySet().stream()
                .map(total -> new CommonWord(total.getKey(), total.getValue()))
                .sorted(CommonWord.COMMONEST_FIRST)
                .limit(limit)
                .toList();
    }
}
