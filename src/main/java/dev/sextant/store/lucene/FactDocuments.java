package dev.sextant.store.lucene;

import dev.sextant.model.FileKey;
import dev.sextant.store.FactTerm;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;

/** A snapshot's fact sets in one Lucene commit. Each is one document. */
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
        Place place = Objects.requireNonNull(places.get(set));
        BytesRef value =
                place.segment().storedFields().document(place.document()).getBinaryValue(Fields.FACTS);
        return BytesRef.deepCopyOf(value).bytes;
    }
}
