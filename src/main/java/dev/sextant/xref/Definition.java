package dev.sextant.xref;

import dev.sextant.model.FileRole;
import dev.sextant.model.Kind;
import dev.sextant.source.Roles;

/**
 * One definition or declaration of a name.
 *
 * @param role its file's, which ranks the symbols of one name; a local is never ranked
 * @param position where the name starts in its file, in bytes
 * @param fileLocal whether it is static or in an anonymous namespace
 */
record Definition(
        Site site, FileRole role, int position, Kind kind, String container, boolean declaration, boolean fileLocal) {
    String path() {
        return site.path();
    }

    String project() {
        return path().substring(0, path().indexOf('/'));
    }

    Family family() {
        return Family.of(kind);
    }

    boolean isInTranslationUnit() {
        return Roles.isTranslationUnit(path());
    }
}
