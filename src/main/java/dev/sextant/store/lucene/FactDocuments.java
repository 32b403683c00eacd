package dev.sextant.store.lucene;

import dev.sextant.model.FileKey;
import dev.sextant.store.FactTerm;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;

/** A snapshot's fact sets, or other records, in one Lucene commit. Each is one document. */
final class FactDocuments {
    private record Place(LeafReader segment, int document) {}

    private final Map<FileKey, Integer> wanted = new HashMap<>();
    private final Map<LeafReader, Map<Integer, Integer>> setsBySegment = new HashMap<>();
    private final Map<Integer, Place> places = new HashMap<>();

    FactDocuments(List<FileKey> keys) {
        keys.forEach(key -> wanted.put(key, wanted.size()));
    }

    /** Notes a block's place, if it is one of the sets. */
    void offer(FileKey key, LeafReader segment, int document) {
        Integer set = wanted.remove(key);
        if (set != null) {
            setsBySegment.computeIfAbsent(segment, _ -> new HashMap<>()).put(document, set);
            places.put(set, new Place(segment, document));
        }
    }

    /** How many sets were never offered. */
    int missing() {
        return wanted.size();
    }

    void find(FactTerm term, IntConsumer sets) throws IOException {
        Term asked = new Term(Fields.FACT_TERMS, new BytesRef(term.toBytes()));
        for (Map.Entry<LeafReader, Map<Integer, Integer>> segment : setsBySegment.entrySet()) {
            PostingsEnum documents = segment.getKey().postings(asked, PostingsEnum.NONE);
            while (documents != null && documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                Integer set = segment.getValue().get(documents.docID());
                if (set != null) {
                    sets.accept(set);
                }
            }
        }
    }

    byte[] read(int set) throws IOException {
        return read(Objects.requireNonNull(places.get(set)));
    }

    /** For a writer, which has no snapshot. What a key names never changes, so a deleted copy will do. */
    static List<byte[]> records(IndexReader index, List<FileKey> keys) throws IOException {
        byte[][] records = new byte[keys.size()][];
        for (LeafReaderContext segment : index.leaves()) {
            TermsEnum terms = Terms.getTerms(segment.reader(), Fields.KEY).iterator();
            for (int i = 0; i < records.length; i++) {
                if (records[i] == null
                        && terms.seekExact(new BytesRef(keys.get(i).toBytes()))) {
                    records[i] = read(new Place(
                            segment.reader(),
                            terms.postings(null, PostingsEnum.NONE).nextDoc()));
                }
            }
        }
        if (Arrays.asList(records).contains(null)) {
            throw new CorruptIndexException("a record that is published is missing", index.toString());
        }
        return List.of(records);
    }

    private static byte[] read(Place place) throws IOException {
        BytesRef value =
                place.segment().storedFields().document(place.document()).getBinaryValue(Fields.FACTS);
        return BytesRef.deepCopyOf(value).bytes;
    }
}
