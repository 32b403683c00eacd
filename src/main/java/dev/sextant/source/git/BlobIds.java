package dev.sextant.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/** The first 64 bits of git's id for a file's content. They tell, unread, that a branch holds a file as it is on disk. */
public final class BlobIds {
    /** Stands for an id that is not known. */
    public static final long NONE = 0;

    private static final int SHA_1_DIGITS = 40;

    private BlobIds() {}

    public static long prefixOf(String id) {
        return HexFormat.fromHexDigitsToLong(id, 0, 2 * Long.BYTES);
    }

    /** As the repository that has this commit would name the content. */
    public static long of(byte[] content, String commit) {
        try {
            MessageDigest hash = MessageDigest.getInstance(commit.length() == SHA_1_DIGITS ? "SHA-1" : "SHA-256");
            hash.update(("blob " + content.length + "\0").getBytes(UTF_8));
            return ByteBuffer.wrap(hash.digest(content)).getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-1 and SHA-256", e);
        }
    }

    /** Of the file at a path within the project, if the checkout's commit has one there. */
    public static Optional<Long> inCommit(Checkout checkout, String path) {
        String object = checkout.commit() + ":" + checkout.inRepository(path);
        return Git.in(checkout.gitFolder(), "rev-parse", "--quiet", "--verify", object)
                .answer()
                .map(BlobIds::prefixOf);
    }

    /** The content, whatever its size. */
    public static InputStream open(Path gitFolder, long prefix) {
        String id = HexFormat.of().toHexDigits(prefix);
        Git.in(gitFolder, "cat-file", "-s", id).bytes(); // so that a missing one fails before any byte is sent
        GitProcess git = Git.in(gitFolder, "cat-file", "blob", id).unlimited().start();
        return new FilterInputStream(git.output()) {
            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                int count = super.read(into, from, length);
                if (count < 0) {
                    git.finish();
                }
                return count;
            }

            @Override
            public void close() {
                git.close();
            }
        };
    }
}
