import { Shape, Square, total } from "shapes";

export class Dot implements Shape {
  area() {
    return 0;
  }
}

export function main() {
  return total([new Square(1), new Dot()]);
}

export const width = (frame: import("shapes").Frame) => frame.width;
