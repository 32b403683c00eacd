import java.util.List;
import java.util.function.Supplier;

class Conversions {
    enum Tone { DARK }

    static void take(long first, Object... rest) {}

    Integer count(int plain, Integer boxed, List<Character> letters, Object any, Tone tone, String text) {
        Byte small = 1;
//                   ^ call java::lang::Byte::valueOf implicit in count
        take(boxed, plain);
//           ^ read Conversions::count::boxed; call java::lang::Integer::intValue implicit
//                  ^ read Conversions::count::plain; call java::lang::Integer::valueOf#int implicit
        boolean same = boxed == any || boxed == plain;
//                     ^ read Conversions::count::boxed
//                                     ^ read Conversions::count::boxed; call java::lang::Integer::intValue implicit
        char first = letters.get(0);
//                              ^ call java::lang::Character::charValue implicit
//                               ^ nothing
        boxed++;
//      ^ write Conversions::count::boxed; call java::lang::Integer::intValue implicit
//           ^ call java::lang::Integer::valueOf#int implicit
        long wide = (long) any;
//                         ^ read Conversions::count::any; call java::lang::Long::longValue implicit
        Supplier<Boolean> yes = () -> true;
//                                    ^ call java::lang::Boolean::valueOf implicit
        text = text + any + boxed;
//             ^ read Conversions::count::text
//                    ^ read Conversions::count::any; call java::lang::String::valueOf implicit
//                          ^ read Conversions::count::boxed
        switch (tone) {}
//             ^ call java::lang::Enum::ordinal implicit
        switch (text) {}
//             ^ call java::lang::String::hashCode implicit; call java::lang::String::equals implicit
        return plain + 1;
//             ^ read Conversions::count::plain
//                   ^ call java::lang::Integer::valueOf#int implicit
    }
}

class Checked {
//    ^ class Checked; call java::lang::Class::desiredAssertionStatus implicit
    void all(Object any, AutoCloseable open) throws Exception {
        assert any != null;
        Supplier<String> bound = any::toString;
//                               ^ read Checked::all::any; call java::util::Objects::requireNonNull implicit
        Supplier<String> own = this::toString;
//                             ^ nothing
        switch (any) { case String _ -> {} default -> {} }
//             ^ call java::util::Objects::requireNonNull implicit
        try (open) {}
//           ^ read Checked::all::open; call java::lang::AutoCloseable::close implicit; call java::lang::Throwable::addSuppressed implicit
    }
}
