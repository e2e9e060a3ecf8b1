import { drawLayout, type GameRecord, type Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { playersOf, playSeat } from "./computer.ts";
import { type GameStore, keepGames, type Notify } from "./keeping.ts";
import { Sitting, type SittingSettings } from "./sitting.ts";
import { Table, type TableState } from "./table.ts";

/** Refuses a fleet with no layout before anyone starts placing it. */
export function checkFleetFits(rules: Rules, notify: Notify): void {
  if (!drawLayout(rules, new Random("trial")).uniform)
    notify("This fleet is crowded, so random layouts come from a search and are not uniform.");
}

export interface LocalSettings extends Pick<SittingSettings, "thinker" | "greeting" | "close"> {
  readonly store: GameStore;
  readonly notify: Notify;
  /** Awaited before each of the computer's shots, to give a person time to see the last one. */
  pause?(): Promise<unknown>;
}

/** A new or resumed game in this process. A built-in strategy is seated here; a bot is for the caller to seat. */
export function sitLocally(state: TableState, settings: LocalSettings): { sitting: Sitting; table: Table } {
  const { store, notify, thinker, pause } = settings;
  const {
    seed,
    columnsFrom,
    letters,
    seats: [, { strategy, bot }],
  } = state;
  const reseat = ({ seats: [user, other] }: GameRecord): GameRecord["seats"] => [
    user,
    other.memory === undefined || !store.memory ? other : { ...other, memory: store.memory.load() },
  ];
  const table = new Table(state, { reseat });
  keepGames(table, store, notify);
  if (strategy) {
    playSeat(table.seat(1), { start: playersOf(thinker, seed, () => table.state.seats[1]), pause }).catch(
      (error) => notify(`The computer has stopped. ${error.message} Open the game again to go on.`),
    );
  }
  const isHotSeat = !strategy && !bot;
  const seats = isHotSeat ? [table.seat(0), table.seat(1)] : [table.seat(0)];
  const hints = isHotSeat ? "people" : "uniform";
  return {
    table,
    sitting: new Sitting({ ...settings, seats, seed, hints, labels: { columnsFrom, letters } }),
  };
}
