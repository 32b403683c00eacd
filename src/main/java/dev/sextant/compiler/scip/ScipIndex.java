package dev.sextant.compiler.scip;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import dev.sextant.model.FactSet;
import dev.sextant.model.Failure;
import dev.sextant.model.Words;
import dev.sextant.source.Reasons;
import dev.sextant.syntax.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A SCIP file that has been read through once and found whole. It keeps where each document lies and the kinds of the
 * symbols, and reads a document again when its facts are asked for. So memory holds one document at a time.
 */
public final class ScipIndex {
    /** Stands for how documents become facts. A new one imports every index again. */
    public static final int VERSION = 1;

    static final int MAX_DOCUMENT_BYTES = 64 << 20;
    private static final int MAX_DOCUMENTS = 1_000_000;
    private static final int MAX_SYMBOLS = 20_000_000;

    private static final int METADATA = (1 << 3) | WireFormat.WIRETYPE_LENGTH_DELIMITED;
    private static final int DOCUMENT = (2 << 3) | WireFormat.WIRETYPE_LENGTH_DELIMITED;

    private record Slice(long offset, int length) {}

    private final Path file;
    private final SymbolTable symbols = new SymbolTable();

    /** By path in the project. A file that an index lists twice has its documents read as one. */
    private final Map<String, List<Slice>> documents = new LinkedHashMap<>();

    private ScipIndex(Path file) {
        this.file = file;
    }

    /**
     * Reads an index of the project in the source folder.
     *
     * @param isFile whether the project has a file at a path
     * @throws Failure naming the index, if it is damaged, past a limit, or describes no file of this project
     */
    public static ScipIndex read(Path file, Path source, Predicate<String> isFile) {
        ScipIndex index = new ScipIndex(file);
        Map<String, List<Slice>> listed = new LinkedHashMap<>();
        String root;
        try (InputStream stream = Files.newInputStream(file)) {
            root = index.survey(CodedInputStream.newInstance(stream, 1 << 16), Files.size(file), listed);
        } catch (IOException e) {
            throw index.refusal(e);
        }
        if (listed.isEmpty()) {
            throw Failure.badInput(
                    file + " holds no documents, so it is cut short or no SCIP index; run its indexer again");
        }
        Placement placement = Placement.choose(root, file, source, listed.keySet(), isFile);
        listed.forEach((name, slices) -> placement
                .pathOf(name)
                .ifPresent(path -> index.documents
                        .computeIfAbsent(path, _ -> new ArrayList<>(1))
                        .addAll(slices)));
        if (index.paths().stream().noneMatch(isFile)) {
            throw Failure.badInput(file + " describes no file of " + source + " (its first is "
                    + listed.keySet().iterator().next() + "); is it another project's?");
        }
        index.paths().forEach(index::lengthOf);
        return index;
    }

    /** Returns the project root. */
    private String survey(CodedInputStream in, long size, Map<String, List<Slice>> listed) throws IOException {
        String root = "";
        long offset = 0;
        int count = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == METADATA || tag == DOCUMENT) {
                long length = in.readRawVarint64();
                long start = offset + in.getTotalBytesRead();
                if (length < 0 || length > size - start) {
                    throw new InvalidProtocolBufferException("a message runs past the end");
                }
                checkDocumentSize(length);
                byte[] message = in.readRawBytes((int) length);
                if (tag == METADATA) {
                    root = Messages.projectRoot(message);
                } else {
                    Document document = Messages.document(message);
                    symbols.add(document);
                    listed.computeIfAbsent(document.path(), _ -> new ArrayList<>(1))
                            .add(new Slice(start, message.length));
                    checkLimit(++count <= MAX_DOCUMENTS, Words.count(MAX_DOCUMENTS, "document"));
                    checkLimit(symbols.size() <= MAX_SYMBOLS, Words.count(MAX_SYMBOLS, "symbol"));
                }
            } else {
                Messages.skip(in, tag);
            }
            offset += in.getTotalBytesRead();
            in.resetSizeCounter(); // it is an int, and an index may be larger
            if (offset > size) {
                throw new InvalidProtocolBufferException("a message runs past the end");
            }
        }
        symbols.sort();
        return root;
    }

    private int lengthOf(String path) {
        long length = slicesOf(path).stream().mapToLong(Slice::length).sum();
        checkDocumentSize(length);
        return (int) length;
    }

    private List<Slice> slicesOf(String path) {
        return documents.getOrDefault(path, List.of());
    }

    private void checkDocumentSize(long bytes) {
        checkLimit(bytes <= MAX_DOCUMENT_BYTES, (MAX_DOCUMENT_BYTES >> 20) + " MB for one file");
    }

    private void checkLimit(boolean within, String limit) {
        if (!within) {
            throw Failure.badInput(
                    file + " is past the limit of " + limit + "; have its indexer leave generated code out");
        }
    }

    private Failure refusal(IOException cause) {
        return cause instanceof InvalidProtocolBufferException
                ? Failure.badInput(file + " is cut short, damaged or no SCIP index; run its indexer again")
                : Failure.unavailable("cannot read " + file + ": " + Reasons.of(cause), cause);
    }

    /** Where its documents lie in the project, whether or not a file is there. */
    public Set<String> paths() {
        return Collections.unmodifiableSet(documents.keySet());
    }

    /** The facts of the file at one of those paths; empty if they were made from another text. */
    public Optional<FactSet> facts(String path, byte[] content, Charset charset, Language language) {
        byte[] message = new byte[lengthOf(path)];
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            int filled = 0;
            for (Slice slice : slicesOf(path)) {
                in.seek(slice.offset());
                in.readFully(message, filled, slice.length());
                filled += slice.length();
            }
            return DocumentFacts.of(Messages.document(message), symbols, path, content, charset, language);
        } catch (IOException e) {
            throw Failure.unavailable(file + " changed while it was read; index again once its indexer is done", e);
        }
    }
}
