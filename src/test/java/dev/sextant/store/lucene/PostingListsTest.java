package dev.sextant.store.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.Seeds;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PostingListsTest {
    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void listsComeBackAsTheyWereAdded(long seed) {
        Random random = new Random(seed);
        PostingLists lists = new PostingLists();
        Map<Integer, TreeSet<Integer>> wanted = new HashMap<>();
        int document = 0;
        for (int i = 0; i < 5000; i++) {
            // Gaps around the largest that one char holds, and its multiples.
            document += random.nextInt(20) == 0 ? 65_534 + random.nextInt(3) : random.nextInt(2);
            int term = random.nextInt(1 + random.nextInt(700));
            lists.add(term, document);
            wanted.computeIfAbsent(term, _ -> new TreeSet<>()).add(document);
        }

        int[] documents = new int[5000];
        for (int term = 0; term < 2000; term++) {
            assertThat(lists.has(term)).isEqualTo(wanted.containsKey(term));
            if (lists.has(term)) {
                assertThat(Arrays.stream(documents, lists.read(term, documents), documents.length))
                        .as("seed %d", seed)
                        .containsExactlyElementsOf(wanted.get(term));
            }
        }
    }
}
