package dev.sextant.opengrok;

import dev.sextant.history.Commit;
import dev.sextant.history.Log;
import java.io.StringWriter;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** What {@code /rss} answers: a log as RSS 2.0. */
public final class Feed {
    public static final int ITEMS = 20;

    private static final int FILES_OF_AN_ITEM = 200;
    private static final String DUBLIN_CORE = "http://purl.org/dc/elements/1.1/";
    private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]");

    private final XMLStreamWriter xml;

    private Feed(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** The links are absolute: that of the log's page, and that of each commit's. */
    public static String of(String path, String link, Log log, Function<Commit, String> links) {
        StringWriter text = new StringWriter();
        try {
            new Feed(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(path, link, log, links);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private void write(String path, String link, Log log, Function<Commit, String> links) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("rss");
        xml.writeAttribute("version", "2.0");
        xml.writeNamespace("dc", DUBLIN_CORE);
        xml.writeStartElement("channel");
        element("title", "Changes in /" + path);
        element("link", link);
        element("description", "The newest commits");
        for (Log.Entry entry : log.entries()) {
            Commit commit = entry.commit();
            xml.writeStartElement("item");
            element("title", commit.shortId() + " - " + commit.subject());
            element("link", links.apply(commit));
            element("guid", links.apply(commit));
            element("description", description(entry));
            element(
                    "pubDate",
                    DateTimeFormatter.RFC_1123_DATE_TIME.format(
                            commit.author().time().atOffset(ZoneOffset.UTC)));
            element("dc:creator", commit.author().nameAndEmail());
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    /** Readers take a description for HTML, so it is escaped as that before it is as XML. */
    private static String description(Log.Entry entry) {
        List<String> files = HistoryList.files(entry);
        int shown = Math.min(files.size(), FILES_OF_AN_ITEM);
        String text = entry.commit().message() + "\n\nList of files:\n" + String.join("\n", files.subList(0, shown))
                + (shown < files.size() ? "\nand " + (files.size() - shown) + " more" : "");
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    private void element(String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(NOT_XML.matcher(text).replaceAll("\uFFFD"));
        xml.writeEndElement();
    }
}
