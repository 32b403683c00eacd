package dev.sextant.web;

/** The query stays in the search box, so that it can be mended. */
public record ErrorPage(String title, String message, String query) {}
