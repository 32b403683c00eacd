package dev.sextant.compiler.javac;

import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import javax.lang.model.element.Element;

/** The two things that javac's supported API lacks. They work only in a JVM that has the {@link #JVM_OPTIONS}. */
final class Internals {
    static final List<String> JVM_OPTIONS = List.of(
            "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED",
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

    /** Attributes just these top-level classes, where {@link JavacTask#analyze} would do all that they depend on too. */
    static void attribute(JavacTask task, List<Element> classes) {
        try {
            task.getClass().getMethod("analyze", Iterable.class).invoke(task, classes);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK's javac is not supported", e);
        }
    }
}
