package dev.sextant.compiler.javac;

import dev.sextant.compiler.javac.Outline.Declaration;
import dev.sextant.compiler.javac.Outline.Sort;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which files a change may give another meaning. It goes by names alone, so it holds whatever is missing or broken.
 *
 * <p>A changed body reaches no other file. A changed declaration reaches the files that spell its name, and those that
 * inherit from its class. A changed type also changes each declaration that mentions it, since code can get at a type
 * through those without spelling it.
 */
public final class Impact {
    private final Set<Integer> names = new HashSet<>();
    private final Set<Integer> types = new HashSet<>();

    /** Types whose own or inherited members have changed. */
    private final Set<Integer> bases = new HashSet<>();

    /** Notes that a file has changed, come or gone. */
    public void add(@Nullable Outline before, @Nullable Outline after) {
        Set<Declaration> old = new HashSet<>(before == null ? List.of() : before.declarations());
        for (Declaration declaration : new HashSet<>(after == null ? List.of() : after.declarations())) {
            if (!old.remove(declaration)) {
                changed(declaration);
            }
        }
        old.forEach(this::changed);
    }

    private void changed(Declaration declaration) {
        if (declaration.name() == 0) {
            return;
        }
        names.add(declaration.name());
        if (declaration.sort() == Sort.TYPE) {
            types.add(declaration.name());
            return;
        }
        bases.add(declaration.owner());
        if (declaration.sort() == Sort.FUNCTIONAL_METHOD) {
            names.add(declaration.owner());
            types.add(declaration.owner());
        }
    }

    /** Of all the project's files as they are now, those that the changes reach. */
    public <F> Set<F> reach(Map<F, Outline> files) {
        Set<F> reached = new HashSet<>();
        for (int known = 0; known < types.size() + bases.size(); ) {
            known = types.size() + bases.size();
            files.forEach((file, outline) -> {
                if (spread(outline)) {
                    reached.add(file);
                }
            });
        }
        if (!names.isEmpty()) {
            files.forEach((file, outline) -> {
                if (mentionsAny(outline.names(), names)) {
                    reached.add(file);
                }
            });
        }
        return reached;
    }

    /** Returns whether the file inherits changed members. */
    private boolean spread(Outline outline) {
        boolean inherits = false;
        for (Declaration declaration : outline.declarations()) {
            if (mentionsAny(declaration.mentions(), types)) {
                changed(declaration);
            }
            if (declaration.sort() == Sort.TYPE && mentionsAny(declaration.mentions(), bases)) {
                inherits = true;
                bases.add(declaration.name());
            }
        }
        return inherits;
    }

    private static boolean mentionsAny(Set<Integer> few, Set<Integer> changed) {
        return few.stream().anyMatch(changed::contains);
    }
}
