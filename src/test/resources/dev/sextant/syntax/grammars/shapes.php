<p>limit</p>
<?php
namespace Shop\Shapes;
use Shop\Base;
const LIMIT = 3;
//    ^ variable
if (true) $total = 0;
//         ^ variable
interface Shape {
//        ^ interface
    public function area(int $scale): int;
//                  ^ declared method in Shape
//                            ^ argument
}
trait Named { public $name; }
//    ^ class         ^ member in Named
enum Tone { case Dark; }
//   ^ enum      ^ enumerator in Tone
class Box implements Shape {
//    ^ class        ^ free in Box
    const SIDES = 4;
//        ^ member in Box
    public function __construct(private int $side) {}
//                  ^ method in Box          ^ member in Box
    public function area(int $scale): int {
//                  ^ method in Box
//                            ^ argument
        $count = count($this->side) . "side $scale {$this->side}";
//       ^ local ^ free in Box         ^ string            ^ means member 1
//                            ^ means member 1
//                                           ^ means argument 2
        foreach ($rows as $key => $row) { $count = $row; }
//                         ^ local ^ local ^ means local 1
//                                                  ^ means local 1
        [$low, $high] = array_map(fn($cell) => $cell + $key, null);
//        ^ local                     ^ argument        ^ means local 1
//              ^ local                         ^ means argument 1
//                                                           ^ keyword
        try {} catch (Error $error) { log($error); }
//                           ^ local       ^ means local 1
        return self::SIDES + Tone::Dark; // side
//      ^ in area()  ^ means member 1       ^ comment
//                           ^ free in Box
//                                 ^ free of Tone in Box
    }
}
function report() {
//       ^ function
    global $total;
//          ^ free
    static $calls = 0;
//          ^ local
    $total = <<<TEXT
//   ^ free
    total $calls
//  ^ string
//         ^ means local 1
    TEXT;
}
