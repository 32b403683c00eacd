package shop;

import java.util.function.Supplier;

class Types {
    record Point(int x, int y) {
//         ^ class shop::Types::Point; call java::lang::Class::desiredAssertionStatus implicit
//                   ^ member shop::Types::Point::x
        Point {
//      ^ method shop::Types::Point::Point
            assert x > 0;
//                 ^ read shop::Types::Point::x
        }
    }

    enum Size {
//       ^ enum shop::Types::Size
        SMALL(1),
//      ^ enumerator shop::Types::Size::SMALL; call shop::Types::Size::Size implicit
        LARGE(2) { int grams() { return 9; } };
//      ^ enumerator shop::Types::Size::LARGE; call shop::Types::Size::Size implicit
//               ^ class shop::Types::Size::LARGE::(anonymous) implicit

        Size(int rank) {}
//      ^ method shop::Types::Size::Size

        int grams() { return 1; }
    }

    @interface Tag { String label(); }
//             ^ interface shop::Types::Tag
//                          ^ method shop::Types::Tag::label

    static class Base {
//               ^ class shop::Types::Base
        Base() { this(0); }
//      ^ method shop::Types::Base::Base#none
//               ^ call shop::Types::Base::Base#int implicit
        Base(int seed) {}
//      ^ method shop::Types::Base::Base#int
    }

    @Tag(label = "a")
//   ^ use shop::Types::Tag
//       ^ use shop::Types::Tag::label
    static class Plain extends Base {}
//               ^ class shop::Types::Plain; call shop::Types::Base::Base#none implicit
//                             ^ use shop::Types::Base

    int weigh(Object thing, Size size) {
        new Plain();
//          ^ call shop::Types::Plain
        new Base(3) { void more() {} }.more();
//          ^ call shop::Types::Base::Base#int; use shop::Types::Base implicit
//                         ^ method shop::Types::weigh::(anonymous)::more
//                                     ^ call shop::Types::weigh::(anonymous)::more in weigh
        Supplier<Base> maker = Base::new;
//                                   ^ address shop::Types::Base::Base#none implicit
        if (thing instanceof Point(int left, var top) && new Point(1, 2).x() > left) {
//                           ^ use shop::Types::Point
//                                               ^ local shop::Types::weigh::top
//                                                           ^ call shop::Types::Point::Point; use shop::Types::Point implicit
//                                                                       ^ call shop::Types::Point::x
            return top;
//                 ^ read shop::Types::weigh::top
        }
        return switch (size) {
            case SMALL -> 1;
//               ^ read shop::Types::Size::SMALL
            case LARGE -> 2;
        };
    }
}
