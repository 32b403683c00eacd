import { Square, total as sum, Unit } from "./shape";
import * as all from "./shape";

export function demo() {
  const größe = "é😀", square = new Square(2);
  function inner(count: number) {
    return sum([square]) + count;
  }
  const options = { größe, unit: Unit.Foot, "two words": 1 };
  return all.twice(square) + inner(options["two words"]) + first<number>([1]);
}

function first<T>(items: T[]): T {
  return items[0];
}

export default class {
  #hidden = 1;
  get shown() {
    return this.#hidden;
  }
}
