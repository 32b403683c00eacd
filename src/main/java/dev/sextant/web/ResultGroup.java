package dev.sextant.web;

import dev.sextant.model.FileRole;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import java.util.Locale;

/** The headings of a result page, in their order. A file's lines may stand under several. */
public enum ResultGroup {
    DEFINITIONS("Definitions"),
    DECLARATIONS("Declarations"),
    USES("Uses"),
    TESTS("Tests"),
    GENERATED("Generated files"),
    VENDORED("Vendored files");

    private final String title;

    ResultGroup(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static ResultGroup of(FileRole role) {
        return switch (role) {
            case SOURCE -> USES;
            case TEST -> TESTS;
            case GENERATED -> GENERATED;
            case VENDORED -> VENDORED;
        };
    }

    /** What only a test or a generated file defines is still what was looked for, and so comes first. */
    static ResultGroup of(FileMatches file, Line line, boolean definedInSource) {
        FileRole role = file.file().entry().role();
        if (role != FileRole.SOURCE && definedInSource) {
            return of(role);
        }
        return line.matches().stream()
                .map(match -> of(line, match))
                .filter(group -> group != USES)
                .sorted()
                .findFirst()
                .orElse(of(role));
    }

    private static ResultGroup of(Line line, Match match) {
        var defined = match.definition();
        String text = line.text();
        if (defined == null
                || defined.kind().isLocal()
                || (match.start() > 0 && Character.isJavaIdentifierPart(text.charAt(match.start() - 1)))
                || (match.end() < text.length() && Character.isJavaIdentifierPart(text.charAt(match.end())))) {
            return USES;
        }
        return defined.declaration() ? DECLARATIONS : DEFINITIONS;
    }
}
