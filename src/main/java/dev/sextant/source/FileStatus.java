package dev.sextant.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** What one {@code stat} call says about a file. Times are in nanoseconds since the epoch. */
record FileStatus(int mode, long size, long modified, long changed, long device, long inode) {
    private static final int TYPE = 0xF000;

    /** The coarsest clock that file systems keep (FAT's). Two writes within one tick leave the same times. */
    private static final long CLOCK_TICK = TimeUnit.SECONDS.toNanos(2);

    static FileStatus of(Path file, LinkOption... options) throws IOException {
        Map<String, Object> status =
                Files.readAttributes(file, "unix:mode,size,lastModifiedTime,ctime,dev,ino", options);
        return new FileStatus(
                (int) number(status, "mode"),
                number(status, "size"),
                time(status, "lastModifiedTime"),
                time(status, "ctime"),
                number(status, "dev"),
                number(status, "ino"));
    }

    boolean isFolder() {
        return (mode & TYPE) == 0x4000;
    }

    boolean isRegular() {
        return (mode & TYPE) == 0x8000;
    }

    boolean isLink() {
        return (mode & TYPE) == 0xA000;
    }

    boolean isSameFileAs(FileStatus other) {
        return device == other.device && inode == other.inode;
    }

    /**
     * A hash that any later write will change, or 0 if there is none yet. The change time and the inode catch a copy
     * that keeps the size and the modification time. The device is left out, as it can differ after a reboot.
     */
    long fingerprint(long now) {
        if (Math.abs(now - changed) < CLOCK_TICK) {
            return 0;
        }
        return mix(mix(mix(mix(0, size), modified), changed), inode) | 1;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    private static long number(Map<String, Object> status, String name) {
        return ((Number) Objects.requireNonNull(status.get(name))).longValue();
    }

    private static long time(Map<String, Object> status, String name) {
        return ((FileTime) Objects.requireNonNull(status.get(name))).to(TimeUnit.NANOSECONDS);
    }
}
