package dev.sextant.compiler.scip;

import static dev.sextant.compiler.scip.Message.DEFINITION;
import static dev.sextant.compiler.scip.Message.EMPTY;
import static dev.sextant.compiler.scip.Message.REFERENCE;
import static dev.sextant.compiler.scip.Message.document;
import static dev.sextant.compiler.scip.Message.index;
import static dev.sextant.compiler.scip.Message.occurrence;
import static dev.sextant.compiler.scip.Message.symbol;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sextant.model.FactFormat;
import dev.sextant.model.FactSet;
import dev.sextant.model.Failure;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import dev.sextant.syntax.Languages;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScipIndexTest {
    private static final String TEXT = "fun area(side) {\n  ret twice(side)\n}\nfun twice() {}\n";
    private static final Message DOCUMENT = document(
            "a.txt",
            occurrence("area().", DEFINITION, 0, 4, 8).with(11, EMPTY.with(3, 2).with(4, 1)),
            occurrence("local 0", DEFINITION, 0, 9, 13),
            occurrence("twice().", REFERENCE, 1, 6, 11),
            occurrence("local 0", REFERENCE, 1, 12, 16),
            occurrence("twice().", DEFINITION, 3, 4, 9));

    @TempDir
    Path folder;

    private ScipIndex read(byte[] index, String... files) throws IOException {
        return ScipIndex.read(
                Files.write(folder.resolve("index.scip"), index), Path.of("/home/repo"), Set.of(files)::contains);
    }

    private static Optional<FactSet> facts(ScipIndex index, String text) {
        return index.facts("a.txt", text.getBytes(UTF_8), UTF_8, Languages.forPath("a.txt"))
                .map(facts -> FactFormat.decode(FactFormat.encode(facts)));
    }

    private Optional<FactSet> facts(Message document, String text) throws IOException {
        return facts(read(index("file:///home/repo", document).toBytes(), "a.txt"), text);
    }

    private List<String> places(Message document, String text) throws IOException {
        FactSet facts = facts(document, text).orElseThrow();
        return facts.occurrences().stream()
                .map(it -> facts.symbol(it.symbol()).orElseThrow().name() + " " + it.line() + ":" + it.column() + "+"
                        + it.length())
                .toList();
    }

    @Test
    void countsColumnsInEachEncodingAndFindsAnUnspecifiedOne() throws IOException {
        int[][] encodingAndRange = {{1, 9, 12}, {2, 6, 8}, {3, 5, 7}};
        for (int[] row : encodingAndRange) {
            Message document = document("a.txt", occurrence("`añ`.", DEFINITION, 1, row[1], row[2]));
            for (String text : List.of("\n'é😀' añ\n", "\r\n'é😀' añ\r\n", "\uFEFF\r\n'é😀' añ", "\r'é😀' añ\r")) {
                assertThat(places(document.with(6, row[0]), text)).containsExactly("añ 2:10+3");
                assertThat(places(document, text)).containsExactly("añ 2:10+3");
            }
        }
        assertThat(facts(
                        document("a.txt", occurrence("ab.", DEFINITION, 0, 5, 7))
                                .with(6, 1),
                        "'😀' ab"))
                .isEmpty();
    }

    @Test
    void placesNamesWhetherOrNotAByteOrderMarkWasCounted() throws IOException {
        int[][] encodingAndColumn = {{1, 0}, {1, 3}, {2, 0}, {2, 1}, {3, 1}, {0, 0}, {0, 1}, {0, 3}};
        for (int[] row : encodingAndColumn) {
            Message document = document("a.txt", occurrence("top.", DEFINITION, 0, row[1], row[1] + 3));
            assertThat(places(document.with(6, row[0]), "\uFEFFtop = 1\n")).containsExactly("top 1:1+3");
        }
    }

    @Test
    void prefersTypedRanges() throws IOException {
        Message document = document(
                "a.txt",
                occurrence("one.", DEFINITION, 9, 9, 9).with(8, EMPTY.with(3, 3)),
                occurrence("two.", DEFINITION)
                        .with(9, EMPTY.with(1, 1).with(2, 1).with(3, 1).with(4, 4)));
        assertThat(places(document, "one\n two")).containsExactly("one 1:1+3", "two 2:2+3");
        assertThat(facts(DOCUMENT, TEXT).orElseThrow().occurrences().getFirst().endLine())
                .isEqualTo(3);
    }

    @Test
    void takesKindsSignaturesAndRolesFromAnIndexerThatGivesThem() throws IOException {
        Message document = document(
                        "a.txt",
                        occurrence("geo/BOX#", DEFINITION, 0, 0, 3),
                        occurrence("geo/n.", 4, 0, 4, 5),
                        occurrence("geo/f(+1).", 0x40, 0, 6, 7))
                .with(
                        3,
                        EMPTY.with(1, symbol("geo/BOX#"))
                                .with(3, "A box.")
                                .with(5, 49)
                                .with(6, "Box")
                                .with(7, EMPTY.with(5, "struct Box")));
        FactSet facts = facts(document, "Box n f").orElseThrow();
        Symbol box = facts.symbol(facts.occurrences().getFirst().symbol()).orElseThrow();
        assertThat(box).isEqualTo(new Symbol(box.id(), "Box", "", Kind.STRUCT, Symbol.Linkage.EXTERNAL));
        assertThat(facts.descriptions())
                .containsExactly(
                        new FactSet.Description(box.id(), "struct Box", "A box.", Set.of(), List.of(), List.of()));
        assertThat(facts.occurrences().get(1).role()).isEqualTo(Occurrence.Role.WRITE);
        assertThat(facts.occurrences().get(2).form()).isEqualTo(Occurrence.Form.DECLARATION);
    }

    @Test
    void readsRolesOffTheText() throws IOException {
        String[][] cases = {
            {"v(1)", "CALL"}, {"v<A<B>>(1)", "CALL"}, {"v?.()", "CALL"}, {"v = 1", "WRITE"}, {"v >>= 1", "WRITE"},
            {"v++", "WRITE"}, {"--a.v", "WRITE"}, {"++v.a", "READ"}, {"v == 1", "READ"}, {"v <= 1", "READ"},
            {"v != 1", "READ"}, {"v => 1", "READ"}, {"v<1 && a>(2)", "READ"}, {"v", "READ"}
        };
        for (String[] row : cases) {
            int at = row[0].indexOf('v');
            FactSet facts = facts(document("a.txt", occurrence("v.", REFERENCE, 0, at, at + 1)), row[0])
                    .orElseThrow();
            assertThat(facts.occurrences().getFirst().role().name()).as(row[0]).isEqualTo(row[1]);
        }
    }

    @Test
    void givesNoFactsForAnotherText() throws IOException {
        assertThat(places(DOCUMENT, TEXT))
                .containsExactly("area 1:5+4", "side 1:10+4", "twice 2:7+5", "side 2:13+4", "twice 4:5+5");
        for (String edited : List.of(
                "\n" + TEXT,
                " " + TEXT,
                "",
                TEXT.replace("area", "size"),
                TEXT.replace("t twice", "t third"),
                TEXT.replace("twice(side", "twice(edge"),
                TEXT.replace("fun twice", "fun twicer"),
                TEXT.substring(0, 30))) {
            assertThat(facts(DOCUMENT, edited)).as(edited).isEmpty();
        }
    }

    @Test
    void comparesTheTextThatADocumentHolds() throws IOException {
        assertThat(facts(DOCUMENT.with(5, TEXT.replace("\n", "\r\n")), TEXT)).isPresent();
        assertThat(facts(DOCUMENT.with(5, TEXT), TEXT + "// more\n")).isEmpty();
    }

    @Test
    void dropsOnlyTheLinkWhereAnIndexerNamesAnotherSymbol() throws IOException {
        Message document =
                document("a.txt", occurrence("path.", REFERENCE, 0, 0, 4), occurrence("join().", REFERENCE, 0, 5, 10));
        assertThat(places(document, "path.isdir()")).containsExactly("path 1:1+4");
    }

    @Test
    void takesNoClassOrModuleThatIsAsWideAsAnotherNameForAnEdit() throws IOException {
        Message document = document(
                "a.txt",
                occurrence("`a.diagnose`/", DEFINITION, 0, 0, 0),
                occurrence("Emoji#", DEFINITION, 0, 0, 5),
                occurrence("Emoji#", REFERENCE, 0, 6, 11),
                occurrence("`a.diagnose`/", REFERENCE, 0, 12, 20),
                occurrence("Emoji#", REFERENCE, 0, 21, 28));
        assertThat(places(document, "Emoji style __name__ (Emoji)"))
                .containsExactlyInAnyOrder("diagnose 1:1+0", "Emoji 1:1+5", "Emoji 1:23+5");
    }

    private Set<String> paths(String root, String document, String... files) throws IOException {
        return read(index(root, document(document)).toBytes(), files).paths();
    }

    @Test
    void findsDocumentsWhereverTheIndexWasMade() throws IOException {
        assertThat(paths("file:///home/repo/web", "a.ts", "a.ts", "web/a.ts")).containsExactly("web/a.ts");
        assertThat(paths("file:///home/repo", "a.ts", "a.ts", "repo/a.ts")).containsExactly("a.ts");
        assertThat(paths("file:///ci/job/my%20web/", "a.ts", "a.ts", "my web/a.ts"))
                .containsExactly("my web/a.ts");
        assertThat(paths("file:///ci/job", "./src//a.ts", "src/a.ts")).containsExactly("src/a.ts");
        assertThat(paths("file:///ci/job", "repo/a.ts", "a.ts")).containsExactly("a.ts");
        assertThat(paths("file:///ci/job", "/ci/job/a.ts", "a.ts")).containsExactly("a.ts");
        assertThat(paths("file:///ci/job/web", "../lib/a.ts", "lib/a.ts")).containsExactly("lib/a.ts");
        assertThat(paths("file:///C:/100%", "src\\a.ts", "src/a.ts")).containsExactly("src/a.ts");
        assertThat(paths("", "a.ts", "a.ts")).containsExactly("a.ts");
    }

    @Test
    void leavesOutDocumentsOutsideTheProject() throws IOException {
        Message index = index(
                "file:///home/repo",
                document("../other/b.ts"),
                document("/other/b.ts"),
                document("../../../../b.ts"),
                document("a.ts"));
        assertThat(read(index.toBytes(), "a.ts", "b.ts").paths()).containsExactly("a.ts");
        assertThatThrownBy(() -> read(index.toBytes(), "c.ts"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("index.scip describes no file of /home/repo");
    }

    @Test
    void refusesEveryTruncationByName() throws IOException {
        byte[] whole = index("file:///home/repo", DOCUMENT).toBytes();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut, "a.txt"))
                    .isInstanceOf(Failure.class)
                    .hasMessageContainingAll("index.scip", "cut short");
        }
        byte[] withExternal = index("file:///home/repo", DOCUMENT)
                .with(3, EMPTY.with(1, symbol("x.")))
                .toBytes();
        assertThat(read(withExternal, "a.txt").paths()).containsExactly("a.txt");
        assertThatThrownBy(() -> read(Arrays.copyOf(withExternal, withExternal.length - 1), "a.txt"))
                .hasMessageContaining("cut short");
    }

    @Test
    void refusesAnOversizedDocumentUnread() throws IOException {
        Path file = folder.resolve("huge.scip");
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.write(new byte[] {0x12, (byte) 0x81, (byte) 0x80, (byte) 0x80, 0x20});
            out.setLength(ScipIndex.MAX_DOCUMENT_BYTES + 6L);
        }
        assertThatThrownBy(() -> ScipIndex.read(file, folder, _ -> true))
                .hasMessageContaining("huge.scip is past the limit of 64 MB");
    }

    @Test
    void damageIsRefusedOrLeavesLinksInsideTheText() throws IOException {
        byte[] whole = index("file:///home/repo", DOCUMENT).toBytes();
        List<String> lines = TEXT.lines().toList();
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            try {
                facts(read(damaged, "a.txt"), TEXT)
                        .ifPresent(facts -> assertThat(facts.occurrences())
                                .allMatch(it -> it.column() + it.length() - 1
                                        <= lines.get(it.line() - 1).length()));
            } catch (Failure e) {
                assertThat(e).hasMessageContaining("index.scip");
            }
        }
    }

    private static long id(String symbol) {
        return GlobalName.parse(symbol).orElseThrow().id();
    }

    @Test
    void aSymbolKeepsItsIdAcrossVersionsAndBuilds() {
        long source = id("ts npm my  lib 2.0 src/ui/`box.tsx`/Box#");
        assertThat(id("ts npm my  lib 1.0 dist/types/ui/`box.d.ts`/Box#")).isEqualTo(source);
        assertThat(id("ts npm my  app 2.0 src/ui/`box.tsx`/Box#")).isNotEqualTo(source);
        assertThat(id("j m p 1 A#f().")).isNotEqualTo(id("j m p 1 A#f(+1)."));
        assertThat(GlobalName.parse("j m p 1 `a``b`#c.").orElseThrow().qualifier())
                .isEqualTo("a`b");
        assertThat(GlobalName.parse("ts npm p 1 src/`a.ts`/Outer/In#f().")
                        .orElseThrow()
                        .qualifier())
                .isEqualTo("Outer::In");
        assertThat(GlobalName.parse("j m p 1 `open")).isEmpty();
    }
}
