package dev.sextant.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;

/** The one table of languages. */
public final class Languages {
    private static final List<Language> ALL = new ArrayList<>();
    private static final Map<String, Language> BY_ID = new HashMap<>();
    private static final Map<String, Language> BY_ALIAS = new HashMap<>();
    private static final Map<String, Language> BY_EXTENSION = new HashMap<>();
    private static final Map<String, Language> BY_FILE_NAME = new HashMap<>();
    private static final Map<String, Language> BY_STEM = new HashMap<>();

    static {
        Analyser words = new WordAnalyser();
        Analyser c = new CAnalyser(false);
        Analyser cpp = new CAnalyser(true);
        row("text", "Text", words, "plain plaintext", "txt text");
        row("c", "C", c, "", "c h i");
        row("cpp", "C++", cpp, "cplusplus", "cpp cc cxx c++ hpp hh hxx h++ ipp tpp txx tcc inl ixx cppm ino");
        row("cuda", "CUDA", cpp, "", "cu cuh");
        row("objc", "Objective-C", c, "objective-c objectivec", "m");
        row("objcpp", "Objective-C++", cpp, "objective-c++", "mm");
        row("ada", "Ada", words, "", "ada adb ads");
        row("asm", "Assembly", words, "assembly", "asm s nasm");
        row("awk", "Awk", words, "", "awk");
        row("batch", "Batch", words, "", "bat cmd");
        row("clojure", "Clojure", words, "", "clj cljs cljc cljx edn");
        row("cmake", "CMake", words, "", "cmake /CMakeLists.txt");
        row("cobol", "COBOL", words, "", "cob cbl cpy");
        row("coccinelle", "Coccinelle", words, "smpl", "cocci");
        row("csharp", "C#", words, "c#", "cs csx");
        row("css", "CSS", words, "", "css scss sass less");
        row("csv", "CSV", words, "", "csv tsv");
        row("d", "D", words, "dlang", "d di");
        row("dart", "Dart", words, "", "dart");
        row("devicetree", "Device tree", words, "", "dts dtsi dtso");
        row("diff", "Diff", words, "", "diff patch");
        row("dockerfile", "Dockerfile", words, "docker", "dockerfile /Dockerfile* /Containerfile*");
        row("eiffel", "Eiffel", words, "", "e");
        row("elixir", "Elixir", words, "", "ex exs");
        row("erlang", "Erlang", words, "", "erl hrl escript");
        row("fortran", "Fortran", words, "", "f for f77 f90 f95 f03 f08 f15");
        row("fsharp", "F#", words, "f#", "fs fsi fsx");
        row("go", "Go", words, "golang", "go");
        row("graphql", "GraphQL", words, "", "graphql gql");
        row("groovy", "Groovy", words, "", "groovy gradle /Jenkinsfile");
        row("haskell", "Haskell", words, "", "hs hsc lhs");
        row("hcl", "HCL", words, "", "hcl");
        row("html", "HTML", words, "", "html htm xhtml");
        row("ini", "INI", words, "", "ini cfg conf properties");
        row("java", "Java", words, "", "java jav aidl");
        row("javascript", "JavaScript", words, "", "js mjs cjs jsx");
        row("json", "JSON", words, "", "json jsonl jsonc");
        row("julia", "Julia", words, "", "jl");
        row("kconfig", "Kconfig", words, "", "/Kconfig*");
        row("kotlin", "Kotlin", words, "", "kt kts");
        row("lex", "Lex", words, "flex", "l lex");
        row("linkerscript", "Linker script", words, "", "ld lds");
        row("lisp", "Lisp", words, "scheme elisp", "lisp lsp el scm rkt");
        row("llvm", "LLVM IR", words, "", "ll");
        row("lua", "Lua", words, "", "lua");
        row("m4", "M4", words, "autoconf", "m4 ac");
        row("make", "Make", words, "makefile", "mk mak gmk am /Makefile* /makefile /GNUmakefile /Kbuild*");
        row("markdown", "Markdown", words, "", "md markdown");
        row("meson", "Meson", words, "", "/meson.build /meson_options.txt");
        row("nix", "Nix", words, "", "nix");
        row("ocaml", "OCaml", words, "", "ml mli");
        row("pascal", "Pascal", words, "delphi", "pas dpr");
        row("perl", "Perl", words, "", "pl pm plx perl ph pod");
        row("php", "PHP", words, "", "php php3 php4 phps phtml");
        row("plsql", "PL/SQL", words, "", "pls pks pld plb pkb pck");
        row("powershell", "PowerShell", words, "", "ps1 psm1 psd1");
        row("protobuf", "Protocol Buffers", words, "", "proto");
        row("python", "Python", words, "", "py pyi pyw /SConstruct /SConscript");
        row("r", "R", words, "", "r");
        row("rst", "reStructuredText", words, "rest restructuredtext", "rst");
        row("ruby", "Ruby", words, "", "rb ruby rake gemspec /Rakefile /Gemfile");
        row("rust", "Rust", words, "", "rs");
        row("scala", "Scala", words, "", "scala sbt");
        row("shell", "Shell", words, "", "sh bash zsh ksh kshlib csh");
        row("sql", "SQL", words, "", "sql");
        row("starlark", "Starlark", words, "bazel", "bzl bazel star /BUILD /WORKSPACE");
        row("svelte", "Svelte", words, "", "svelte");
        row("swift", "Swift", words, "", "swift");
        row("tablegen", "TableGen", words, "", "td");
        row("tcl", "Tcl", words, "", "tcl tm tk wish exp tclx itcl itk");
        row("terraform", "Terraform", words, "", "tf tfvars");
        row("tex", "TeX", words, "latex", "tex sty");
        row("toml", "TOML", words, "", "toml");
        row("troff", "Troff", words, "man mandoc", "troff roff");
        row("typescript", "TypeScript", words, "", "ts tsx mts cts");
        row("uuencode", "Uuencode", words, "", "uu uue base64");
        row("vb", "Visual Basic", words, "visualbasic", "vb vbs bas frm cls ctl");
        row("verilog", "Verilog", words, "systemverilog", "v vh sv svh");
        row("vhdl", "VHDL", words, "", "vhd vhdl");
        row("vim", "Vim script", words, "", "vim");
        row("vue", "Vue", words, "", "vue");
        row("xml", "XML", words, "", "xml xsd xsl xslt svg xaml aspx ascx asax master");
        row("yacc", "Yacc", words, "bison", "y yy yacc");
        row("yaml", "YAML", words, "", "yaml yml");
        row("zig", "Zig", words, "", "zig");
    }

