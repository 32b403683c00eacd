package dev.sextant.indexing;

/** How far a run has come through the files that it must read. All four are 0 while it is still listing them. */
public record Progress(int filesDone, int files, long bytesDone, long bytes) {}
