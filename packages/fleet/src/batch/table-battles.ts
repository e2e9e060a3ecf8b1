import { type Random, WordStream } from "@flotilla/random";
import type { Rosters } from "../ship.ts";
import { buildDuelTable, type DuelTable } from "./duel-table.ts";
import { addWins, emptyTally, type Tally } from "./tally.ts";

/** Battles fought side by side. They don't depend on each other, so their table lookups overlap. */
const LANES = 2048;
/** A lane is one battle in 32 bits: the Rebels' kills in the high half, and a table entry in the low. */
const HALF = 16;
const LOW_HALF = 0xffff;
const MAX_SHIPS = 2 ** 14;

/** Scaling a 16-bit draw to a bound would favour some results by one draw in 65,536. This redraws just those. */
function scaleFairly(draw: number, bound: number, random: Random): number {
  const scaled = draw * bound;
  return (scaled & LOW_HALF) < (LOW_HALF + 1) % bound ? random.below(bound) : scaled >> HALF;
}

interface LaneLoops {
  open(count: number, stream: WordStream, random: Random): void;
  fightDuel(count: number, stream: WordStream, random: Random): void;
  /** Counts the lanes where the Rebels have at least `many` kills, and those where they have at most `few`. */
  countExtremes(count: number, many: number, few: number): [number, number];
}

/** The loops are closures, and make no calls, because V8 then compiles the arrays in as constants: twice as fast. */
function laneLoops(table: DuelTable): LaneLoops {
  const { entries, rowLength, rebelRowColumns, imperialRowColumns, openings } = table;
  const lanes = new Int32Array(LANES);
  const words = new Int32Array(LANES / 2);
  const draws = new Uint16Array(words.buffer);
  const doubtful = new Int32Array(LANES);
  const halfRow = (rowLength / 2) | 0;
  const extraColumns = (rebelRowColumns - imperialRowColumns) | 0;

  const columnsAt = (lane: number): number => (imperialRowColumns + (extraColumns & -(lane & 1))) | 0;
  const afterDuel = (lane: number, column: number): number => {
    const entry = entries[(Math.imul(lane & (LOW_HALF - 1), halfRow) + column) | 0];
    return ((lane & ~LOW_HALF) + ((entry & 1) << HALF)) | entry;
  };
  /** Sets aside the few lanes whose draw might need redrawing, and returns how many they are. */
  const fightPlainDraws = (count: number): number => {
    let setAside = 0;
    for (let index = 0; index < count; index++) {
      const lane = lanes[index];
      const columns = columnsAt(lane);
      const scaled = Math.imul(draws[index], columns);
      if ((scaled & LOW_HALF) < columns) doubtful[setAside++] = index;
      else lanes[index] = afterDuel(lane, scaled >> HALF);
    }
    return setAside;
  };

  return {
    open(count: number, stream: WordStream, random: Random): void {
      stream.fill(words);
      for (let index = 0; index < count; index++) {
        lanes[index] = openings[scaleFairly(draws[index], openings.length, random)];
      }
    },
    fightDuel(count: number, stream: WordStream, random: Random): void {
      stream.fill(words);
      for (let left = fightPlainDraws(count); left > 0; left--) {
        const index = doubtful[left - 1];
        lanes[index] = afterDuel(lanes[index], scaleFairly(draws[index], columnsAt(lanes[index]), random));
      }
    },
    countExtremes(count: number, many: number, few: number): [number, number] {
      const [above, below] = [((many << HALF) - 1) | 0, (few + 1) << HALF];
      // Sign bits do the counting, since a branch here would be a coin toss.
      let high = 0;
      let low = 0;
      for (let index = 0; index < count; index++) {
        high = (high - ((above - lanes[index]) >> 31)) | 0;
        low = (low - ((lanes[index] - below) >> 31)) | 0;
      }
      return [high, low];
    },
  };
}

/**
 * The fast path, where its table fits: each duel is one lookup, with no branch on who won. Every
 * battle runs the full 2N - 1 duels, since those after the deciding one change nothing, and the
 * number of battles decided by each duel gives the survivors.
 */
export function tableBattles(
  rosters: Rosters,
  ships: number,
): ((runs: number, random: Random) => Tally) | undefined {
  const table = ships <= MAX_SHIPS ? buildDuelTable(rosters, ships) : undefined;
  if (!table) return undefined;
  const { open, fightDuel, countExtremes } = laneLoops(table);

  return (runs, random) => {
    const stream = new WordStream(random);
    const wonBy = { rebel: new Float64Array(2 * ships), imperial: new Float64Array(2 * ships) };
    for (let done = 0; done < runs; done += LANES) {
      const count = Math.min(LANES, runs - done);
      open(count, stream, random);
      for (let duels = 1; duels < 2 * ships; duels++) {
        fightDuel(count, stream, random);
        if (duels < ships) continue;
        const [rebel, imperial] = countExtremes(count, ships, duels - ships);
        wonBy.rebel[duels] += rebel;
        wonBy.imperial[duels] += imperial;
      }
    }
    const tally = { ...emptyTally(), runs };
    for (let duels = ships; duels < 2 * ships; duels++) {
      addWins(tally, "rebel", 2 * ships - duels, wonBy.rebel[duels] - wonBy.rebel[duels - 1]);
      addWins(tally, "imperial", 2 * ships - duels, wonBy.imperial[duels] - wonBy.imperial[duels - 1]);
    }
    return tally;
  };
}
