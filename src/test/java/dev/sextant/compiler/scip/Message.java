package dev.sextant.compiler.scip;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;

/** Builds the messages of {@code scip.proto} by their field numbers. */
public record Message(ByteString bytes) {
    public static final Message EMPTY = new Message(ByteString.EMPTY);
    public static final int DEFINITION = 1;
    public static final int REFERENCE = 0;

    public static Message index(String root, Message... documents) {
        return EMPTY.with(1, EMPTY.with(3, root)).with(2, documents);
    }

    public static Message document(String path, Message... occurrences) {
        return EMPTY.with(1, path).with(2, occurrences);
    }

    /** The symbol is {@code local N}, or the descriptors of one in the package {@code p}. */
    public static Message occurrence(String symbol, int roles, int... range) {
        Message occurrence = EMPTY.with(2, symbol(symbol)).with(3, roles);
        for (int number : range) {
            occurrence = occurrence.with(1, number);
        }
        return occurrence;
    }

    public static String symbol(String descriptors) {
        return descriptors.startsWith("local ") ? descriptors : "tool manager p 1 " + descriptors;
    }

    public Message with(int field, int number) {
        return with(field, UnknownFieldSet.Field.newBuilder().addVarint(number));
    }

    public Message with(int field, String text) {
        return with(field, new Message(ByteString.copyFromUtf8(text)));
    }

    public Message with(int field, Message... messages) {
        UnknownFieldSet.Field.Builder values = UnknownFieldSet.Field.newBuilder();
        for (Message message : messages) {
            values.addLengthDelimited(message.bytes);
        }
        return with(field, values);
    }

    private Message with(int field, UnknownFieldSet.Field.Builder values) {
        return new Message(bytes.concat(UnknownFieldSet.newBuilder()
                .addField(field, values.build())
                .build()
                .toByteString()));
    }

    public byte[] toBytes() {
        return bytes.toByteArray();
    }
}
