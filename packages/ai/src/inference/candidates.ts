import { cellOf, type Position, type Rules, type Slot, slotsOf, slotsThrough } from "@flotilla/engine";

/** Ships that the shots can't tell apart: all those afloat of one length, or one wreck. */
export interface ShipGroup {
  readonly length: number;
  readonly count: number;
  readonly sunk: boolean;
  /** Possible placements that cover no hit. */
  readonly free: readonly Slot[];
  /** Possible placements that cover at least one open hit. */
  readonly covering: readonly Slot[];
}

/** Where each ship could be, taken on its own. */
export interface Candidates {
  readonly rules: Rules;
  /** Wrecks in doubt, then the ships afloat from shortest to longest. */
  readonly groups: readonly ShipGroup[];
  /** Wrecks that have only one possible place. They appear in no group. */
  readonly pinned: readonly Slot[];
  /** The cells of the *open* hits: those outside pinned wrecks. */
  readonly hits: readonly number[];
  /** For each cell, its index in `hits`, or -1. */
  readonly hitIndex: readonly number[];
}

/** Cell states. A cell's weight in a sum tells at once whether a placement is blocked, and its hits. */
const UNTRIED = 0;
const HIT = 1;
const BLOCKED = 64;

function sumAround({ halo }: Slot, states: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < halo.length; index++) sum += states[halo[index]];
  return sum;
}

function sumUnder({ first, last, stride }: Slot, states: readonly number[]): number {
  let sum = 0;
  for (let cell = first; cell <= last; cell += stride) sum += states[cell];
  return sum;
}

/** Sorts out the placements of one length, given what is known of each cell. */
function sortSlots(
  rules: Rules,
  slots: readonly Slot[],
  states: readonly number[],
  maxHits: number,
): Pick<ShipGroup, "free" | "covering"> {
  const free: Slot[] = [];
  const covering: Slot[] = [];
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    const hits = sumUnder(slot, states);
    if (hits > maxHits) continue;
    // Under the no-touch rule, a hit beside a placement would be another ship touching it.
    if (!rules.touching && sumAround(slot, states) % BLOCKED > hits) continue;
    if (hits > 0) covering.push(slot);
    else free.push(slot);
  }
  return { free, covering };
}

/** Takes wrecks with one possible place off the board, which may in turn settle others. */
function pinWrecks(rules: Rules, wrecks: (readonly Slot[])[], states: number[]): Slot[] {
  const pinned: Slot[] = [];
  for (let index = 0; index < wrecks.length; index++) {
    const slots = wrecks[index];
    wrecks[index] =
      slots.length === 0 ? slots : sortSlots(rules, slots, states, slots[0].cells.length).covering;
    if (wrecks[index].length !== 1) continue;
    const [[slot]] = wrecks.splice(index, 1);
    for (const cell of rules.touching ? slot.cells : slot.halo) states[cell] = BLOCKED;
    pinned.push(slot);
    index = -1;
  }
  return pinned;
}

/**
 * Order matters. A sunk ship contains the sinking square and lies within the hits made by then, and
 * a ship not reported sunk is never wholly hit. So touching ships need no special case.
 */
export function findCandidates({ rules, shots }: Position): Candidates {
  const states = new Array<number>(rules.rows * rules.cols).fill(UNTRIED);
  const afloat = [...rules.fleet];
  const wrecks: (readonly Slot[])[] = [];
  for (const shot of shots) {
    const cell = cellOf(rules, shot);
    states[cell] = shot.outcome === "miss" ? BLOCKED : HIT;
    if (shot.ship === undefined) continue;
    // A ship that sinks twice has length 0 here, and so no place at all.
    const length = afloat[shot.ship];
    const through = length > 0 ? slotsThrough(rules, length)[cell] : [];
    wrecks.push(through.filter((slot) => sumUnder(slot, states) === length));
    afloat[shot.ship] = 0;
  }

  const pinned = pinWrecks(rules, wrecks, states);
  const groups: ShipGroup[] = wrecks.map((covering) => ({
    length: covering[0]?.cells.length ?? 0,
    count: 1,
    sunk: true,
    free: [],
    covering,
  }));
  for (let length = 1, longest = Math.max(...afloat); length <= longest; length++) {
    const count = afloat.reduce((sum, other) => sum + Number(other === length), 0);
    if (count === 0) continue;
    const maxHits = rules.feedback === "named" ? length - 1 : length;
    const { free, covering } = sortSlots(rules, slotsOf(rules, length), states, maxHits);
    groups.push({ length, count, sunk: false, free, covering });
  }

  const hits: number[] = [];
  const hitIndex = states.map((state, cell) => (state === HIT ? hits.push(cell) - 1 : -1));
  return { rules, groups, pinned, hits, hitIndex };
}

/** How many open hits a placement covers. */
export function hitsUnder({ first, last, stride }: Slot, { hitIndex }: Candidates): number {
  let hits = 0;
  for (let cell = first; cell <= last; cell += stride) if (hitIndex[cell] >= 0) hits++;
  return hits;
}
