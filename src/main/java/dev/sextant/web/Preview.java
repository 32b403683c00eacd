package dev.sextant.web;

import dev.sextant.model.Words;
import dev.sextant.store.Manifest;
import dev.sextant.xref.ParsedFile;
import gg.jte.Content;
import java.util.List;

/** A Markdown or SVG file as it is meant to be seen. */
public record Preview(Content html, List<Heading> headings) {
    /** Larger Markdown is shown as its source. */
    static final int LARGEST = 512 << 10;

    /** The level is from 1 to 6. */
    public record Heading(int level, String text, String anchor) {}

    static boolean exists(ParsedFile file) {
        return file.text().length > 0
                && (RawFiles.isImage(file.path())
                        || (file.language().id().equals("markdown") && file.text().length <= LARGEST));
    }

    static Preview of(Manifest manifest, ParsedFile file) {
        if (!RawFiles.isImage(file.path())) {
            return new Markdown(manifest, file.path()).render(file.text());
        }
        return new Preview(
                output -> new Html(output)
                        .markup("<p class=picture><img")
                        .attribute("src", Urls.image(file.path()))
                        .attribute("alt", Words.nameOf(file.path()))
                        .markup("></p>"),
                List.of());
    }
}
