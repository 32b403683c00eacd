package dev.sextant.xref;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One meaning of a name, with a page of each of its lists.
 *
 * @param name qualified, except for a local
 * @param kind null where nothing that is indexed defines the name
 * @param container the class or namespace around the definition; for a local, its function
 * @param totals the length of each whole list that was asked for, by its {@link Section#label}
 * @param next the cursor of each list that goes on, by its {@link Section#label}
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Symbol(
        String id,
        String name,
        @Nullable String kind,
        @Nullable String container,
        Precision precision,
        Map<String, Integer> totals,
        List<Site> definitions,
        List<Site> declarations,
        List<Site> references,
        List<Site> textual,
        Map<String, String> next) {

    public List<Site> sites(Section section) {
        return switch (section) {
            case DEFINITIONS -> definitions;
            case DECLARATIONS -> declarations;
            case REFERENCES -> references;
            case TEXTUAL -> textual;
        };
    }

    public int total(Section section) {
        return totals.getOrDefault(section.label(), 0);
    }

    /** The name as it stands at each site. */
    public String spelling() {
        return Names.last(name);
    }
}
