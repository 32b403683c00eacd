package dev.sextant.compiler.clang;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sextant.compiler.clang.TranslationUnit.Position;
import dev.sextant.compiler.clang.UnitResult.Input;
import java.lang.foreign.MemorySegment;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files of the unit at hand. It keeps names and texts from unit to unit, since most headers come again. */
final class SourceFiles {
    private static final long MAX_KEPT_BYTES = 256 << 20;

    /** An offset in a file that gets facts. */
    record Place(SourceFile file, int offset) {}

    private record Name(Path location, Optional<String> path, boolean linked) {}

    private final SourceRoots roots;
    private final Function<String, Charset> encodings;
    private final Map<Path, Name> names = new HashMap<>();
    private final Map<Path, SourceText> texts = new HashMap<>();
    private long keptBytes;

    private Path directory;
    private final Map<Long, Name> namesByHandle = new HashMap<>();
    private final Map<Path, Input> inputs = new LinkedHashMap<>();
    private final Map<Path, SourceFile> files = new LinkedHashMap<>();

    /** Each name of a unit is placed, and most are in the same file as the one before. */
    private long lastHandle;

    private @Nullable SourceFile lastFile;

    SourceFiles(SourceRoots roots, Function<String, Charset> encodings) {
        this.encodings = encodings;
        this.roots = roots;
        this.directory = roots.project();
    }

    /** Forgets the last unit. */
    void begin(Unit unit) {
        directory = unit.directory();
        namesByHandle.clear();
        inputs.clear();
        files.clear();
        lastHandle = 0;
        lastFile = null;
        if (keptBytes > MAX_KEPT_BYTES) {
            texts.clear();
            keptBytes = 0;
        }
    }

    boolean getsFacts(long handle) {
        return handle != 0 && nameOf(handle).path.isPresent();
    }

    /** Takes in what the parsed unit read, or would have read if no header had been blanked. */
    void read(TranslationUnit unit, Map<Path, BlankedHeader> blanked) {
        for (TranslationUnit.Entry entry : unit.entries()) {
            long handle = entry.file();
            Name name = nameOf(handle);
            if (!inputs.containsKey(name.location)) {
                BlankedHeader header = blanked.get(name.location);
                SourceText text = header != null ? header.text : textOf(name, unit.contentOf(handle));
                texts.put(name.location, text);
                inputs.put(name.location, new Input(name.location, name.path.orElse(null), text.digest()));
                name.path.ifPresent(path -> files.put(name.location, new SourceFile(name.location, path, text)));
            }
            SourceFile file = files.get(name.location);
            if (file != null) {
                file.entered();
            }
        }
        for (Location.Range range : unit.skippedRanges()) {
            Place start = place(range.start());
            if (start != null) {
                start.file.skipped(
                        start.offset, TranslationUnit.position(range.end()).offset());
            }
        }
    }

    /** The files that the unit includes through a link from another folder, where their own includes are looked for. */
    Set<SourceFile> linked(TranslationUnit unit) {
        Set<SourceFile> linked = new HashSet<>();
        for (TranslationUnit.Child child : unit.children()) {
            long handle = child.cursor().kind() == CursorKind.INCLUSION
                    ? child.cursor().includedFile()
                    : 0;
            SourceFile file = file(handle);
            if (file != null && nameOf(handle).linked) {
                linked.add(file);
            }
        }
        return linked;
    }

    SourceFile at(Path location) {
        return requireNonNull(files.get(location));
    }

    SourceText textOf(long handle) {
        return requireNonNull(texts.get(nameOf(handle).location));
    }

    List<Input> inputs() {
        return List.copyOf(inputs.values());
    }

    /** Those that get facts. */
    Collection<SourceFile> all() {
        return files.values();
    }

    @Nullable
    SourceFile file(long handle) {
        if (handle != lastHandle) {
            lastHandle = handle;
            lastFile = handle == 0 ? null : files.get(nameOf(handle).location);
        }
        return lastFile;
    }

    @Nullable
    Place place(Position position) {
        SourceFile file = file(position.file());
        return file == null ? null : new Place(file, position.offset());
    }

    @Nullable
    Place place(Location location) {
        return place(TranslationUnit.position(location));
    }

    /** As {@code path:line:column: }, for a message; empty for a position in no file. */
    String describe(Position position) {
        if (position.file() == 0) {
            return "";
        }
        Name name = nameOf(position.file());
        SourceText text = texts.get(name.location);
        String place = text == null ? "" : ":" + text.line(position.offset()) + ":" + text.column(position.offset());
        return name.path.orElse(name.location.toString()) + place + ": ";
    }

    private Name nameOf(long handle) {
        Name name = namesByHandle.get(handle);
        if (name == null) {
            name = names.computeIfAbsent(
                    directory.resolve(TranslationUnit.nameOf(handle)),
                    file -> new Name(SourceRoots.real(file), roots.pathOf(file), Files.isSymbolicLink(file)));
            namesByHandle.put(handle, name);
        }
        return name;
    }

    private SourceText textOf(Name name, MemorySegment content) {
        SourceText text = texts.get(name.location);
        if (text == null || !text.sameAs(content)) {
            text = new SourceText(
                    content.toArray(JAVA_BYTE), () -> name.path.map(encodings).orElse(UTF_8));
            keptBytes += text.size();
        }
        return text;
    }
}
