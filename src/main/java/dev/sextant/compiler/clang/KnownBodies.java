package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Body.Need;
import dev.sextant.compiler.clang.Meanings.Site;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The bodies in the headers of C units that are compiled alike. libclang skips no body in C, so a unit is parsed with
 * these blanked, and then it is checked that each would have had the facts that it is known to have.
 */
final class KnownBodies {
    /** These act only through macros and files, which are checked. */
    private static final Pattern CHECKED_FLAG =
            Pattern.compile("(?s)-([DUI]|include|imacros|isystem|iquote|idirafter).*");

    /** With more misfits than these, the unit is the odd one, unless such units are common. */
    private static final int MAX_MISFITS = 200;

    /** A body that did not fit. */
    record Misfit(BlankedHeader header, int offset) {}

    private static int serial;

    private final Map<Path, BlankedHeader> headers = new HashMap<>();
    private final Map<Need, Need> needs = new HashMap<>();
    private int units;
    private int oddUnits;

    /** The flags that units must share to share bodies. */
    static List<String> dialect(List<String> flags) {
        return flags.stream().filter(CHECKED_FLAG.asMatchPredicate().negate()).toList();
    }

    Map<Path, BlankedHeader> blanked() {
        Map<Path, BlankedHeader> blanked = new HashMap<>(headers);
        blanked.values().removeIf(header -> header.bodies().isEmpty());
        return blanked;
    }

    static Map<Path, MemorySegment> contents(Map<Path, BlankedHeader> blanked) {
        Map<Path, MemorySegment> contents = new HashMap<>();
        blanked.forEach((location, header) -> contents.put(location, header.content()));
        return contents;
    }

    /** Gives the unit's files the bodies that fit, and returns the others that it read. */
    List<Misfit> restore(TranslationUnit unit, SourceFiles files, Meanings meanings) {
        Set<SourceFile> linked = files.linked(unit);
        for (Site site : meanings.sites()) {
            BlankedHeader header = headers.get(site.file().location);
            Body body = header == null ? null : header.bodies().get(site.offset());
            if (body != null && !linked.contains(site.file()) && body.fits(site, meanings)) {
                site.file()
                        .bodies
                        .put(
                                body.open(),
                                new SourceFile.Restored(body, site.moment().child()));
            }
        }
        List<Misfit> misfits = new ArrayList<>();
        for (SourceFile file : files.all()) {
            BlankedHeader header = headers.get(file.location);
            if (header != null) {
                header.bodies().forEach((offset, body) -> {
                    if (!file.bodies.containsKey(body.open())
                            && (file.timesRead(offset) > 0 || linked.contains(file))) {
                        misfits.add(new Misfit(header, offset));
                    }
                });
            }
        }
        return misfits;
    }

    /** What differed once will differ again, as a macro that each file defines for itself does. Returns whether it did. */
    boolean forget(List<Misfit> misfits) {
        if (misfits.size() > MAX_MISFITS && oddUnits++ * 8 < units) {
            return false;
        }
        misfits.forEach(misfit -> misfit.header.forget(misfit.offset));
        return true;
    }

    /** From a unit without errors, after its facts are made. */
    void learn(Path main, TranslationUnit unit, SourceFiles files, Entities entities, Meanings meanings) {
        units++;
        for (Site site : meanings.sites()) {
            SourceFile file = site.file();
            if (!file.location.equals(main)) {
                BlankedHeader header = headers.compute(
                        file.location,
                        (_, old) -> old != null && old.text.digest().equals(file.text.digest())
                                ? old
                                : new BlankedHeader(file.text));
                header.learn(
                        site.offset(),
                        () -> new BodyReader(unit, files, entities, meanings, site)
                                .read(serial++, need -> needs.computeIfAbsent(need, _ -> need)));
            }
        }
    }
}
