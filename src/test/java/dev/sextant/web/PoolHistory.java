package dev.sextant.web;

import dev.sextant.source.GitOptions;
import dev.sextant.source.Source;
import dev.sextant.testing.WorkTree;
import dev.sextant.testing.Workspace;
import java.util.List;
import java.util.Map;

/** The project {@code demo}, whose {@code src/pool.c} was added as {@code old.c}, grown, renamed and reformatted. */
final class PoolHistory {
    static final String HOSTILE = "<img src=x onerror=alert(1)>\"'&amp;</pre><script>alert(2)</script>";
    static final String FIRST =
            "int size;\nint grow(int by) {\n  size += by;\n  return size;\n}\n" + "// filler\n".repeat(30);
    static final String GROWN = FIRST.replace("size += by;", "size += 2 * by;");
    static final String LAST = "// The pool.\n" + GROWN.replace("  size +=", "\tsize +=");

    final WorkTree git;
    final String added;
    final String grown;
    final String renamed;
    final String formatted;

    private final Workspace workspace;

    PoolHistory(Workspace workspace) {
        this.workspace = workspace;
        git = WorkTree.init(workspace.file("demo"));
        git.git("remote", "add", "origin", "https://user:token@github.com/team/demo.git");
        added = git.write("old.c", FIRST)
                .write("logo.png", new byte[] {1, 0, 2})
                .commit("Add the pool");
        grown = git.by("Author Two").write("old.c", GROWN).commit("Grow twice as fast\n\nFixes #12.\n");
        git.git("tag", "--annotate", "--message=First", "v1.2");
        git.git("rm", "--quiet", "old.c");
        renamed = git.by("Author One").write("src/pool.c", GROWN).commit("Rename");
        formatted = git.write("src/pool.c", LAST).commit("Use a tab");
    }

    /** Returns the id of a commit whose every word is markup, as is the name of its file. */
    String commitHostile() {
        String name = HOSTILE.replace("/", "") + "?#.c";
        String id = git.by("\"&amp; onmouseover='alert(3)'")
                .write(name, "// " + HOSTILE + "\n")
                .commit(HOSTILE + "\n\n" + HOSTILE
                        + " \u0001 https://example.org/\"onclick=alert(4) javascript:alert(5)");
        git.git("tag", "<b>tag</b>");
        return id;
    }

    PoolHistory index() {
        GitOptions options = new GitOptions(List.of(), null, Map.of("#(\\d+)", "https://bugs.example.org/$1"));
        workspace.index(List.of(Source.of("demo", git.top()).with(options)));
        return this;
    }
}
