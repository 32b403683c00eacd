import type { Base } from "./base";
type Options = { scale: number };
//   ^ typedef   ^ member in Options
interface Shape {
//        ^ interface
  name: string;
//^ member in Shape
  area(scale: number): number;
//^ declared method in Shape
//     ^ argument
}
enum Tone { Dark, Light = 2 }
//   ^ enum ^ enumerator in Tone
//                ^ enumerator in Tone
namespace Shop.Store {
//             ^ namespace in Shop
  export const limit = <number>size; // </b>
//             ^ variable in Shop::Store
}
abstract class Box<T> implements Shape {
//             ^ class           ^ free in Box
  label = "side";
//^ member in Box
//         ^ string
  constructor(private side: number, seed?: T) { use(seed); }
//^ method in Box     ^ member in Box               ^ means argument 1
//                                  ^ argument
  abstract grow(): void;
//         ^ declared method in Box
  area(scale: number): number { return scale * this.side; }
//^ method in Box               ^ in area()         ^ means member 1
//     ^ argument                      ^ means argument 3
}
function pick(row: string): void;
//       ^ declared function
//            ^ argument
function pick(row: unknown, test?: (cell: T) => void) { use(row, cell); }
//       ^ function         ^ argument                      ^ means argument 2
//            ^ argument            ^ argument                   ^ free
