using System;
namespace Shop.Shapes {
//             ^ namespace in Shop
    delegate int Measure(int side);
//               ^ typedef in Shop::Shapes
//                           ^ argument
    interface IShape {
//            ^ interface in Shop::Shapes
        int Area(int scale);
//          ^ declared method in Shop::Shapes::IShape
//                   ^ argument
    }
    enum Tone { Dark }
//       ^ enum in Shop::Shapes
//              ^ enumerator in Shop::Shapes::Tone
    record Point(int X);
//         ^ class in Shop::Shapes
//                   ^ member in Shop::Shapes::Point
    struct Pair { public int Low, High; }
//         ^ struct in Shop::Shapes
//                           ^ member in Shop::Shapes::Pair
//                                ^ member in Shop::Shapes::Pair
    class Box : IShape {
//        ^ class in Shop::Shapes
//              ^ free in Shop::Shapes::Box
        event Action Changed;
//                   ^ member in Shop::Shapes::Box
        int Side { get { var kept = 1; return kept; } }
//          ^ member in Shop::Shapes::Box     ^ means local 1
//                           ^ local   ^ in no function
        Box(int Side) { this.Side = Side; }
//      ^ method in Shop::Shapes::Box
//              ^ argument   ^ means member 1
//                                  ^ means argument 2
        public int Area(int scale) {
//                 ^ method in Shop::Shapes::Box
//                          ^ argument
            var (low, high) = Bounds(scale: scale);
//               ^ local             ^ free member in Shop::Shapes::Box
//                    ^ local               ^ means argument 2
            foreach (var row in rows) Use(row, cell => cell + low);
//                       ^ local          ^ means local 1     ^ means local 1
//                                             ^ argument
//                                                     ^ means argument 1
            if (Parse(out var found) && found is Box box) Use(box, null);
//                            ^ local   ^ means local 1       ^ means local 1
//                                               ^ free in Shop::Shapes::Box
//                                                   ^ local       ^ keyword
            try { } catch (Exception error) { Use(error); }
//                                   ^ argument   ^ means argument 1
            int Twice(params int[] all) => all[0];
//              ^ static function in Shop::Shapes::Box::Area
//                                 ^ argument
//                                         ^ means argument 1
            return Twice($"side {Side:N}", @"side"); // side
//          ^ in Area()    ^ string          ^ string   ^ comment
//                 ^ means function 1
//                               ^ means member 1
        }
        public static Box operator +(Box a, Box b) => a;
//                    ^ free in Shop::Shapes::Box     ^ means argument 1
//                        ^ method in Shop::Shapes::Box
//                                   ^ free in Shop::Shapes::Box
//                                       ^ argument
//                                          ^ free in Shop::Shapes::Box
//                                              ^ argument
    }
}
