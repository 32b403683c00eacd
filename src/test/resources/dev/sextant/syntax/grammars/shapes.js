import { pi } from "./math.js";
const fs = require("fs");
const LIMIT = 3;
//    ^ variable
class Box extends Shape {
//    ^ class
  #kept = 0;
// ^ member in Box
  constructor(side) { this.side = side; }
//^ method in Box          ^ member in Box
//            ^ argument          ^ means argument 1
  area({ scale }, ...rest) {
//^ method in Box    ^ argument
//       ^ argument
    const [low, high = scale] = bounds({ scale: this.#kept });
//         ^ local     ^ means argument 1             ^ means member 1
//              ^ local                  ^ free member in Box
    for (const row of rest) { var last = row; }
//             ^ local            ^ local
//                    ^ means argument 1 ^ means local 1
    { let low = /side/; use(low); }
//        ^ local           ^ means local 2
//               ^ string
    return `side ${low + last + this.side}`; // side
//  ^ in area()    ^ means local 1   ^ means member 2
//          ^ string     ^ means local 1        ^ comment
  }
}
const twice = ($value) => $value * 2;
//    ^ function           ^ means argument 1
//             ^ argument
function outer() {
//       ^ function
  return inner(<Box side={LIMIT}>side</Box>);
//^ in outer()  ^ free    ^ free ^ string
//       ^ means function 1            ^ free
//                  ^ free member
  function inner() {}
//         ^ static function in outer
}
Crate.prototype.pack = function () {};
//              ^ method in Crate
exports.open = function () {};
//      ^ function
const table = { close() {} };
//    ^ variable
//              ^ method in table
