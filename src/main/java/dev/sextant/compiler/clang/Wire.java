package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sextant.compiler.clang.UnitResult.Input;
import dev.sextant.compiler.clang.UnitResult.Outcome;
import dev.sextant.compiler.clang.UnitResult.Problem;
import dev.sextant.model.FactKey;
import dev.sextant.model.Sha256;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One end of the pipes between the parent and a worker.
 *
 * <pre>
 * to the worker: resources project list(name folder), then for each unit: 0 file directory list(flag) digest
 * to the parent: one byte when ready, then for each unit: 0 outcome list(input) list(set) errors [message cure]
 * before a result, the worker may ask for a file's encoding: 1 path; the answer is: 1 name
 * input = number [location path content]
 * set   = number [path content digest bytes]
 * </pre>
 *
 * Inputs and sets are numbered as they are first sent, and after that only the number is: most are in most units.
 */
final class Wire {
    private static final int READY = 'R';

    record Setup(Path resources, SourceRoots roots) {}

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Map<Input, Integer> inputsSent = new HashMap<>();
    private final Map<FactKey, Integer> setsSent = new HashMap<>();
    private final List<Input> inputsReceived = new ArrayList<>();
    private final List<FactKey> setsReceived = new ArrayList<>();

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    void writeSetup(Setup setup) throws IOException {
        writeText(setup.resources.toString());
        writeText(setup.roots.project().toString());
        out.writeInt(setup.roots.external().size());
        for (Map.Entry<String, Path> root : setup.roots.external().entrySet()) {
            writeText(root.getKey());
            writeText(root.getValue().toString());
        }
        out.flush();
    }

    Setup readSetup() throws IOException {
        Path resources = Path.of(readText());
        Path project = Path.of(readText());
        Map<String, Path> external = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            external.put(readText(), Path.of(readText()));
        }
        return new Setup(resources, new SourceRoots(project, external));
    }

    void writeReady() throws IOException {
        out.write(READY);
        out.flush();
    }

    void readReady() throws IOException {
        if (in.read() != READY) {
            throw new IOException("the worker did not start");
        }
    }

    void askEncoding(String path) throws IOException {
        writeAboutEncoding(path);
    }

    /** Waits for the parent's next message. */
    void readUnitOrEncoding(Consumer<Unit> units, Consumer<Charset> encodings) throws IOException {
        if (in.readBoolean()) {
            encodings.accept(Charset.forName(readText()));
        } else {
            units.accept(readUnit());
        }
    }

    private void writeAboutEncoding(String text) throws IOException {
        out.writeBoolean(true);
        writeText(text);
        out.flush();
    }

    void writeUnit(Unit unit) throws IOException {
        out.writeBoolean(false);
        writeText(unit.file().toString());
        writeText(unit.directory().toString());
        out.writeInt(unit.flags().size());
        for (String flag : unit.flags()) {
            writeText(flag);
        }
        writeBytes(unit.digest().toBytes());
        out.flush();
    }

    private Unit readUnit() throws IOException {
        Path file = Path.of(readText());
        Path directory = Path.of(readText());
        List<String> flags = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            flags.add(readText());
        }
        return new Unit(file, directory, flags, readDigest());
    }

    /** The result must hold the bytes of every set that has not been sent before. */
    void writeResult(UnitResult result) throws IOException {
        out.writeBoolean(false);
        writeText(result.outcome().name());
        out.writeInt(result.inputs().size());
        for (Input input : result.inputs()) {
            if (writeNumber(inputsSent, input)) {
                writeText(input.location().toString());
                writeText(input.path() == null ? "" : input.path());
                writeBytes(input.content().toBytes());
            }
        }
        out.writeInt(result.facts().size());
        for (FactKey key : result.facts()) {
            if (writeNumber(setsSent, key)) {
                writeText(key.path());
                writeBytes(key.content().toBytes());
                writeBytes(key.facts().toBytes());
                writeBytes(requireNonNull(result.newFacts().get(key)));
            }
        }
        out.writeInt(result.errors());
        if (result.problem() != null) {
            writeText(result.problem().message());
            writeText(result.problem().cure());
        }
        out.flush();
    }

    UnitResult readResult(Unit unit, Function<String, Charset> encodings) throws IOException {
        while (in.readBoolean()) {
            writeAboutEncoding(encodings.apply(readText()).name());
        }
        Outcome outcome = Outcome.valueOf(readText());
        List<Input> inputs = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int number = in.readInt();
            if (number == inputsReceived.size()) {
                Path location = Path.of(readText());
                String path = readText();
                inputsReceived.add(new Input(location, path.isEmpty() ? null : path, readDigest()));
            }
            inputs.add(inputsReceived.get(number));
        }
        List<FactKey> facts = new ArrayList<>();
        Map<FactKey, byte[]> newFacts = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            int number = in.readInt();
            if (number == setsReceived.size()) {
                setsReceived.add(new FactKey(readText(), readDigest(), readDigest()));
                newFacts.put(setsReceived.getLast(), readBytes());
            }
            facts.add(setsReceived.get(number));
        }
        int errors = in.readInt();
        Problem problem = errors > 0 ? new Problem(readText(), readText()) : null;
        return new UnitResult(unit, outcome, inputs, facts, newFacts, errors, problem);
    }

    /** Returns whether the item is new, and so must follow. */
    private <T> boolean writeNumber(Map<T, Integer> sent, T item) throws IOException {
        int next = sent.size();
        int number = sent.computeIfAbsent(item, _ -> next);
        out.writeInt(number);
        return number == next;
    }

    private void writeText(String text) throws IOException {
        writeBytes(text.getBytes(UTF_8));
    }

    private void writeBytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private String readText() throws IOException {
        return new String(readBytes(), UTF_8);
    }

    private Sha256 readDigest() throws IOException {
        return Sha256.fromBytes(readBytes());
    }

    private byte[] readBytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