    private static final Language TEXT = ALL.getFirst();
    private static final Language C = byId("c");
    private static final Language CPP = byId("cpp");

    private Languages() {}

    /**
     * Adds a language.
     *
     * @param files extensions; {@code /Name} is a whole file name, and {@code /Name*} also takes any extension that no
     *     language claims
     */
    private static void row(String id, String title, Analyser analyser, String aliases, String files) {
        Language language = new Language(id, title, Grammars.over(id, analyser));
        ALL.add(language);
        BY_ID.put(id, language);
        BY_ALIAS.put(id, language);
        BY_ALIAS.put(title.toLowerCase(Locale.ROOT), language);
        for (StringTokenizer each = new StringTokenizer(aliases); each.hasMoreTokens(); ) {
            BY_ALIAS.put(each.nextToken(), language);
        }
        for (StringTokenizer each = new StringTokenizer(files); each.hasMoreTokens(); ) {
            String file = each.nextToken();
            if (file.endsWith("*")) {
                BY_STEM.put(file.substring(1, file.length() - 1), language);
            } else if (file.startsWith("/")) {
                BY_FILE_NAME.put(file.substring(1), language);
            } else {
                BY_EXTENSION.put(file, language);
            }
        }
    }

    public static List<Language> all() {
        return List.copyOf(ALL);
    }

    /** The language with that id, else plain text. */
    public static Language byId(String id) {
        return BY_ID.getOrDefault(id, TEXT);
    }

    /** The language with that id, title, alias or extension, in any case. */
    public static Optional<Language> named(String nameAliasOrExtension) {
        String name = nameAliasOrExtension.toLowerCase(Locale.ROOT);
        Language language = BY_ALIAS.get(name);
        return Optional.ofNullable(
                language != null ? language : BY_EXTENSION.get(name.startsWith(".") ? name.substring(1) : name));
    }

    /** The language that a file's name tells, else plain text. */
    public static Language forPath(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        Language language = BY_FILE_NAME.get(name);
        if (language != null) {
            return language;
        }
        int dot = name.lastIndexOf('.');
        if (dot < 0) {
            return BY_STEM.getOrDefault(name, TEXT);
        }
        String extension = name.substring(dot + 1);
        language = BY_EXTENSION.get(extension.toLowerCase(Locale.ROOT));
        return language != null ? language : BY_STEM.getOrDefault(name.substring(0, name.indexOf('.')), TEXT);
    }

    /** As {@link #forPath}, but a {@code .h} file or one of no known language is C++ if it evidently is. */
    public static Language detect(String path, byte[] text) {
        Language byName = forPath(path);
        boolean header = isSharedHeader(path);
        boolean marked = (header || byName.equals(TEXT)) && CppEvidence.hasModeLine(text);
        return marked || (header && CppEvidence.isIn(text)) ? CPP : byName;
    }

    /** Whether a file passes the filter {@code lang:filterName}. A {@code .h} file is both C and C++. */
    public static boolean matches(String filterName, String languageId, String path) {
        Language wanted = named(filterName).orElse(null);
        if (wanted == null) {
            return false;
        }
        return wanted.id().equals(languageId)
                || (isSharedHeader(path) && isCOrCpp(wanted.id()) && isCOrCpp(languageId));
    }

    private static boolean isCOrCpp(String id) {
        return id.equals(C.id()) || id.equals(CPP.id());
    }

    private static boolean isSharedHeader(String path) {
        return path.endsWith(".h") || path.endsWith(".H");
    }
}
