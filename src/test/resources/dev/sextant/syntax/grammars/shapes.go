package shapes
import "fmt"
const Limit = 3
//    ^ variable
type Size int
//   ^ typedef
type Shape interface {
//   ^ interface
    Area(scale int) int
//  ^ declared method in Shape
//       ^ argument
}
type Box struct {
//   ^ struct
    side int
//  ^ member in Box
}
type Measure func(box Box) int
//   ^ typedef    ^ argument
//                    ^ free
func (b *Box) Area(scale int) (total int) {
//    ^ argument   ^ argument  ^ argument
//       ^ free in Box
//            ^ method in Box
    low, err := bounds(b.side)
//  ^ local            ^ means argument 1
//       ^ local         ^ free member in Box
    high, err := bounds(scale)
//  ^ local             ^ means argument 2
//        ^ means local 1
    if scale := scale + 1; scale > low { use(err, high) }
//     ^ local  ^ means argument 2 ^ means local 1
//                         ^ means local 3   ^ means local 1
//                                                ^ means local 1
rows:
//<- label
    for _, row := range all { use(row); continue rows }
//         ^ local                ^ means local 1
//                                               ^ means label 1
    return apply(func(cell int) { use(cell, scale, `side`, nil) }) // side
//  ^ in Area()       ^ argument      ^ means argument 1   ^ keyword  ^ comment
//                                          ^ means argument 2
//                                                  ^ string
}
func New() Box { return Box{side: Limit} }
//   ^ function  ^ in New() ^ free member
//         ^ free       ^ free    ^ free
