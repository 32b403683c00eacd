package dev.sextant.compiler.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;

/** The two things that javac's supported API lacks. They work only in a JVM that has the {@link #JVM_OPTIONS}. */
final class Internals {
    static final List<String> JVM_OPTIONS = List.of(
            "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED",
            "--add-exports=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED",
            "--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED",
            "--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED");

    /** A class of its own, so that the parent can ask for the options. */
    private static final class Position {
        static final VarHandle FIELD = find();

        private static VarHandle find() {
            try {
                return MethodHandles.lookup()
                        .findVarHandle(Class.forName("com.sun.tools.javac.tree.JCTree"), "pos", int.class);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("this JDK's javac is not supported", e);
            }
        }
    }

    private Internals() {}

    /** Where a diagnostic would point: at the name of a method or a variable. */
    static int position(Tree tree) {
        return (int) Position.FIELD.get(tree);
    }

    /**
     * Attributes one file at a time. {@link JavacTask#analyze} would do all that the files depend on too, and javac's
     * variant for some classes searches all the others at each call.
     */
    static final class Agenda {
        private final IdentityHashMap<Object, List<Object>> classesByFile = new IdentityHashMap<>();
        private final Object compiler;
        private final Method attribute;

        /** Enters the task's files, which must be parsed. */
        Agenda(JavacTask task) {
            try {
                task.getClass().getMethod("enter").invoke(task);
                Object context = task.getClass().getMethod("getContext").invoke(task);
                Class<?> type = Class.forName("com.sun.tools.javac.main.JavaCompiler");
                Class<?> environment = Class.forName("com.sun.tools.javac.comp.Env");
                compiler = type.getMethod("instance", context.getClass()).invoke(null, context);
                attribute = type.getMethod("attribute", environment);
                Field file = environment.getField("toplevel");
                for (Object each : (Queue<?>) type.getField("todo").get(compiler)) {
                    classesByFile
                            .computeIfAbsent(file.get(each), _ -> new ArrayList<>())
                            .add(each);
                }
            } catch (ReflectiveOperationException e) {
                throw failure(e);
            }
        }

        void attribute(CompilationUnitTree file) {
            try {
                for (Object each : classesByFile.getOrDefault(file, List.of())) {
                    attribute.invoke(compiler, each);
                }
            } catch (ReflectiveOperationException e) {
                throw failure(e);
            }
        }

        private static IllegalStateException failure(ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException) {
                return new IllegalStateException(e.getCause());
            }
            throw new LinkageError("this JDK's javac is not supported", e);
        }
    }
}
