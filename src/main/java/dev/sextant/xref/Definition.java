package dev.sextant.xref;

import dev.sextant.model.FileRole;
import dev.sextant.model.Kind;
import java.util.Locale;
import java.util.Set;

/**
 * One definition or declaration of a name.
 *
 * @param role its file's, which ranks the symbols of one name; a local is never ranked
 * @param position where the name starts in its file, in bytes
 * @param fileLocal whether it is static or in an anonymous namespace
 */
record Definition(
        Site site, FileRole role, int position, Kind kind, String container, boolean declaration, boolean fileLocal) {
    private static final Set<String> UNIT_EXTENSIONS = Set.of("c", "cc", "cpp", "cxx", "c++", "cu", "m", "mm");

    String path() {
        return site.path();
    }

    String project() {
        return path().substring(0, path().indexOf('/'));
    }

    Family family() {
        return Family.of(kind);
    }

    /** Whether its file is compiled by itself. What a header makes static is seen by every file that includes it. */
    boolean isInTranslationUnit() {
        return UNIT_EXTENSIONS.contains(
                path().substring(path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }
}
