package dev.sextant.syntax.treesitter;

import dev.sextant.model.ByteReader;
import dev.sextant.model.ByteWriter;
import dev.sextant.model.Lapse;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * What passes between the server and a worker, which are always the same build. A request gets a problem, which is empty
 * if the dialect loaded, and in that case a parse.
 */
@SuppressWarnings("EnumOrdinal") // Nothing here is stored.
final class Wire {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Request(Dialect dialect, boolean withUses, byte[] text) {}

    private static final int BUFFER = 1 << 16;
    private static final Capture[] CAPTURES = Capture.values();

    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in, BUFFER));
        this.out = new DataOutputStream(new BufferedOutputStream(out, BUFFER));
    }

    void writeRequest(Request request) throws IOException {
        out.writeUTF(request.dialect.grammar());
        out.writeUTF(String.join(" ", request.dialect.queries()));
        out.writeBoolean(request.withUses);
        send(request.text);
    }

    Request readRequest() throws IOException {
        return new Request(new Dialect(in.readUTF(), List.of(in.readUTF().split(" "))), in.readBoolean(), receive());
    }

    void writeProblem(String problem) throws IOException {
        out.writeUTF(problem);
        out.flush();
    }

    String readProblem() throws IOException {
        return in.readUTF();
    }

    /** With its empty problem, so that the server is woken once. */
    void writeParse(Parse parse) throws IOException {
        out.writeUTF("");
        ByteWriter bytes = new ByteWriter();
        switch (parse) {
            case Parse.Abandoned(Lapse reason) -> bytes.flag(false).number(reason.ordinal());
            case Parse.Matched(List<Match> outline, List<Match> uses, boolean hasErrors) -> {
                bytes.flag(true);
                write(outline, bytes);
                write(uses, bytes);
                bytes.flag(hasErrors);
            }
        }
        send(bytes.toBytes());
    }

    Parse readParse() throws IOException {
        ByteReader bytes = new ByteReader(receive());
        return bytes.flag()
                ? new Parse.Matched(read(bytes), read(bytes), bytes.flag())
                : new Parse.Abandoned(Lapse.values()[bytes.number()]);
    }

    private static void write(List<Match> matches, ByteWriter bytes) {
        bytes.number(matches.size());
        for (Match match : matches) {
            bytes.number(match.pattern()).number(match.nodes().size());
            for (Match.Node node : match.nodes()) {
                bytes.number(node.capture().ordinal()).number(node.start()).number(node.end());
            }
        }
    }

    private static List<Match> read(ByteReader bytes) {
        List<Match> matches = new ArrayList<>();
        for (int left = bytes.number(); left > 0; left--) {
            int pattern = bytes.number();
            Match.Node[] nodes = new Match.Node[bytes.number()];
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = new Match.Node(CAPTURES[bytes.number()], bytes.number(), bytes.number());
            }
            matches.add(new Match(pattern, List.of(nodes)));
        }
        return matches;
    }

    private void send(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
        out.flush();
    }

    private byte[] receive() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
