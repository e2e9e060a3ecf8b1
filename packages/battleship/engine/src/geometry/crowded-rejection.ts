import type { Random } from "@flotilla/random";
import type { Rules } from "../rules.ts";
import type { Layout } from "./layout.ts";
import { type IndexedPlacement, layoutOf, zoneOf } from "./placement-table.ts";
import type { Options, RejectionSampler } from "./rejection.ts";
import { kindsOf, shapesOf } from "./ship-shape.ts";

// Uniform rejection sampling for a crowded fleet, in two steps. First, every legal arrangement of the few
// largest ships is listed. Each try then draws one arrangement, and draws the other ships from the placements
// that it leaves free. Drawing arrangements uniformly would favour layouts whose arrangement leaves few
// choices. So an arrangement is drawn in proportion to the number of choices that it leaves, which makes
// every layout equally likely.

/** The most work to spend on listing arrangements, counted in comparisons of 32-bit words. */
const MOST_WORK = 60_000_000;
const MOST_ARRANGEMENTS = 200_000;

/** A placement, with two bit sets: the cells that it covers, and the cells that no other ship may use. */
interface Place {
  readonly placement: IndexedPlacement;
  readonly covers: Int32Array;
  readonly blocks: Int32Array;
}

/** Several placed ships, as a linked list: the last ship's placement, and the arrangement before it. */
interface Arrangement {
  readonly place: Place;
  readonly before: Arrangement | undefined;
}

function placeOf(rules: Rules, placement: IndexedPlacement): Place {
  const bitSet = (cells: readonly number[]): Int32Array => {
    const bits = new Int32Array(Math.ceil((rules.rows * rules.cols) / 32));
    for (const cell of cells) bits[cell >> 5] |= 1 << (cell & 31);
    return bits;
  };
  return { placement, covers: bitSet(placement.cells), blocks: bitSet(zoneOf(rules, placement)) };
}

function isFree({ covers }: Place, blocked: Int32Array): boolean {
  for (let word = 0; word < blocked.length; word++) if (covers[word] & blocked[word]) return false;
  return true;
}

function block({ blocks }: Place, blocked: Int32Array): void {
  for (let word = 0; word < blocked.length; word++) blocked[word] |= blocks[word];
}

function blockOnly(arrangement: Arrangement | undefined, blocked: Int32Array): void {
  blocked.fill(0);
  for (let ship = arrangement; ship; ship = ship.before) block(ship.place, blocked);
}

/**
 * Extends each arrangement by one ship, in every legal way. Identical ships are listed in one order only, and
 * `inFleetOrder` shuffles them after a draw.
 */
function withShip(
  arrangements: readonly (Arrangement | undefined)[],
  places: readonly Place[],
  blocked: Int32Array,
): Arrangement[] {
  return arrangements.flatMap((before) => {
    blockOnly(before, blocked);
    const twin = before?.place.placement;
    const isInOrder = ({ placement }: Place): boolean =>
      placement.shape !== twin?.shape || placement.index > twin.index;
    return places
      .filter((place) => isInOrder(place) && isFree(place, blocked))
      .map((place) => ({ place, before }));
  });
}

/** Binary search for the first index whose running total exceeds `value`. */
function indexAbove(totals: Float64Array, value: number): number {
  let [low, high] = [0, totals.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (totals[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}

function inFleetOrder(rules: Rules, last: Arrangement | undefined, random: Random): Layout {
  const placements: IndexedPlacement[] = [];
  for (let ship = last; ship; ship = ship.before) placements.push(ship.place.placement);
  const left = random.shuffled(placements);
  return layoutOf(
    shapesOf(rules).flatMap((shape) =>
      left.splice(
        left.findIndex((placement) => placement.shape === shape),
        1,
      ),
    ),
  );
}

/** Draws layouts uniformly, as `shipByShip` does. Ships of the same shape must have the same options. */
export function largestShipsFirst(rules: Rules, options: Options): RejectionSampler {
  const shapes = shapesOf(rules);
  const kinds = kindsOf(rules)
    .sort((a, b) => b.size - a.size)
    .map((shape) => ({
      places: options[shapes.indexOf(shape)].map((placement) => placeOf(rules, placement)),
      unlisted: shapes.filter((other) => other === shape).length,
    }));
  const blocked = new Int32Array(Math.ceil((rules.rows * rules.cols) / 32));
  const workOfOne = blocked.length * kinds.reduce((sum, { places }) => sum + places.length, 0);
  const most = Math.min(MOST_ARRANGEMENTS, MOST_WORK / workOfOne);

  let arrangements: (Arrangement | undefined)[] = [undefined];
  for (const kind of kinds.flatMap((each) => Array<typeof each>(each.unlisted).fill(each))) {
    // Skip the work if the new list would surely be too long. Most combinations clash and are dropped, so
    // there may be up to 8 times `most` before filtering.
    const longer =
      arrangements.length * kind.places.length <= 8 * most && withShip(arrangements, kind.places, blocked);
    if (!longer || longer.length > most) break;
    arrangements = longer;
    kind.unlisted--;
  }
  const rest = kinds.filter(({ unlisted }) => unlisted > 0);
  const freePlaces = (arrangement: Arrangement | undefined): Place[][] => {
    blockOnly(arrangement, blocked);
    return rest.map(({ places }) => places.filter((place) => isFree(place, blocked)));
  };
  let total = 0;
  const totals = Float64Array.from(arrangements, (arrangement) => {
    const shares = freePlaces(arrangement).map(
      (free, kind) => (free.length / rest[kind].places.length) ** rest[kind].unlisted,
    );
    total += shares.reduce((product, share) => product * share, 1);
    return total;
  });

  const tryOnce = (random: Random): Layout | undefined => {
    let placed = arrangements[indexAbove(totals, total * (random.fraction() + random.fraction() / 2 ** 32))];
    for (const [kind, free] of freePlaces(placed).entries()) {
      for (let ship = 0; ship < rest[kind].unlisted; ship++) {
        const place = random.pick(free);
        if (!isFree(place, blocked)) return undefined;
        block(place, blocked);
        placed = { place, before: placed };
      }
    }
    return inFleetOrder(rules, placed, random);
  };
  return (random, tries) => {
    // One `tryOnce` checks every placement, so it is charged as many ordinary tries.
    for (let spent = 0; total > 0 && spent < tries; spent += workOfOne / 64) {
      const layout = tryOnce(random);
      if (layout) return layout;
    }
    return undefined;
  };
}
