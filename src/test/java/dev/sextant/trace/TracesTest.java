package dev.sextant.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.store.Snapshot;
import dev.sextant.testing.Workspace;
import dev.sextant.xref.Xref;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracesTest {
    private static Workspace workspace;

    @BeforeAll
    static void index(@TempDir Path folder) {
        workspace = new Workspace(folder);
        workspace.write(
                "plant/tank/util.c", "static int reset(void) {\n  return 0;\n}\nint fill(void) {\n  return 1;\n}\n");
        workspace.write(
                "plant/pump/util.c", "static int reset(void) {\n  return 0;\n}\nint prime(void) {\n  return 1;\n}\n");
        workspace.write("plant/pump/old valve.c", "int shut;\n");
        workspace.write("plant/pump/valve.c", "int open;\n");
        workspace.write("plant/pump/gauge.cc", """
                namespace plant {
                struct Gauge {
                  int fill() { return 1; }
                };
                }
                """);
        workspace.write("plant/calls.c", "SYSCALL_DEFINE0(fill_all)\n{\n}\nSYSCALL_DEFINE1(fill, int, by)\n{\n}\n");
        workspace.write("plant/a/io.c", "int a;\n").write("plant/b/io.c", "int a;\nint b;\n");
        workspace.write("plant/top.py", "def run():\n    pass\n");
        for (String name : List.of("a", "b")) {
            workspace.write(
                    "apps/src/main/java/org/" + name + "/Pump.java",
                    "package org." + name + ";\nclass Pump {\n  void run() {\n  }\n  native void turn();\n}\n");
        }
        workspace.write("apps/src/Flat.kt", "package org.deep.down\nfun go() {\n}\n");
        workspace.write("apps/dev/sextant/trace/TracesTest.java", "\n".repeat(1000));
        workspace.index();
    }

    @AfterAll
    static void close() {
        workspace.close();
    }

    private static Trace trace(String text) {
        try (Snapshot snapshot = workspace.snapshot()) {
            return new Traces(workspace.search(), new Xref(workspace.search())).read(snapshot, new Paste(text));
        }
    }

    private static String found(String line) {
        Trace.Finding finding = trace(line).frames().getFirst().finding();
        return finding.outcome()
                + finding.places().stream()
                        .map(place -> " " + place.path() + ":" + place.line())
                        .collect(Collectors.joining());
    }

    private static Trace.Place place(String line) {
        return trace(line).frames().getFirst().finding().places().getFirst();
    }

    @Test
    void aPathFromAnotherMachineResolvesByItsLongestSuffix() {
        assertThat(found("/home/x/checkout/pump/util.c:5:3: error: no")).isEqualTo("LINE plant/pump/util.c:5");
        assertThat(found("../../obj/../tank/./util.c:5:3: error: no")).isEqualTo("LINE plant/tank/util.c:5");
        assertThat(found("C:\\work\\tank\\util.c(2): error C1: no")).isEqualTo("LINE plant/tank/util.c:2");
        assertThat(found("  File \"/srv/app/top.py\", line 2, in run")).isEqualTo("LINE plant/top.py:2");
    }

    @Test
    void aNameMayHoldSpacesAndALogMayAddWords() {
        assertThat(found("pump/old valve.c:1:1: error: no")).isEqualTo("LINE plant/pump/old valve.c:1");
        assertThat(found("#0 f () at pump/old valve.c:1")).isEqualTo("LINE plant/pump/old valve.c:1");
        assertThat(found("12:00:01 step 3 pump/valve.c:1:1: error: no")).isEqualTo("LINE plant/pump/valve.c:1");
    }

    @Test
    void namesakesAreToldApartOnlyByTheFunctionAroundTheLine() {
        assertThat(found("#0 prime () at util.c:5")).isEqualTo("LINE plant/pump/util.c:5");
        assertThat(found("#0 reset () at util.c:2")).isEqualTo("SEVERAL plant/pump/util.c:2 plant/tank/util.c:2");
        assertThat(found("io.c:2:1: error: no")).isEqualTo("SEVERAL plant/b/io.c:2 plant/a/io.c:2");
        assertThat(found("util.c:5:1: error: no")).isEqualTo("SEVERAL plant/pump/util.c:5 plant/tank/util.c:5");
    }

    @Test
    void aFileInAnotherFolderIsOnlyOffered() {
        assertThat(found("/usr/src/libc/valve.c:1:1: error: no")).isEqualTo("DOUBTFUL plant/pump/valve.c:1");
        assertThat(found("#0 plant::Gauge::fill () at /copy/gauge.cc:3")).isEqualTo("LINE plant/pump/gauge.cc:3");
    }

    @Test
    void aJavaFrameMustFitItsPackage() {
        assertThat(found("at org.b.Pump$1.run(Pump.java:4)")).isEqualTo("LINE apps/src/main/java/org/b/Pump.java:4");
        assertThat(found("at com.b.Pump.run(Pump.java:4)")).isEqualTo("MISSING");
        assertThat(found("at org.deep.down.FlatKt.go(Flat.kt:2)")).isEqualTo("LINE apps/src/Flat.kt:2");
        assertThat(found("at org.a.Pump.run(Unknown Source)"))
                .isEqualTo("DEFINITION apps/src/main/java/org/a/Pump.java:3");
        assertThat(found("at org.a.Pump.turn(Native Method)"))
                .isEqualTo("DEFINITION apps/src/main/java/org/a/Pump.java:5");
    }

    @Test
    void theRunningJvmsOwnTraceIsRead() {
        Exception thrown = new IllegalStateException();
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));

        assertThat(found(text.toString()))
                .isEqualTo("LINE apps/dev/sextant/trace/TracesTest.java:" + thrown.getStackTrace()[0].getLineNumber());
    }

    @Test
    void aFrameWithOnlyAFunctionLeadsToItsDefinition() {
        assertThat(found("fill.isra.0+0x1c/0x40")).isEqualTo("DEFINITION plant/tank/util.c:4");
        assertThat(found("#3 0x10 in plant::Gauge::fill() ()")).isEqualTo("DEFINITION plant/pump/gauge.cc:3");
        assertThat(found("reset+0x1/0x2")).isEqualTo("SEVERAL plant/pump/util.c:1 plant/tank/util.c:1");
        assertThat(found("__x64_sys_fill+0x1/0x2")).isEqualTo("DEFINITION plant/calls.c:4");
        assertThat(found("__ia32_compat_sys_fill+0x1/0x2")).isEqualTo("MISSING");
        assertThat(found("shut+0x1/0x2")).isEqualTo("MISSING");
        assertThat(found("#3 0x10 in plant:: ()")).isEqualTo("MISSING");
    }

    @Test
    void aTraceFromAnotherVersionIsNoticed() {
        assertThat(place("#0 fill () at tank/util.c:2").elsewhere()).isEqualTo(new Trace.Function("fill", 4));
        assertThat(place("#0 fill () at tank/util.c:5").elsewhere()).isNull();
        assertThat(place("#0 fill () at tank/util.c:5").code())
                .extracting(CodeLine::number)
                .containsExactly(3, 4, 5, 6);
        assertThat(place("tank/util.c:999999999:1: error: no").code()).isEmpty();
    }

    @Test
    void linesThatAreNoFrameStayAsText() {
        assertThat(trace("Connected to example.org:8080\n\n  and more\nsee pump/valve.c:1 please\nbye")
                        .parts())
                .satisfiesExactly(
                        part -> assertThat(part)
                                .isEqualTo(new Trace.Text("Connected to example.org:8080\n\n  and more")),
                        part -> assertThat(((Trace.Framed) part).words()).isEqualTo("pump/valve.c:1"),
                        part -> assertThat(part).isEqualTo(new Trace.Text("bye")));
    }

    @Test
    void framesPastTheLimitStayAsTextAndItIsSaid() {
        Trace trace = trace("fill+0x1/0x2\n".repeat(Traces.MOST_FRAMES + 2));

        assertThat(trace.frames()).hasSize(Traces.MOST_FRAMES);
        assertThat(trace.parts().getLast()).isEqualTo(new Trace.Text("fill+0x1/0x2\nfill+0x1/0x2"));
        assertThat(trace.stopped()).contains("2,000 frames");
    }
}
