package dev.sextant.query;

import java.util.Arrays;

/** A rough guess at how common each byte is in source code. A wrong guess costs time, never a match. */
final class ByteFrequency {
    private static final float[] SHARES = new float[256];

    static {
        Arrays.fill(SHARES, 0.0005f);
        Arrays.fill(SHARES, 0x80, 0xC0, 0.0001f);
        Arrays.fill(SHARES, 0xC0, 0x100, 0.0002f); // a script's characters share their first byte
        assign(" ", 0.15f);
        assign("et_", 0.05f);
        assign("\t\nrisna", 0.032f);
        assign("ocdl", 0.021f);
        assign("fupm0", 0.013f);
        assign(",();*ETSRICA", 0.008f);
        assign("hgvbx-=./1DNOLPM", 0.006f);
        assign("kwy>\"2FU", 0.003f);
        assign("{}#:&[]<3468BGHVX", 0.0018f);
        assign("qz579+!'\\KWY", 0.001f);
    }

    private ByteFrequency() {}

    private static void assign(String characters, float share) {
        for (int i = 0; i < characters.length(); i++) {
            SHARES[characters.charAt(i)] = share;
        }
    }

    static double of(int unit) {
        return SHARES[unit];
    }

    /** The share of the bytes that equal {@code value} once the free bits are set. */
    static double of(byte value, byte freeBits) {
        int free = freeBits & 0xFF;
        double share = SHARES[value & 0xFF];
        for (int cleared = free; cleared != 0; cleared = (cleared - 1) & free) {
            share += SHARES[(value & 0xFF) ^ cleared];
        }
        return Math.min(1, share);
    }
}
