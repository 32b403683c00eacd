package dev.sextant.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sextant.model.FactSet.Assignment;
import dev.sextant.model.FactSet.Description;
import dev.sextant.model.FactSet.Include;
import dev.sextant.model.FactSet.Lines;
import dev.sextant.model.FactSet.Trait;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol.Linkage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FactFormatTest {
    private static final class RandomFacts {
        private static final Long[] IDS =
                LongStream.range(0, 200).mapToObj(n -> Symbol.idOf("" + n)).toArray(Long[]::new);

        private final Random random;

        RandomFacts(long seed) {
            random = new Random(seed);
        }

        FactSet next() {
            return new FactSet(
                    Stream.of(IDS)
                            .map(id -> new Symbol(id, text(), text(), any(Kind.values()), any(Linkage.values())))
                            .toList(),
                    some(() -> new Description(
                            any(IDS),
                            text(),
                            text(),
                            Set.copyOf(some(() -> any(Trait.values()))),
                            some(() -> any(IDS)),
                            some(() -> any(IDS)))),
                    some(this::occurrence),
                    some(() -> new Include(number(), number(), number(), text())),
                    some(() -> new Assignment(number(), number(), any(IDS), any(IDS))),
                    some(this::number).stream()
                            .map(first -> new Lines(first, first + random.nextInt(9)))
                            .toList());
        }

        private Occurrence occurrence() {
            int line = number();
            Form form = any(Form.values());
            return new Occurrence(
                    line,
                    number(),
                    number(),
                    IDS[number() % IDS.length],
                    form,
                    form == Form.REFERENCE ? any(Role.values()) : Role.NONE,
                    random.nextBoolean(),
                    random.nextBoolean() ? Symbol.NONE : any(IDS),
                    line + number() - 1);
        }

        /** Mostly small, so that places repeat. */
        private int number() {
            return 1 + random.nextInt(random.nextInt(4) == 0 ? 1 << 28 : 2);
        }

        private String text() {
            return any(new String[] {"", "a", "größe", "😀", "long".repeat(50)});
        }

        private <T> T any(T[] choices) {
            return choices[random.nextInt(choices.length)];
        }

        private <T> List<T> some(Supplier<T> item) {
            return Stream.generate(item).limit(random.nextInt(30)).toList();
        }
    }

    @Test
    void readsWhatItWrote() {
        for (long seed = 0; seed < 100; seed++) {
            FactSet facts = new RandomFacts(seed).next();
            assertThat(FactFormat.decode(FactFormat.encode(facts)))
                    .as("seed %d", seed)
                    .isEqualTo(facts);
        }
    }

    @Test
    void aUnionIsTheSameInAnyOrder() {
        for (long seed = 0; seed < 100; seed++) {
            RandomFacts random = new RandomFacts(seed);
            FactSet a = random.next();
            FactSet b = random.next();
            FactSet c = random.next();
            assertThat(FactFormat.encode(FactSet.union(List.of(a, b, c))))
                    .as("seed %d", seed)
                    .isEqualTo(FactFormat.encode(FactSet.union(List.of(c, FactSet.union(List.of(b, a)), a))));
        }
    }

    @Test
    void readsOneSymbolsOccurrencesAlone() {
        for (long seed = 0; seed < 100; seed++) {
            FactSet facts = new RandomFacts(seed).next();
            for (Symbol symbol : facts.symbols()) {
                FactSet part = FactFormat.decodeOccurrences(FactFormat.encode(facts), symbol.id());
                assertThat(part.occurrences())
                        .as("seed %d", seed)
                        .isEqualTo(facts.occurrences().stream()
                                .filter(it -> it.symbol() == symbol.id())
                                .toList());
                assertThat(facts.symbols()).containsAll(part.symbols());
                assertThat(part.occurrences())
                        .allMatch(it -> it.scope() == Symbol.NONE
                                || part.symbol(it.scope()).isPresent());
            }
        }
    }

    @Test
    void aSetThatIsCutShortIsRefused() {
        byte[] bytes = FactFormat.encode(new RandomFacts(1).next());
        for (int length = 0; length < bytes.length; length += 37) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThatThrownBy(() -> FactFormat.decode(cut)).isInstanceOf(Failure.class);
        }
    }
}
