use std::fmt;
const LIMIT: u32 = 3;
//    ^ variable
type Size = u32;
//   ^ typedef
macro_rules! twice { ($x:expr) => { $x * 2 }; }
//           ^ macro
mod geometry {
//  ^ namespace
    pub trait Shape {
//            ^ interface in geometry
        fn area(&self, scale: u32) -> u32;
//         ^ declared method in geometry::Shape
//                     ^ argument
    }
}
enum Tone { Dark }
//   ^ enum ^ enumerator in Tone
struct Crate<T> { side: T }
//     ^ struct   ^ member in Crate
impl<T> Shape for Crate<T> {
//      ^ free in Crate
//                ^ free in Crate
    fn area(&self, scale: u32) -> u32 {
//     ^ method in Crate
//                 ^ argument
        let scale = scale + self.side;
//          ^ local ^ means argument 2
//                               ^ means member 1
        let (low, high) = Tone::bounds(scale);
//           ^ local      ^ free in Crate
//                ^ local              ^ means local 3
        if let Some(low) = low { use_it(low) } else { use_it(low) }
//                  ^ local             ^ means local 2      ^ means local 1
//                         ^ means local 1
        match high { None => 0, Some(found) => found };
//            ^ means local 1        ^ local   ^ means local 1
//                   ^ free in Crate
        println!("side {scale} {{side}}"); // side
//                ^ string       ^ string     ^ comment
//                      ^ means local 3
        rows.map(|cell| Crate { side: cell })
//                ^ argument    ^ free member in Crate
//                      ^ free in Crate
//                                    ^ means argument 1
    }
}
fn main() {
// ^ function
    fn helper() {}
//     ^ static function in main
    for row in row { helper(row) }
//      ^ local      ^ means function 1
//             ^ free       ^ means local 1
}
