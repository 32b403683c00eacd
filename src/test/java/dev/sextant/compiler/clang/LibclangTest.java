package dev.sextant.compiler.clang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sextant.model.Failure;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibclangTest {
    @TempDir
    Path system;

    private void install(String... files) throws IOException {
        for (String file : files) {
            new Project(system).file(file, "");
        }
    }

    @Test
    void takesTheNewestThatHasItsHeaders() throws IOException {
        install(
                "usr/lib/llvm-14/lib/libclang-14.so.1",
                "usr/lib/llvm-14/lib/clang/14.0.6/include/stddef.h",
                "usr/lib/llvm-16/lib/libclang-16.so.1",
                "usr/lib/llvm-16/lib/clang/16/include/stddef.h",
                "usr/lib/llvm-18/lib/libclang-cpp.so.18",
                "usr/lib/llvm-18/lib/clang/18/include/stddef.h",
                "usr/lib/llvm-19/lib/libclang-19.so.1");
        Path lib = system.resolve("usr/lib/llvm-16/lib");
        assertThat(Libclang.findUnder(system))
                .isEqualTo(new Libclang(lib.resolve("libclang-16.so.1"), lib.resolve("clang/16"), 16));
    }

    @Test
    void findsHeadersInLibForALibraryInLib64() throws IOException {
        install("usr/lib64/libclang.so.18.1", "usr/lib/clang/18/include/stddef.h", "usr/lib/clang/19/include/stddef.h");
        assertThat(Libclang.findUnder(system).resources()).isEqualTo(system.resolve("usr/lib/clang/18"));
    }

    @Test
    void withoutOneSaysWhatToRun() throws IOException {
        install("usr/lib/llvm-11/lib/libclang-11.so.1", "usr/lib/llvm-11/lib/clang/11.0.1/include/stddef.h");
        assertThatThrownBy(() -> Libclang.findUnder(system))
                .isInstanceOf(Failure.class)
                .hasMessageEndingWith("apt-get install libclang-dev");
        install("usr/bin/dnf");
        assertThatThrownBy(() -> Libclang.findUnder(system)).hasMessageContaining("dnf install");
        assertThatThrownBy(() -> Libclang.at(system.resolve("none.so"))).hasMessageContaining(Libclang.VARIABLE);
    }
}
