import {
  cellOf,
  countUnder,
  type IndexedPlacement,
  type Position,
  placementsOf,
  placementsThrough,
  REVEALS,
  type Rules,
  type ShipShape,
  shapesOf,
  zoneOf,
} from "@flotilla/engine";

/** Interchangeable ships: either one ship that an answer named, or all the unnamed ships of one shape. */
export interface ShipGroup {
  readonly shape: ShipShape;
  readonly count: number;
  /** Possible placements that cover no hit. */
  readonly free: readonly IndexedPlacement[];
  /** Possible placements that cover at least one of `Candidates.hits`. */
  readonly covering: readonly IndexedPlacement[];
}

/** The placements that the shots still allow for each ship, ignoring overlaps between groups. */
export interface Candidates {
  readonly rules: Rules;
  /** The ships that an answer has named come first, and then the others from smallest to largest. */
  readonly groups: readonly ShipGroup[];
  /** "Pinned" ships: those that are sunk, and have only one possible placement. They are in no group. */
  readonly pinned: readonly IndexedPlacement[];
  /**
   * Identical ships count as distinct, so layout counts are multiplied by this. It is 2 if a pinned ship
   * could be either of two ships of its size.
   */
  readonly pinnedWays: number;
  /** The cells of the *open* hits: those that don't belong to a pinned ship. */
  readonly hits: readonly number[];
  /** For each cell, its index in `hits`, or -1. */
  readonly hitIndex: readonly number[];
  /** For each cell, 1 on an open hit, and otherwise 0. */
  readonly isHit: readonly number[];
}

/**
 * Cell states, to be summed over a placement. A sum below `BLOCKED` is the number of hits that it covers. Any
 * other sum means that it covers a blocked cell.
 */
const UNTRIED = 0;
const HIT = 1;
const BLOCKED = 64;

const NO_PLACEMENTS: readonly IndexedPlacement[] = [];

interface Wreck {
  /** Undefined if the answer didn't say which ship sank. */
  readonly shape: ShipShape | undefined;
  readonly cell: number;
  places: readonly IndexedPlacement[];
}

/** What the answers say of each cell and each ship. */
class Evidence {
  readonly states: number[];
  readonly wrecks: Wreck[] = [];
  readonly pinned: IndexedPlacement[] = [];
  pinnedWays = 1;
  /** The shapes of the ships that no answer has named, and that aren't known to be sunk. */
  readonly unnamed: ShipShape[];
  /** For each ship afloat that an answer has named, the cells where it has been hit, by ship index. */
  readonly wounded = new Map<number, number[]>();

  constructor(
    readonly rules: Rules,
    shots: Position["shots"],
  ) {
    const shapes = shapesOf(rules);
    const isSunk = shapes.map(() => false);
    this.states = new Array<number>(rules.rows * rules.cols).fill(UNTRIED);
    for (let index = 0; index < shots.length; index++) {
      const { outcome, ship, squares } = shots[index];
      const cell = cellOf(rules, shots[index]);
      this.states[cell] = outcome === "miss" ? BLOCKED : HIT;
      if (ship === undefined) {
        if (outcome === "sunk") this.#sink(undefined, [...new Set(shapes)], cell, []);
      } else if (outcome === "hit") this.wounded.set(ship, [...(this.wounded.get(ship) ?? []), cell]);
      else {
        const own = squares?.map((square) => cellOf(rules, square)) ?? this.wounded.get(ship) ?? [];
        // A ship that is reported sunk twice gets no placement, which makes the position impossible.
        this.#sink(shapes[ship], isSunk[ship] ? [] : [shapes[ship]], cell, own);
        this.wounded.delete(ship);
        isSunk[ship] = true;
      }
    }
    this.unnamed = shapes.filter((_, ship) => !isSunk[ship] && !this.wounded.has(ship));
    this.#pinWrecks();
  }

  /**
   * Keeps the placements that cover no blocked cell and at most `maxHits` hits, and splits them by whether
   * they cover a hit. Under the no-touch rule, it also drops those that lie beside a hit.
   */
  sort(
    placements: readonly IndexedPlacement[],
    maxHits: number,
  ): { free: IndexedPlacement[]; covering: IndexedPlacement[] } {
    const { states, rules } = this;
    const free: IndexedPlacement[] = [];
    const covering: IndexedPlacement[] = [];
    for (let index = 0; index < placements.length; index++) {
      const placement = placements[index];
      const hits = countUnder(placement, states);
      if (hits > maxHits) continue;
      // Under the no-touch rule, a hit beside a placement would be another ship touching it.
      if (!rules.touching && this.#sumAround(placement) % BLOCKED > hits) continue;
      if (hits > 0) covering.push(placement);
      else free.push(placement);
    }
    return { free, covering };
  }

  #sumAround({ halo }: IndexedPlacement): number {
    let sum = 0;
    for (let index = 0; index < halo.length; index++) sum += this.states[halo[index]];
    return sum;
  }

