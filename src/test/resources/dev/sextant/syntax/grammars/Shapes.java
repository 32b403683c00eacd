package shop.shapes;
import java.util.List;
interface Shape {
//        ^ interface
    int area(int scale);
//      ^ declared method in Shape
//               ^ argument
}
enum Tone { DARK }
//   ^ enum ^ enumerator in Tone
record Point(int x) {}
//     ^ class   ^ member in Point
class Box implements Shape {
//    ^ class        ^ free in Box
    int side;
//      ^ member in Box
    Box(int side) { this.side = side; }
//  ^ method in Box      ^ means member 1
//          ^ argument          ^ means argument 2
    int side() { return side + side(); }
//      ^ method in Box ^ means member 1
//               ^ in side()   ^ means method 3
    void grow() {}
//       ^ method in Box
    void grow(int... steps) { grow(); }
//       ^ method in Box      ^ free in Box
//                   ^ argument
    public int area(int scale) {
//             ^ method in Box
//                      ^ argument
        use(side);
//          ^ means member 1
        int side = other.side + Math.abs(scale);
//          ^ local      ^ free member in Box
//                                   ^ free of Math in Box
//                                       ^ means argument 2
        outer:
//      ^ label
        for (var row : rows) { if (row instanceof Box box) break outer; }
//               ^ local           ^ means local 1    ^ local    ^ means label 1
//                                                ^ free in Box
        try (var in = open("side")) { } catch (Error error) { use(error, in); }
//               ^ local    ^ string                 ^ argument   ^ means argument 1
//                                                                       ^ means local 1
        return apply(cell -> cell + side); // side
//      ^ in area()  ^ argument     ^ means local 4
//                           ^ means argument 1
//                                            ^ comment
    }
    Shape unit = new Shape() {
//  ^ free in Box    ^ free in Box
//        ^ member in Box
        public int area(int scale) { return side; }
//                 ^ method in Box   ^ in area()
//                          ^ argument      ^ means member 1
    };
}
