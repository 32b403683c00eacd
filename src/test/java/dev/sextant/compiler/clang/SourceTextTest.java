package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.source.Text;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
    private static final List<String> PIECES = List.of("a", " ", "é", "表", "😀", "\n", "\r\n", "\r");
    private static final byte[] MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "ISO-8859-1", "windows-1252", "GBK", "GB18030", "Shift_JIS", "EUC-KR"})
    void aPlaceIsWhereTheDecodedTextHasIt(String encoding) {
        Charset charset = Charset.forName(encoding);
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            file.writeBytes(random.nextInt(4) == 0 ? MARK : new byte[] {' '});
            for (int left = random.nextInt(8); left > 0; left--) {
                file.writeBytes(
                        random.nextInt(4) == 0
                                ? new byte[] {(byte) (0x80 + random.nextInt(0x80))}
                                : PIECES.get(random.nextInt(PIECES.size())).getBytes(charset));
            }
            file.writeBytes("   !".getBytes(charset));
            byte[] bytes = file.toByteArray();

            String decoded = new String(Text.decode(bytes, charset).bytes(), ISO_8859_1);
            List<String> lines = List.of(decoded.split("\n", -1));
            SourceText text = new SourceText(bytes, () -> charset);
            assertThat(List.of(text.line(bytes.length - 1), text.column(bytes.length - 1)))
                    .as(HexFormat.of().formatHex(bytes))
                    .containsExactly(lines.size(), lines.getLast().length());
        }
    }
}
