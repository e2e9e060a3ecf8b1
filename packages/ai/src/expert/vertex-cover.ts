import type { Slot } from "@flotilla/engine";

const UNMATCHED = -1;
const MOST_NEIGHBOURS = 4;

/**
 * The 2-ship's placements are the edges of a graph on the cells, and the fewest shots sure to find
 * it are a minimum vertex cover. The graph is bipartite, so by König's theorem a cell is in some
 * such cover just when every maximum matching uses it.
 */
export class VertexCover {
  /** 1 for each cell that is in some minimum cover. */
  readonly members: Uint8Array;
  readonly #neighbours: Int16Array;
  readonly #degree: Uint8Array;
  readonly #partner: Int16Array;
  readonly #visited: Uint8Array;

  constructor(cells: number) {
    this.members = new Uint8Array(cells);
    this.#neighbours = new Int16Array(cells * MOST_NEIGHBOURS);
    this.#degree = new Uint8Array(cells);
    this.#partner = new Int16Array(cells);
    this.#visited = new Uint8Array(cells);
  }

  update(edges: readonly Slot[]): void {
    const [degree, partner, visited] = [this.#degree, this.#partner, this.#visited];
    degree.fill(0);
    partner.fill(UNMATCHED);
    for (const { cells } of edges) {
      const a = cells[0];
      const b = cells[1];
      this.#neighbours[a * MOST_NEIGHBOURS + degree[a]++] = b;
      this.#neighbours[b * MOST_NEIGHBOURS + degree[b]++] = a;
      if (partner[a] === UNMATCHED && partner[b] === UNMATCHED) this.#match(a, b);
    }

    // In a pass that finds no longer matching, the search visits just the cells that a matching can spare.
    for (let grew = true; grew; ) {
      grew = false;
      visited.fill(0);
      for (let cell = 0; cell < degree.length; cell++) {
        if (partner[cell] === UNMATCHED && this.#augment(cell)) grew = true;
      }
    }
    for (let cell = 0; cell < degree.length; cell++) this.members[cell] = 1 - visited[cell];
  }

  #match(a: number, b: number): void {
    this.#partner[a] = b;
    this.#partner[b] = a;
  }

  #augment(cell: number): boolean {
    if (this.#visited[cell]) return false;
    this.#visited[cell] = 1;
    for (let index = 0; index < this.#degree[cell]; index++) {
      const neighbour = this.#neighbours[cell * MOST_NEIGHBOURS + index];
      const rival = this.#partner[neighbour];
      if (rival === UNMATCHED || (!this.#visited[neighbour] && this.#augment(rival))) {
        this.#match(cell, neighbour);
        return true;
      }
    }
    return false;
  }
}
