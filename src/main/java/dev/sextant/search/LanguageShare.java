package dev.sextant.search;

import dev.sextant.model.FileEntry;
import dev.sextant.store.Manifest;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How much of a project's searched text, by size, is in one language. */
public record LanguageShare(Language language, double percent) {
    /** Largest first. */
    public static List<LanguageShare> of(Manifest manifest) {
        Map<String, Long> bytes = manifest.entries().stream()
                .filter(entry -> entry.skip() == null && entry.size() > 0)
                .collect(Collectors.groupingBy(FileEntry::language, Collectors.summingLong(FileEntry::size)));
        long total = bytes.values().stream().mapToLong(Long::longValue).sum();
        return bytes.entrySet().stream()
                .map(each -> new LanguageShare(Languages.byId(each.getKey()), 100.0 * each.getValue() / total))
                .sorted(Comparator.comparingDouble((LanguageShare share) -> -share.percent)
                        .thenComparing(share -> share.language.id()))
                .toList();
    }
}
