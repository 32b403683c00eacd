package shop.shapes
import scala.math.max
trait Shape {
//    ^ interface
  type Size = Int
//     ^ typedef in Shape
  val name: String
//    ^ declared member in Shape
  def area(scale: Int): Int
//    ^ declared method in Shape
//         ^ argument
}
case class Point(x: Int)
//         ^ class
//               ^ member in Point
class Box(side: Int) extends Shape {
//    ^ class                ^ free in Box
//        ^ member in Box
  var label = s"side $side ${side + 1}"
//    ^ member in Box ^ means member 1
//              ^ string     ^ means member 1
  def area(scale: Int): Int = {
//    ^ method in Box
//         ^ argument
    val (low, high) = bounds(scale = scale)
//       ^ local             ^ free member in Box
//            ^ local                ^ means argument 2
    for (step <- steps) use(step, low)
//       ^ local            ^ means local 1
//                                ^ means local 1
    rows.map(row => row).map { cell => cell }
//           ^ argument        ^ argument
//                  ^ means argument 1 ^ means argument 1
    high match {
//  ^ means local 1
      case Some(found) => found // found
//              ^ local   ^ means local 1
//                                 ^ comment
      case other: Int => this.label
//         ^ local            ^ means member 1
    }
  }
}
object Registry {
//     ^ class
  given order: Ordering[Box] = null
//      ^ member in Registry   ^ keyword
//                      ^ free in Registry
}
enum Tone {
//   ^ enum
  case Dark, Light
//     ^ enumerator in Tone
//           ^ enumerator in Tone
  case Mixed(share: Int)
//     ^ class in Tone
//           ^ member in Tone::Mixed
}
