package dev.sextant.compiler.scip;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import dev.sextant.compiler.scip.Document.Information;
import dev.sextant.compiler.scip.Document.Mark;
import dev.sextant.compiler.scip.Document.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the messages of {@code scip.proto}. These are the fields that are read; all others are skipped.
 *
 * <pre>
 * Metadata          3 project_root
 * Document          1 relative_path, 2 occurrences, 3 symbols, 5 text, 6 position_encoding
 * Occurrence        1 range, 2 symbol, 3 symbol_roles, 7 enclosing_range; and, overruling 1 and 7,
 *                   8 single_line_range, 9 multi_line_range, 10 and 11 the same for the enclosing range
 * SymbolInformation 1 symbol, 3 documentation, 4 relationships, 5 kind, 6 display_name, 7 signature_documentation
 * Relationship      1 symbol, 3 is_implementation
 * Signature         5 text
 * </pre>
 */
final class Messages {
    private static final int NUMBER = WireFormat.WIRETYPE_VARINT;
    private static final int BYTES = WireFormat.WIRETYPE_LENGTH_DELIMITED;

    private final CodedInputStream in;

    /** A document spells a symbol out at each use. One copy is kept. */
    private final Map<String, String> symbols = new HashMap<>();

    private Messages(byte[] message) {
        this.in = CodedInputStream.newInstance(message);
    }

    static String projectRoot(byte[] metadata) throws IOException {
        return new Messages(metadata).stringField(3);
    }

    static Document document(byte[] document) throws IOException {
        return new Messages(document).readDocument();
    }

    private Document readDocument() throws IOException {
        String path = "";
        String text = "";
        int encoding = 0;
        List<Mark> marks = new ArrayList<>();
        List<Information> informations = new ArrayList<>();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case (1 << 3) | BYTES -> path = in.readString();
                case (2 << 3) | BYTES -> nested(() -> addMark(marks));
                case (3 << 3) | BYTES -> nested(() -> informations.add(information()));
                case (5 << 3) | BYTES -> text = in.readString();
                case (6 << 3) | NUMBER -> encoding = in.readEnum();
                default -> skip(in, tag);
            }
        }
        return new Document(path, marks, informations, text, encoding);
    }

    /** One with no symbol only colours the text or reports an error. */
    private boolean addMark(List<Mark> marks) throws IOException {
        List<Integer> numbers = new ArrayList<>(4);
        List<Integer> enclosingNumbers = new ArrayList<>();
        Range range = null;
        Range enclosing = null;
        String symbol = "";
        int roles = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case (1 << 3) | BYTES -> nested(() -> addPacked(numbers));
                case (1 << 3) | NUMBER -> numbers.add(in.readInt32());
                case (2 << 3) | BYTES -> symbol = symbols.computeIfAbsent(in.readString(), first -> first);
                case (3 << 3) | NUMBER -> roles = in.readInt32();
                case (7 << 3) | BYTES -> nested(() -> addPacked(enclosingNumbers));
                case (7 << 3) | NUMBER -> enclosingNumbers.add(in.readInt32());
                case (8 << 3) | BYTES -> range = rangeOf(nested(() -> numberFields(3)));
                case (9 << 3) | BYTES -> range = rangeOf(nested(() -> numberFields(4)));
                case (10 << 3) | BYTES -> enclosing = rangeOf(nested(() -> numberFields(3)));
                case (11 << 3) | BYTES -> enclosing = rangeOf(nested(() -> numberFields(4)));
                default -> skip(in, tag);
            }
        }
        range = range != null ? range : rangeOf(numbers);
        enclosing = enclosing != null ? enclosing : rangeOf(enclosingNumbers);
        return range != null && !symbol.isEmpty() && marks.add(new Mark(range, symbol, roles, enclosing));
    }

    private static @Nullable Range rangeOf(List<Integer> numbers) {
        return switch (numbers.size()) {
            case 3 -> new Range(numbers.get(0), numbers.get(1), numbers.get(0), numbers.get(2));
            case 4 -> new Range(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
            default -> null;
        };
    }

    private List<Integer> addPacked(List<Integer> numbers) throws IOException {
        while (!in.isAtEnd()) {
            numbers.add(in.readInt32());
        }
        return numbers;
    }

    /** The fields numbered 1 to {@code count}. */
    private List<Integer> numberFields(int count) throws IOException {
        List<Integer> numbers = new ArrayList<>(List.of(0, 0, 0, 0).subList(0, count));
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            int field = WireFormat.getTagFieldNumber(tag);
            if (field <= count && WireFormat.getTagWireType(tag) == NUMBER) {
                numbers.set(field - 1, in.readInt32());
            } else {
                skip(in, tag);
            }
        }
        return numbers;
    }

    private Information information() throws IOException {
        String symbol = "";
        String displayName = "";
        String signature = "";
        int kind = 0;
        List<String> sections = new ArrayList<>();
        List<String> implemented = new ArrayList<>();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case (1 << 3) | BYTES -> symbol = in.readString();
                case (3 << 3) | BYTES -> sections.add(in.readString());
                case (4 << 3) | BYTES -> nested(() -> addImplemented(implemented));
                case (5 << 3) | NUMBER -> kind = in.readEnum();
                case (6 << 3) | BYTES -> displayName = in.readString();
                case (7 << 3) | BYTES -> signature = nested(() -> stringField(5));
                default -> skip(in, tag);
            }
        }
        return new Information(symbol, displayName, kind, Documentation.of(signature, sections), implemented);
    }

    private boolean addImplemented(List<String> implemented) throws IOException {
        String symbol = "";
        boolean isImplementation = false;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case (1 << 3) | BYTES -> symbol = in.readString();
                case (3 << 3) | NUMBER -> isImplementation = in.readBool();
                default -> skip(in, tag);
            }
        }
        return isImplementation && implemented.add(symbol);
    }

    private String stringField(int field) throws IOException {
        String value = "";
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == ((field << 3) | BYTES)) {
                value = in.readString();
            } else {
                skip(in, tag);
            }
        }
        return value;
    }

    private interface Body<T> {
        T read() throws IOException;
    }

    private <T> T nested(Body<T> body) throws IOException {
        int outer = in.pushLimit(in.readRawVarint32());
        T value = body.read();
        in.popLimit(outer);
        return value;
    }

    static void skip(CodedInputStream in, int tag) throws IOException {
        if (!in.skipField(tag)) {
            throw new InvalidProtocolBufferException("a group ends that never began");
        }
    }
}
