package shop.shapes
import kotlin.math.max
typealias Size = Int
//        ^ typedef
const val LIMIT = 3
//        ^ variable
interface Shape {
//        ^ interface
    fun area(scale: Int): Int
//      ^ declared method in Shape
//           ^ argument
}
enum class Tone { DARK }
//         ^ enum ^ enumerator in Tone
object Registry
//     ^ class
class Box(val side: Int, seed: Int) : Shape {
//    ^ class ^ member in Box         ^ free in Box
//                       ^ argument
    var label = "side $side ${seed + 1}"
//      ^ member in Box       ^ means argument 1
//               ^ string
//                     ^ means member 1
    constructor(text: String) : this(1, text.length)
//  ^ method in Box                     ^ means argument 1
//              ^ argument
    override fun area(scale: Int): Int {
//               ^ method in Box
//                    ^ argument
        val (low, high) = bounds(scale = scale)
//           ^ local             ^ free member in Box
//                ^ local                ^ means argument 2
        for (step in 0..high) use(step, low)
//           ^ local    ^ means local 1 ^ means local 1
//                                ^ means local 1
        try { run { row -> row } } catch (error: Exception) { use(error) }
//                  ^ argument            ^ argument              ^ means argument 1
//                         ^ means argument 1
        return this.side // side
//      ^ in area() ^ means member 1
//                          ^ comment
    }
    companion object {
        fun unit() = Box(1, 'c'.code)
//          ^ method in Box
//                   ^ free in Box
    }
}
fun Box.twice(): Int {
//  ^ free in Box
//      ^ method in Box
    val side = side
//      ^ local
//             ^ means member 1
    when (val kept = side) { else -> use(kept, null, true) }
//            ^ local                    ^ means local 1
//                   ^ means local 2           ^ keyword
    return object : Shape { override fun area(scale: Int) = side }.area(2)
//  ^ in twice()    ^ free in Box        ^ method in Box    ^ means local 2
//                                            ^ argument           ^ free member in Box
}
data class Soft(val value: Int) {
// ^ keyword
//         ^ class  ^ member in Soft
    fun get(data: Int) = value + data
//      ^ method in Soft
//          ^ argument   ^ means member 1
//                               ^ means argument 1
}
