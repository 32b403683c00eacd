package dev.sextant.web;

import java.util.List;

/** The query language by example. Each example is a link that runs it. */
public record HelpPage(List<Topic> topics) {
    public record Topic(String title, List<Example> examples) {}

    public record Example(String query, String finds) {}

    static final HelpPage QUERIES = new HelpPage(List.of(
            new Topic(
                    "Text",
                    List.of(
                            new Example("timeout", "That substring, in any case. A capital makes the case exact."),
                            new Example("read buffer", "Files that hold both, and every line with either."),
                            new Example("->next = NULL;", "Just that: words beside bare punctuation are one text."),
                            new Example("\"out of memory\"", "Exactly that, with its case and spaces."),
                            new Example("/(get|set)_\\w+\\(/", "An RE2 regular expression."),
                            new Example("word:size", "The whole word."),
                            new Example("case:no TODO", "That text, whatever its case."),
                            new Example("(open OR close) NOT socket", "Files with either word, but not the third."))),
            new Topic(
                    "Names",
                    List.of(
                            new Example("defs:main", "Where the name is defined or declared."),
                            new Example("defs:Parser::parse*", "Definitions in a class, by a glob."),
                            new Example("refs:errno", "The identifier in code, never in a comment or a string."),
                            new Example("defs:init* kind:function", "Definitions of one kind."),
                            new Example(
                                    "is:unreferenced kind:function", "Dead code, in the files that a compiler saw."),
                            new Example("deprecated in:comments", "Only in comments; also in:strings and in:code."))),
            new Topic(
                    "Files",
                    List.of(
                            new Example("path:*.h", "Files by a part of their path, a glob or a /regex/."),
                            new Example("mutex lang:cpp", "One language."),
                            new Example("mutex repo:lib*", "Projects by name or glob."),
                            new Example("mutex is:test", "Files by their role; also is:generated."),
                            new Example("mutex -path:test", "A minus negates a filter."))),
            new Topic(
                    "Git",
                    List.of(
                            new Example("mutex rev:*", "Every indexed branch and tag; rev:NAME is one of them."),
                            new Example(
                                    "hist:deadlock",
                                    "Files changed by a commit whose message or author holds that.")))));
}
