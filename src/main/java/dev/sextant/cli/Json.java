package dev.sextant.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** JSON on the command line. A command that prints text never loads it. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultPropertyInclusion(_ -> JsonInclude.Value.ALL_NON_NULL)
            // The API leaves out fields that do not apply, and one stream holds many values.
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    static void print(Shell shell, Object answer) {
        printLine(shell, json -> MAPPER.writeValue(json, answer));
    }

    static void printLine(Shell shell, Consumer<JsonGenerator> value) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        // JSON lets through the control characters beyond ASCII, which some terminals obey.
        ObjectWriter writer =
                shell.interactive() ? MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII) : MAPPER.writer();
        try (JsonGenerator json = writer.createGenerator(line)) {
            value.accept(json);
        }
        line.write('\n');
        shell.write(line.toByteArray());
    }
}
