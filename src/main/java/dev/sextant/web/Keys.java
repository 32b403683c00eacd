package dev.sextant.web;

import java.util.List;

/**
 * The keys that the help page and the {@code ?} sheet list. A key works where a page has an element with that
 * {@code data-key}: a field takes the focus, and anything else is clicked. The sheet adds a page's other keys by their
 * elements' titles, so they need no row here.
 */
public final class Keys {
    public record Key(String name, String does) {}

    public record Group(String title, List<Key> keys) {}

    public static final Key SEARCH = new Key("/", "Search");
    public static final Key GO = new Key("t", "Go to a file or a symbol");
    public static final Key SHEET = new Key("?", "Show the keys");

    public static final List<Group> GROUPS = List.of(
            new Group("Everywhere", List.of(SEARCH, GO, SHEET)),
            new Group(
                    "In the search box",
                    List.of(
                            new Key("Tab", "Complete the word"),
                            new Key("↓", "Choose another completion"),
                            new Key("Esc", "Close them; then go back to the page"))),
            new Group("In a list", List.of(new Key("j", "Next"), new Key("k", "Previous"), new Key("Enter", "Open"))),
            new Group(
                    "In a file",
                    List.of(
                            new Key("l", "Go to a line"),
                            new Key("b", "Blame"),
                            new Key("y", "Pin the address to this commit"))));

    private Keys() {}
}
