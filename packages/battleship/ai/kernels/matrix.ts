// AssemblyScript. Multiplies matrices of 32-bit floats. src/expert/matrices.ts drives it.

/**
 * Sets `out` to max(`start` + `a` × `b`, `floor`). Steps are in bytes. `b` and `out` are contiguous, and
 * `cols` is a multiple of 16. Loading a number costs more than multiplying it, so each pass does two rows and
 * 16 columns.
 */
export function multiply(
  rows: i32,
  depth: i32,
  cols: i32,
  a: i32,
  aRowStep: i32,
  aColStep: i32,
  b: i32,
  start: i32,
  startRowStep: i32,
  out: i32,
  floor: f32,
): void {
  const rowBytes = 4 * cols;
  const least = f32x4.splat(floor);
  for (let upper = 0; upper < rows; upper += 2) {
    const lower = min(upper + 1, rows - 1);
    const toLower = (lower - upper) * aRowStep;
    for (let col = 0; col < rowBytes; col += 64) {
      const xStart = start + upper * startRowStep + col;
      const yStart = start + lower * startRowStep + col;
      let x0 = v128.load(xStart);
      let x1 = v128.load(xStart, 16);
      let x2 = v128.load(xStart, 32);
      let x3 = v128.load(xStart, 48);
      let y0 = v128.load(yStart);
      let y1 = v128.load(yStart, 16);
      let y2 = v128.load(yStart, 32);
      let y3 = v128.load(yStart, 48);
      let inA = a + upper * aRowStep;
      const end = b + col + depth * rowBytes;
      for (let inB = b + col; inB < end; inB += rowBytes) {
        const x = v128.load32_splat(inA);
        const y = v128.load32_splat(inA + toLower);
        inA += aColStep;
        const b0 = v128.load(inB);
        x0 = f32x4.add(x0, f32x4.mul(x, b0));
        y0 = f32x4.add(y0, f32x4.mul(y, b0));
        const b1 = v128.load(inB, 16);
        x1 = f32x4.add(x1, f32x4.mul(x, b1));
        y1 = f32x4.add(y1, f32x4.mul(y, b1));
        const b2 = v128.load(inB, 32);
        x2 = f32x4.add(x2, f32x4.mul(x, b2));
        y2 = f32x4.add(y2, f32x4.mul(y, b2));
        const b3 = v128.load(inB, 48);
        x3 = f32x4.add(x3, f32x4.mul(x, b3));
        y3 = f32x4.add(y3, f32x4.mul(y, b3));
      }
      storeAtLeast(out + upper * rowBytes + col, least, x0, x1, x2, x3);
      storeAtLeast(out + lower * rowBytes + col, least, y0, y1, y2, y3);
    }
  }
}

function storeAtLeast(address: i32, least: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(address, f32x4.pmax(a, least));
  v128.store(address, f32x4.pmax(b, least), 16);
  v128.store(address, f32x4.pmax(c, least), 32);
  v128.store(address, f32x4.pmax(d, least), 48);
}
