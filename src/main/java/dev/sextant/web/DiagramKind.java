package dev.sextant.web;

import dev.sextant.diagram.Side;

/** The three diagrams, and the words of each. */
public enum DiagramKind {
    HIERARCHY("hierarchy", "Hierarchy", "Bases", "Derived", "is a base of"),
    CALLS("calls", "Calls", "Callers", "Callees", "calls"),
    INCLUDES("includes", "Includes", "Included by", "Includes", "includes");

    private final String route;
    private final String title;
    private final String up;
    private final String down;
    private final String verb;

    DiagramKind(String route, String title, String up, String down, String verb) {
        this.route = route;
        this.title = title;
        this.up = up;
        this.down = down;
        this.verb = verb;
    }

    /** The last segment of its address, and its class in the stylesheet. */
    public String route() {
        return route;
    }

    public String title() {
        return title;
    }

    public String title(Side side) {
        return side == Side.UP ? up : down;
    }

    /** What the thing at an edge's start does to the one at its end. */
    public String verb() {
        return verb;
    }
}
