// AssemblyScript. Advances the duel's Markov chain by one step, for eight scores at a time. A "score" is a
// number of Rebel kills. It is called by src/rules/duel/score-table.ts.

/** A node holds a double for each of eight scores, and so fills one line of the processor's cache. */
const NODE_BYTES: u32 = 64;
/** An edge is the 32-bit indexes of two nodes, and then its weight as a double. */
const EDGE_BYTES: u32 = 16;

function copyNode(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

/** Copies eight scores from each of `count` table rows into a node. `scatter` copies them back. */
export function gather(nodes: usize, rows: usize, rowBytes: usize, count: usize): void {
  for (let row: usize = 0; row < count; row++) copyNode(nodes + row * NODE_BYTES, rows + row * rowBytes);
}

export function scatter(nodes: usize, rows: usize, rowBytes: usize, count: usize): void {
  for (let row: usize = 0; row < count; row++) copyNode(rows + row * rowBytes, nodes + row * NODE_BYTES);
}

/**
 * For each edge, adds its first node times its weight to its second node. If `isBackward`, the edges are
 * taken in reverse order, and each runs from its second node to its first.
 */
export function flow(nodes: usize, edges: usize, count: u32, isBackward: bool): void {
  const source: usize = isBackward ? 4 : 0;
  const stride: usize = isBackward ? -EDGE_BYTES : EDGE_BYTES;
  let edge = isBackward ? edges + (count - 1) * EDGE_BYTES : edges;
  for (let left = count; left > 0; left--, edge += stride) {
    const from = nodes + load<u32>(edge + source) * NODE_BYTES;
    const to = nodes + load<u32>(edge + 4 - source) * NODE_BYTES;
    const weight = v128.load64_splat(edge, 8);
    v128.store(to, f64x2.add(v128.load(to), f64x2.mul(weight, v128.load(from))));
    v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(weight, v128.load(from, 16))), 16);
    v128.store(to, f64x2.add(v128.load(to, 32), f64x2.mul(weight, v128.load(from, 32))), 32);
    v128.store(to, f64x2.add(v128.load(to, 48), f64x2.mul(weight, v128.load(from, 48))), 48);
  }
}
