import {
  gamesRemembered,
  levelOf,
  optionsFor,
  type StrategyName,
  type StrategyOptions,
  strategyNamed,
  TRAITS,
} from "@flotilla/ai";
import { drawLayout, type GameRecord, type Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { autosave, learnFromGames } from "./autosave.ts";
import { playersOf, playSeat } from "./computer.ts";
import type { GameStore } from "./game-store.ts";
import { GameTable, type TableState } from "./game-table.ts";
import type { Notify } from "./notify.ts";
import { type Draft, Session, type SessionSettings } from "./session.ts";
import { USER } from "./study/my-games.ts";

/** Throws if the fleet can't be laid out on the board. Call it before anyone starts placing ships. */
export function checkFleetFits(rules: Rules): void {
  drawLayout(rules, new Random("trial"));
}

export const HOT_SEATS: GameRecord["seats"] = [{ name: "Player 1" }, { name: "Player 2" }];

/** The seats for the user against the computer. Only a strategy that learns is given the memory. */
export function seatsAgainst(
  strategy: StrategyName,
  loadMemory: (() => unknown) | undefined,
  { effort, prior = "people" }: StrategyOptions = {},
): GameRecord["seats"] {
  const memory = TRAITS[strategy].learns ? loadMemory?.() : undefined;
  const name = `Computer (${levelOf(strategy)})`;
  return [{ name: USER }, { name, strategy, ...optionsFor(strategy, { effort, prior }), memory }];
}

/** Throws if a saved game can't be resumed because its strategy is unknown or its memory is damaged. */
export function checkComputer({ rules, seats: [, { strategy, memory }] }: TableState): void {
  if (strategy) strategyNamed(strategy);
  gamesRemembered(memory, rules);
}

export interface LocalSettings extends Pick<SessionSettings, "aiWorker" | "greeting" | "close"> {
  readonly store: GameStore;
  readonly notify: Notify;
  readonly drafts?: readonly Draft[];
  /** Awaited before each of the computer's shots, to give a person time to see the last one. */
  pause?(): Promise<unknown>;
}

/**
 * Starts or resumes a game in this process. A built-in strategy starts playing at once; the caller must start
 * an outside bot.
 */
export function startLocalSession(
  state: TableState,
  settings: LocalSettings,
): { session: Session; table: GameTable } {
  const { store, notify, aiWorker, pause } = settings;
  const {
    seed,
    columnsFrom,
    letters,
    seats: [, { strategy, bot }],
  } = state;
  const reseat = ({ seats: [user, other] }: GameRecord): GameRecord["seats"] => [
    user,
    other.memory === undefined ? other : { ...other, memory: store.loadMemory() },
  ];
  const table = new GameTable(state, { reseat });
  const isHotSeat = !strategy && !bot;
  const session = new Session({
    ...settings,
    seats: isHotSeat ? [table.seat(0), table.seat(1)] : [table.seat(0)],
    seed,
    hints: isHotSeat ? "people" : "uniform",
    labels: { columnsFrom, letters },
    onAid: ({ view }) => table.markAided(view.side),
    isCounted: () => !isHotSeat && !table.state.seats[0].aided,
  });
  session.restore(settings.drafts ?? []);
  autosave(table, session, store, notify);
  learnFromGames(table, aiWorker, store, notify);
  if (strategy) {
    playSeat(table.seat(1), { start: playersOf(aiWorker, seed, () => table.state.seats[1]), pause }).catch(
      (error) => notify(`The computer has stopped. ${error.message} Open the game again to go on.`),
    );
  }
  return { table, session };
}
