package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.xref.ParsedFile;

/** A searched file. */
public record FilePage(ParsedFile file, FileEntry entry, Listing listing) {}
