package dev.sextant.syntax;

import dev.sextant.source.Lines;

/** Recognises the punched-card layout of Fortran, in which a letter in the first column starts a comment. */
final class FixedForm {
    private static final int LABEL_COLUMNS = 5;
    private static final String FIRST_COLUMN_MARKS = "cCdD*#";

    private FixedForm() {}

    /** Whether no statement starts in the columns that are kept for labels. */
    static boolean holds(byte[] text) {
        for (int line = TableLexer.firstOffset(text);
                line < text.length;
                line = Lines.end(text, line, text.length) + 1) {
            if (FIRST_COLUMN_MARKS.indexOf(text[line]) >= 0) {
                continue;
            }
            int end = Math.min(line + LABEL_COLUMNS, text.length);
            for (int at = line; at < end && "\t\r\n!".indexOf(text[at]) < 0; at++) {
                if (text[at] != ' ' && !Identifiers.isDigit(text[at])) {
                    return false;
                }
            }
        }
        return true;
    }
}
