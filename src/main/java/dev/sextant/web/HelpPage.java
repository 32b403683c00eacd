package dev.sextant.web;

import dev.sextant.model.Words;
import dev.sextant.query.TypedQuery;
import dev.sextant.store.Snapshot;
import dev.sextant.suggest.Samples;
import dev.sextant.suggest.Trial;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The query language by example. The examples are made of names from the indexed code, and each is a link that runs it. */
public record HelpPage(List<Topic> topics, List<Example> places) {
    private static final Duration FOR_EACH_TRIAL = Duration.ofMillis(50);

    public record Topic(String title, List<Example> examples) {}

    /** One may be known to find nothing here, as the example of {@code is:test} in an index with no test. */
    public record Example(String typed, String finds, boolean isFruitless) {
        Example(String typed, String finds) {
            this(typed, finds, false);
        }

        Example triedOn(Snapshot snapshot) {
            return new Example(typed, finds, Trial.of(snapshot, typed, FOR_EACH_TRIAL) == Trial.FINDS_NOTHING);
        }
    }

    static void serve(Context context, Snapshots snapshots) {
        try (Snapshot snapshot = snapshots.openDefault()) {
            Samples samples = Samples.of(snapshot);
            List<Topic> topics = List.of(
                    topic("Text", text(samples), snapshot),
                    topic("Names", names(samples), snapshot),
                    topic("Files", files(samples), snapshot),
                    topic("Git", git(samples), snapshot));
            Replies.page(context, "help", new HelpPage(topics, places(samples)));
        }
    }

    private static Topic topic(String title, List<Example> examples, Snapshot snapshot) {
        return new Topic(
                title, examples.stream().map(it -> it.triedOn(snapshot)).toList());
    }

    private static List<Example> text(Samples samples) {
        String name = samples.function();
        String other = samples.neighbour();
        return List.of(
                new Example(
                        samples.stem().toLowerCase(Locale.ROOT),
                        "That substring, in any case. A capital makes the case exact."),
                new Example(name + " " + other, "Files that hold both, and every line with either."),
                new Example(") {", "Just that: words beside bare punctuation are one text."),
                new Example("\"" + name + "(\"", "Exactly that, with its case and spaces."),
                new Example("/" + samples.stem() + "\\w* ?\\(/", "An RE2 regular expression."),
                new Example("word:" + name, "The whole word."),
                new Example("case:no " + name.toUpperCase(Locale.ROOT), "That text, whatever its case."),
                new Example("(" + name + " OR " + other + ") NOT FIXME", "Files with either word, but not the third."));
    }

    private static List<Example> names(Samples samples) {
        return List.of(
                new Example("defs:" + samples.function(), "Where the name is defined or declared."),
                new Example("defs:" + samples.member(), "A member of one class."),
                new Example("refs:" + samples.function(), "The identifier in code, never in a comment or a string."),
                new Example("defs:" + samples.stem() + "* -kind:local", "Definitions by a glob, and by their kind."),
                new Example("is:unreferenced kind:function", "Dead code, in the files that a compiler saw."),
                new Example("word:the in:comments", "Only in comments; also in:strings and in:code."));
    }

    private static List<Example> files(Samples samples) {
        String name = samples.function();
        return List.of(
                new Example(
                        TypedQuery.filter("path", samples.fileName()),
                        "Files by a part of their path; also by a glob such as *.h, or a /regex/."),
                new Example(name + " " + TypedQuery.filter("path", Words.folderOf(samples.path())), "In one folder."),
                new Example(name + " lang:" + samples.language(), "In one language."),
                new Example(name + " " + TypedQuery.filter("repo", samples.project()), "In projects, by name or glob."),
                new Example("is:test", "Files by their role; also is:generated and is:vendored."),
                new Example(name + " -is:test", "A minus negates a filter."));
    }

    private static List<Example> git(Samples samples) {
        return List.of(
                new Example(samples.function() + " rev:*", "Every indexed branch and tag; rev:NAME is one of them."),
                new Example("hist:fix", "Files changed by a commit whose message or author holds that."));
    }

    private static List<Example> places(Samples samples) {
        String file = samples.fileName();
        return List.of(
                new Example(
                        file.replaceFirst("\\.[^.]*$", "")
                                .replaceAll("[_-]", "")
                                .toLowerCase(Locale.ROOT),
                        "Files and symbols, by some of their letters in order."),
                new Example(samples.member(), "A member of one class."),
                new Example(file + ":1", "A line of a file."));
    }
}
