import { Kernel } from "@flotilla/wasm";
import kernels from "../../dist/kernels.json" with { type: "json" };

/** The kernel works out this many columns of a product at once. */
export const TILE = 16;
const BYTES = Float32Array.BYTES_PER_ELEMENT;

export const inWholeTiles = (count: number): number => TILE * Math.ceil(count / TILE);

/** A view of numbers in the kernel's memory. The address and steps are in bytes. */
export interface Matrix {
  readonly address: number;
  readonly rows: number;
  readonly cols: number;
  readonly rowStep: number;
  readonly colStep: number;
}

export function shaped({ address }: Pick<Matrix, "address">, rows: number, cols: number): Matrix {
  return { address, rows, cols, rowStep: BYTES * cols, colStep: BYTES };
}

export function rowsOf(matrix: Matrix, first: number, rows = matrix.rows - first): Matrix {
  const { address, cols, rowStep, colStep } = matrix;
  return { address: address + first * rowStep, rows, cols, rowStep, colStep };
}

/** A view that repeats the first row. */
export function repeated({ address, cols, colStep }: Matrix, rows: number): Matrix {
  return { address, rows, cols, rowStep: 0, colStep };
}

export function transposed({ address, rows, cols, rowStep, colStep }: Matrix): Matrix {
  return { address, rows: cols, cols: rows, rowStep: colStep, colStep: rowStep };
}

/**
 * Allocates matrices in the memory of kernels/matrix.ts, which multiplies them with the same rounding on
 * every machine.
 */
export class Matrices {
  readonly #kernel = new Kernel<{ multiply(...numbers: number[]): void }>(kernels.matrix);
  #memory = new Float32Array(0);
  #used = 0;

  /** A matrix of zeros. */
  add(rows: number, cols: number): Matrix {
    const address = this.#used;
    this.#used += BYTES * inWholeTiles(rows * cols);
    this.#memory = new Float32Array(this.#kernel.reserve(this.#used));
    return shaped({ address }, rows, cols);
  }

  /** A contiguous matrix's numbers. The array is valid until another matrix is added. */
  numbersOf({ address, rows, cols }: Matrix): Float32Array {
    return this.#memory.subarray(address / BYTES, address / BYTES + rows * cols);
  }

  /** Sets `out` to max(`start` + `a` × `b`, `floor`). Only `a` may be transposed. */
  multiply(out: Matrix, start: Matrix, a: Matrix, b: Matrix, floor = Number.NEGATIVE_INFINITY): void {
    this.#kernel.exports.multiply(
      a.rows,
      a.cols,
      b.cols,
      a.address,
      a.rowStep,
      a.colStep,
      b.address,
      start.address,
      start.rowStep,
      out.address,
      floor,
    );
  }
}