  #sink(
    shape: ShipShape | undefined,
    kinds: readonly ShipShape[],
    cell: number,
    own: readonly number[],
  ): void {
    const places: IndexedPlacement[] = [];
    for (const kind of kinds) {
      for (const placement of placementsThrough(this.rules, kind)[cell]) {
        if (countUnder(placement, this.states) !== kind.size) continue;
        const isFit =
          own.every((part) => placement.cells.includes(part)) &&
          !this.wrecks.some((wreck) => placement.cells.includes(wreck.cell));
        if (isFit) places.push(placement);
      }
    }
    this.wrecks.push({ shape, cell, places });
  }

  /**
   * Moves each sunk ship that has only one possible placement from `wrecks` to `pinned`, and blocks its
   * cells. That may leave another sunk ship with only one placement, so the loop then starts again.
   */
  #pinWrecks(): void {
    const { wrecks, unnamed } = this;
    for (let index = 0; index < wrecks.length; index++) {
      const wreck = wrecks[index];
      const places = wreck.shape ? wreck.places : wreck.places.filter(({ shape }) => unnamed.includes(shape));
      wreck.places = this.sort(places, BLOCKED - 1).covering;
      if (wreck.places.length !== 1) continue;
      const [placement] = wreck.places;
      if (!wreck.shape) {
        this.pinnedWays *= unnamed.filter((shape) => shape === placement.shape).length;
        unnamed.splice(unnamed.indexOf(placement.shape), 1);
      }
      for (const cell of zoneOf(this.rules, placement)) this.states[cell] = BLOCKED;
      this.pinned.push(placement);
      wrecks.splice(index, 1);
      index = -1;
    }
  }
}

function namedGroups(evidence: Evidence): ShipGroup[] {
  const { rules, wrecks, wounded } = evidence;
  const groups: ShipGroup[] = [];
  for (const { shape, places } of wrecks)
    if (shape) groups.push({ shape, count: 1, free: NO_PLACEMENTS, covering: places });
  for (const [ship, own] of wounded) {
    const shape = shapesOf(rules)[ship];
    const through = placementsThrough(rules, shape)[own[0]].filter(({ cells }) =>
      own.every((cell) => cells.includes(cell)),
    );
    const { covering } = evidence.sort(through, Math.min(own.length, shape.size - 1));
    groups.push({ shape, count: 1, free: NO_PLACEMENTS, covering });
  }
  return groups;
}

function unnamedGroups(evidence: Evidence): ShipGroup[] {
  const { rules, unnamed, states } = evidence;
  const { hitShip, sinking } = REVEALS[rules.feedback];
  const wrecks = evidence.wrecks.filter(({ shape }) => !shape);
  // The square on which an unnamed ship sank is still a hit, but no ship afloat can be on it.
  for (const { cell } of wrecks) states[cell] += BLOCKED;
  const groups = [...new Set(unnamed)]
    .sort((a, b) => a.size - b.size)
    .map((shape) => {
      const { free, covering } = evidence.sort(
        placementsOf(rules, shape),
        hitShip ? 0 : shape.size - Number(sinking),
      );
      for (const { places } of wrecks)
        covering.push(...places.filter((placement) => placement.shape === shape));
      return {
        shape,
        count: unnamed.reduce((sum, other) => sum + Number(other === shape), 0),
        free,
        covering,
      };
    });
  for (const { cell } of wrecks) states[cell] -= BLOCKED;
  return groups;
}

/**
 * Finds where each ship could be. Two rules cover every case, even with touching ships. A sunk ship covers
 * the square of the shot that sank it, and all its other squares had been hit by then. If sinkings are
 * announced, a ship that is not reported sunk has an unhit square.
 */
export function findCandidates({ rules, shots }: Position): Candidates {
  const evidence = new Evidence(rules, shots);
  const groups = [...namedGroups(evidence), ...unnamedGroups(evidence)];
  const { states, pinned, pinnedWays } = evidence;
  const hits: number[] = [];
  const hitIndex = new Array<number>(states.length).fill(-1);
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === HIT) hitIndex[cell] = hits.push(cell) - 1;
    else states[cell] = 0;
  }
  return { rules, groups, pinned, pinnedWays, hits, hitIndex, isHit: states };
}

/** How many open hits a placement covers. */
export function hitsUnder(placement: IndexedPlacement, { isHit }: Candidates): number {
  return countUnder(placement, isHit);
}

/** The sunk ships that have only one possible placement. */
export function sunkPlacements({ rules, shots }: Position): readonly IndexedPlacement[] {
  return new Evidence(rules, shots).pinned;
}
