package dev.sextant.cli;

/** Makes source text and file names harmless to a terminal. */
final class Printable {
    private static final char CONTROL_PICTURES = '\u2400';
    private static final char DELETE_PICTURE = '\u2421';

    private Printable() {}

    /** The text with a picture in place of each control character but tab and form feed. Its length stays the same. */
    static String of(String text) {
        char[] shown = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) && c != '\t' && c != '\f') {
                shown = shown == null ? text.toCharArray() : shown;
                shown[i] = c < ' ' ? (char) (CONTROL_PICTURES + c) : c == 0x7F ? DELETE_PICTURE : '\uFFFD';
            }
        }
        return shown == null ? text : new String(shown);
    }
}
