import { buildChain, STALEMATE } from "../chain.ts";
import { enemyOf, type Rosters } from "../ship.ts";

/** An entry has 16 bits, one of which is the winner's side. */
const MAX_STATES = 2 ** 15;
/** Columns are picked with 16-bit draws, and wider rows would have too many redrawn. */
const MAX_COLUMNS = 2 ** 12;
const MAX_ENTRIES = 4_000_000;

/**
 * The chain, laid out for sampling. An *entry* is twice a state's number, plus 1 if a Rebel holds
 * the field. A state's row has two columns, one for each coin, for every ship in the enemy's roster.
 */
export interface DuelTable {
  readonly entries: Uint16Array;
  readonly rowLength: number;
  readonly rebelRowColumns: number;
  readonly imperialRowColumns: number;
  /** The entry for each Rebel ship holding the field undamaged. */
  readonly openings: Uint16Array;
}

/** Returns nothing where the table would be too big, or a stalemate could happen. */
export function buildDuelTable(rosters: Rosters, ships: number): DuelTable | undefined {
  const rowLength = 2 * Math.max(rosters.rebel.length, rosters.imperial.length);
  if (rowLength > MAX_COLUMNS) return undefined;
  const chain = buildChain(rosters, { duels: 2 * ships - 1, maxEntries: MAX_ENTRIES });
  if (!chain || chain.next.some((row) => row.includes(STALEMATE))) return undefined;
  const { states, kinds, fresh, next } = chain;
  if (states.length > MAX_STATES || states.length * rowLength > MAX_ENTRIES) return undefined;

  const entryOf = Uint16Array.from(states, ({ side }, state) => 2 * state + Number(side === "rebel"));
  const entries = new Uint16Array(states.length * rowLength);
  states.forEach(({ side }, state) => {
    const enemies = kinds[enemyOf(side)];
    for (let column = 0; column < 2 * enemies.length; column++) {
      entries[state * rowLength + column] = entryOf[next[state][2 * enemies[column >> 1] + (column & 1)]];
    }
  });
  return {
    entries,
    rowLength,
    rebelRowColumns: 2 * kinds.imperial.length,
    imperialRowColumns: 2 * kinds.rebel.length,
    openings: Uint16Array.from(kinds.rebel, (kind) => entryOf[fresh.rebel[kind]]),
  };
}
