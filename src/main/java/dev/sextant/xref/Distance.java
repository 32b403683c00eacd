package dev.sextant.xref;

/** How near one file is to another, nearest first. */
enum Distance {
    SAME_FILE,
    /** The same name but for its extension, as a header and its implementation have, in one folder. */
    SAME_STEM_AND_FOLDER,
    SAME_STEM,
    SAME_FOLDER,
    SAME_PROJECT,
    OTHER_PROJECT;

    static Distance between(String one, String other) {
        if (one.equals(other)) {
            return SAME_FILE;
        }
        if (!sameProject(one, other)) {
            return OTHER_PROJECT;
        }
        int name = one.lastIndexOf('/') + 1;
        int otherName = other.lastIndexOf('/') + 1;
        boolean sameFolder = name == otherName && one.regionMatches(0, other, 0, name);
        int stem = stemLength(one, name);
        if (stem == stemLength(other, otherName) && one.regionMatches(name, other, otherName, stem)) {
            return sameFolder ? SAME_STEM_AND_FOLDER : SAME_STEM;
        }
        return sameFolder ? SAME_FOLDER : SAME_PROJECT;
    }

    /** Orders files as {@link #between} does, and equally distant ones by how many folders they share. */
    @SuppressWarnings("EnumOrdinal") // The constants are declared in that order.
    static int rank(String one, String other) {
        return (between(one, other).ordinal() << Short.SIZE) - sharedFolders(one, other);
    }

    /** The project counts as one. */
    static int sharedFolders(String one, String other) {
        int shared = 0;
        for (int i = 0; i < Math.min(one.length(), other.length()) && one.charAt(i) == other.charAt(i); i++) {
            shared += one.charAt(i) == '/' ? 1 : 0;
        }
        return shared;
    }

    static boolean sameProject(String one, String other) {
        int slash = one.indexOf('/');
        return slash >= 0 && one.regionMatches(0, other, 0, slash + 1);
    }

    private static int stemLength(String path, int name) {
        int dot = path.lastIndexOf('.');
        return (dot > name ? dot : path.length()) - name;
    }
}
