import Foundation
typealias Size = Int
//        ^ typedef
let limit = 3
//  ^ variable
protocol Shape {
//       ^ interface
    associatedtype Unit
//                 ^ typedef in Shape
    var name: String { get }
//      ^ member in Shape
    func area(scale: Int) -> Int
//       ^ declared method in Shape
//            ^ argument
}
enum Tone { case dark, mixed(Int) }
//   ^ enum      ^ enumerator in Tone
//                     ^ enumerator in Tone
struct Point { var x = 0 }
//     ^ struct    ^ member in Point
class Box: Shape {
//    ^ class
//         ^ free in Box
    let side: Int
//      ^ member in Box
    var twice: Int { let two = 2; return side * two }
//      ^ member in Box  ^ local  ^ in no function
//                                       ^ means member 1
//                                              ^ means local 1
    init(side: Int) { self.side = side }
//  ^ method in Box        ^ means member 1
//       ^ argument               ^ means argument 2
    func area(by scale: Int) -> Int {
//       ^ method in Box
//               ^ argument
        let (low, high) = bounds(scale: scale)
//           ^ local             ^ free member in Box
//                ^ local               ^ means argument 2
        for step in low..<high { use(step) }
//          ^ local ^ means local 1  ^ means local 1
//                        ^ means local 1
        guard let scale = check(scale) else { return 0 }
//                ^ local       ^ means argument 2
//                                            ^ in area()
        if let found = rows.map({ row in row }) { use(found) }
//             ^ local            ^ argument          ^ means local 1
//                                       ^ means argument 1
        switch tone { case .mixed(let share): use(share, nil, true)
//                          ^ free member in Box  ^ means local 1
//                                    ^ local            ^ keyword
        case let .other(rest): use(rest)
//                      ^ local    ^ means local 1
        case .dark: break }
//            ^ free member in Box
        return "side \(scale)".count // side
//      ^ in area()    ^ means local 3  ^ comment
//              ^ string
    }
}
extension Box {
//        ^ free in Box
    func reset() { use(#"raw"#) }
//       ^ method in Box
}
