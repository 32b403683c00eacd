package dev.sextant.store.lucene;

import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** One field's {@link PostingLists} as Lucene's merger reads them: once, in order, with no seeking and no statistics. */
final class PendingTerms extends Terms {
    private final int[] sorted;
    private final int count;
    private final IntFunction<BytesRef> spelling;
    private final PostingLists lists;
    private final int documents;

    /** The first {@code count} of {@code sorted} are term numbers in the order of their spelling. */
    PendingTerms(int[] sorted, int count, IntFunction<BytesRef> spelling, PostingLists lists, int documents) {
        this.sorted = sorted;
        this.count = count;
        this.spelling = spelling;
        this.lists = lists;
        this.documents = documents;
    }

    @Override
    public TermsEnum iterator() {
        return new Walk();
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public long getSumTotalTermFreq() {
        throw new UnsupportedOperationException();
    }

    @Override
    public long getSumDocFreq() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int getDocCount() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean hasFreqs() {
        return false;
    }

    @Override
    public boolean hasOffsets() {
        return false;
    }

    @Override
    public boolean hasPositions() {
        return false;
    }

    @Override
    public boolean hasPayloads() {
        return false;
    }

    private final class Walk extends BaseTermsEnum {
        private final Postings postings = new Postings(documents);
        private int position = -1;
        private BytesRef term = new BytesRef();

        @Override
        public @Nullable BytesRef next() {
            while (++position < count) {
                if (lists.has(sorted[position])) {
                    term = spelling.apply(sorted[position]);
                    return term;
                }
            }
            return null;
        }

        @Override
        public BytesRef term() {
            return term;
        }

        @Override
        public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) {
            postings.next = lists.read(sorted[position], postings.list);
            postings.document = -1;
            return postings;
        }

        @Override
        public SeekStatus seekCeil(BytesRef text) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void seekExact(long ord) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long ord() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int docFreq() {
            throw new UnsupportedOperationException();
        }

        @Override
        public long totalTermFreq() {
            throw new UnsupportedOperationException();
        }

        @Override
        public ImpactsEnum impacts(int flags) {
            throw new UnsupportedOperationException();
        }
    }

    private static final class Postings extends PostingsEnum {
        final int[] list;
        int next;
        int document;

        Postings(int capacity) {
            list = new int[capacity];
        }

        @Override
        public int nextDoc() {
            document = next < list.length ? list[next++] : NO_MORE_DOCS;
            return document;
        }

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int advance(int target) throws IOException {
            return slowAdvance(target);
        }

        @Override
        public long cost() {
            return list.length;
        }

        @Override
        public int freq() {
            return 1;
        }

        @Override
        public int nextPosition() {
            return -1;
        }

        @Override
        public int startOffset() {
            return -1;
        }

        @Override
        public int endOffset() {
            return -1;
        }

        @Override
        public @Nullable BytesRef getPayload() {
            return null;
        }
    }
}
