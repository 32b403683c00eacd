import os
from math import pi
LIMIT = 3
//<- variable
LIMIT = 4
//<- free
class Box(Shape):
//    ^ class
    """A side."""
//       ^ string
    sides = 4
//  ^ member in Box
    def __init__(self, side, scale=LIMIT, *rest):
//      ^ method in Box      ^ argument    ^ argument
//               ^ argument        ^ free in Box
//                     ^ argument
        self.side = side
//      ^ means argument 1
//           ^ member in Box
//                  ^ means argument 1
        self.sides = sides
//      ^ means argument 1
//           ^ means member 1
//                   ^ free in Box
    def area(self, scale: int):
//      ^ method in Box
//           ^ argument
//                 ^ argument
        low, high = bounds(scale=scale)
//      ^ local            ^ free member in Box
//           ^ local             ^ means argument 2
        low = [row for row in self.side]
//      ^ means local 1       ^ means argument 2
//             ^ means local 1     ^ means member 2
//                     ^ local
        with open(f"side {low:>{high}}") as file:
//                  ^ string    ^ means local 1
//                        ^ means local 1   ^ local
            area(file, row, None)  # side
//          ^ free in Box   ^ keyword
//               ^ means local 1     ^ comment
//                     ^ free in Box
        def inner():
//          ^ static function in Box::area
            nonlocal low
//                   ^ means local 1
            low = lambda cell: cell
//          ^ means local 1    ^ means argument 1
//                       ^ argument
        return inner
//      ^ in area()
//             ^ means function 1
def reset():
//  ^ function
    global LIMIT
//         ^ free
    LIMIT = 0
//  ^ free
