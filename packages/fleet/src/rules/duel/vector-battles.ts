import { Kernel } from "@flotilla/wasm";
import kernels from "../../../dist/kernels.json" with { type: "json" };
import { countOf, type Ship, SIDES, totalCount } from "../../ship.ts";
import { addWins, emptyTally } from "../../tally.ts";
import { type Matchup, teamChoiceOf, teamSizes } from "../../teams.ts";
import type { Batch } from "../rule.ts";

/** Up to this size, dividing two 32-bit floats and rounding up gives the right whole number. */
const MAX_KERNEL_STAT = 4_000_000;
/** The seed's size in 32-bit words: four for each of the four sfc32 generators, and two for splitmix64. */
const SEED_WORDS = 18;
const LINE_BYTES = 16;

interface BattleKernel {
  readonly SEEDS: { readonly value: number };
  readonly FREE: { readonly value: number };
  fillTable(side: number, lines: number, ships: number): void;
  fight(runs: number, rebels: number, imperials: number, rebelsAreArmed: boolean, tally: number): void;
}

const areArmed = (roster: readonly Ship[]): boolean => roster.every(({ attack }) => attack > 0);

function fitsTheKernel(matchup: Matchup): boolean {
  const { rosters } = matchup;
  const isSmall = ({ attack, defense }: Ship): boolean => Math.max(attack, defense) <= MAX_KERNEL_STAT;
  return (
    SIDES.some((side) => areArmed(rosters[side])) &&
    SIDES.every((side) => typeof teamChoiceOf(matchup, side) === "number" && rosters[side].every(isSmall))
  );
}

/** Writes a roster into the kernel's memory. Returns the address after its last line. */
function writeLines(roster: readonly Ship[], memory: DataView, start: number): number {
  let ships = 0;
  return roster.reduce((address, line) => {
    ships += countOf(line);
    memory.setFloat32(address, line.attack, true);
    memory.setFloat32(address + 4, line.defense, true);
    memory.setFloat64(address + 8, ships, true);
    return address + LINE_BYTES;
  }, start);
}

/** The fastest batch, in WebAssembly SIMD. Returns `undefined` for a matchup that the kernel can't fight. */
export function vectorBattles(matchup: Matchup): Batch | undefined {
  if (!fitsTheKernel(matchup)) return undefined;
  const { rosters } = matchup;
  const sizes = teamSizes(matchup);
  const kernel = new Kernel<BattleKernel>(kernels.battles);
  const { SEEDS, FREE, fillTable, fight } = kernel.exports;
  const countWords = 2 * (Math.max(sizes.rebel, sizes.imperial) + 1);
  const memory = kernel.reserve(
    FREE.value + LINE_BYTES * (rosters.rebel.length + rosters.imperial.length) + 4 * countWords,
  );
  let free = FREE.value;
  for (const [index, side] of SIDES.entries()) {
    const lines = free;
    free = writeLines(rosters[side], new DataView(memory), lines);
    fillTable(index, lines, totalCount(rosters[side]));
  }
  const seeds = new Uint32Array(memory, SEEDS.value, SEED_WORDS);
  const counts = new Int32Array(memory, free, countWords);

  return (runs, random) => {
    seeds.set(seeds.map(() => random.below(2 ** 32)));
    fight(runs, sizes.rebel, sizes.imperial, areArmed(rosters.rebel), counts.fill(0).byteOffset);
    const tally = emptyTally(runs);
    for (let index = 0; index < countWords; index++)
      addWins(tally, index % 2 === 1 ? "rebel" : "imperial", index >> 1, counts[index]);
    return tally;
  };
}
