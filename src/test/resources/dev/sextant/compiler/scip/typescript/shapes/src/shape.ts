/** Something flat. */
export interface Shape {
  /** How much it covers. */
  area(): number;
}

export enum Unit {
  Metre,
  Foot,
}

export type Shapes = Shape[];

export class Square implements Shape {
  scaled = 0;

  constructor(private side: number) {}

  area(): number {
    return this.side * this.side;
  }

  grow(by: number): void {
    const side = this.side + by;
    this.side = side;
    this.scaled++;
  }
}

/** Adds up the areas. */
export function total(shapes: Shapes): number {
  let sum = 0;
  for (const shape of shapes) {
    sum += shape.area();
  }
  return sum;
}

export const twice = (shape: Shape) => {
  return total([shape, shape]);
};

export class Frame {
  constructor(public readonly width: number) {}
}
