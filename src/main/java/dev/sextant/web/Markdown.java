package dev.sextant.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Turns a repository's Markdown into HTML that runs nothing and loads nothing from another host. */
final class Markdown {
    private static final int MAX_NESTING = 50;
    private static final Set<String> SCHEMES = Set.of("http", "https", "mailto");
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .maxOpenBlockParsers(MAX_NESTING)
            .maxInlineNesting(MAX_NESTING)
            .build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .percentEncodeUrls(true)
            .build();

    /** Addresses pass here unchecked, because each is rewritten or removed afterwards. */
    private static final Safelist ALLOWED = Safelist.none()
            .addTags("h1 h2 h3 h4 h5 h6 p br hr div blockquote pre code kbd b strong i em del sub sup".split(" ", -1))
            .addTags("ul ol li dl dt dd table thead tbody tr th td details summary".split(" ", -1))
            .addAttributes("a", "href", "title")
            .addAttributes("img", "src", "alt", "title", "width", "height")
            .addAttributes("ol", "start");

    private final String path;
    private final Predicate<String> exists;

    /** For the file at this path; the predicate says whether another path is a file. */
    Markdown(String path, Predicate<String> exists) {
        this.path = path;
        this.exists = exists;
    }

    String toHtml(byte[] text) {
        String unsafe = RENDERER.render(PARSER.parse(new String(text, UTF_8)));
        Document document = new Cleaner(ALLOWED).clean(Jsoup.parseBodyFragment(unsafe));
        document.select("a[href]").forEach(this::rewriteLink);
        document.select("img").forEach(this::rewriteImage);
        Set<String> anchors = new HashSet<>();
        for (Element heading : document.select("h1, h2, h3, h4, h5, h6")) {
            String anchor = anchor(heading.text());
            if (anchors.add(anchor)) {
                heading.id(anchor);
            }
        }
        document.outputSettings().prettyPrint(false);
        return document.body().html();
    }

    private void rewriteLink(Element link) {
        Optional<String> address = parse(link.attr("href")).flatMap(this::address);
        address.ifPresentOrElse(href -> link.attr("href", href), () -> link.removeAttr("href"));
    }

    private Optional<String> address(URI target) {
        if (target.getScheme() != null) {
            return Optional.of(target.toASCIIString())
                    .filter(unused -> SCHEMES.contains(target.getScheme().toLowerCase(Locale.ROOT)));
        }
        if (target.getPath().isEmpty() && target.getFragment() != null) {
            return Optional.of("#" + anchor(target.getFragment()));
        }
        return inProject(target).map(Urls::file);
    }

    /** An image that the project does not hold, or that could hold a script, gives way to its description. */
    private void rewriteImage(Element image) {
        parse(image.attr("src"))
                .flatMap(this::inProject)
                .filter(file -> RawFiles.isImage(file) && exists.test(file))
                .ifPresentOrElse(
                        file -> image.attr("src", Urls.raw(file)),
                        () -> image.replaceWith(new TextNode(image.attr("alt"))));
    }

    /** The path that a relative address means. One that starts with a slash starts at the project's top. */
    private Optional<String> inProject(URI target) {
        if (target.getScheme() != null || target.getRawAuthority() != null) {
            return Optional.empty();
        }
        int top = path.indexOf('/');
        String resolved =
                URI.create(Urls.encode(path.substring(top))).resolve(target).getPath();
        return Optional.of(path.substring(0, top) + resolved).filter(whole -> !(whole + "/").contains("/../"));
    }

    private static Optional<URI> parse(String address) {
        try {
            return Optional.of(new URI(address));
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    /** GitHub's anchor for a heading, with a prefix that keeps it apart from the page's own ids. */
    private static String anchor(String heading) {
        return "readme-" + heading.toLowerCase(Locale.ROOT).replace(' ', '-').replaceAll("[^\\p{L}\\p{N}_-]", "");
    }
}
