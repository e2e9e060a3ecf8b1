import {
  type Game,
  type GameRecord,
  type Layout,
  layoutProblem,
  otherSide,
  RuleError,
  type Rules,
  replay,
  type SeatRecord,
  type Side,
} from "@flotilla/engine";
import { Observable } from "./observable.ts";
import type { Action, Seat, SeatView } from "./seat.ts";

type Pair<T> = readonly [T, T];

/** Like a `GameRecord`, but a fleet may be unplaced (`null`), and it also holds offers of a rematch. */
export interface TableState extends Omit<GameRecord, "layouts"> {
  readonly layouts: Pair<Layout | null>;
  readonly rematch?: Pair<boolean>;
  readonly declinedBy?: Side;
}

export function newTable(rules: Rules, seed: string, seats: Pair<SeatRecord>): TableState {
  return { rules, seed, seats, score: [0, 0], first: 0, layouts: [null, null], moves: [] };
}

function withSide<T>(pair: Pair<T>, side: Side, value: T): Pair<T> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

/** The game's record, or `undefined` until both fleets are placed. */
export function recordOf({
  rematch,
  declinedBy,
  layouts: [first, second],
  ...rest
}: TableState): GameRecord | undefined {
  return first && second ? { ...rest, layouts: [first, second] } : undefined;
}

export interface TableHooks {
  /** Returns the seats for a rematch. This is the caller's chance to update the computer's memory. */
  reseat?(finished: GameRecord): Pair<SeatRecord>;
}

/**
 * The referee of a series of games between two seats. It holds the hidden fleets, checks every action, and
 * keeps the score.
 */
export class GameTable extends Observable {
  #state: TableState;
  #game: Game | undefined;

  constructor(
    state: TableState,
    readonly hooks: TableHooks = {},
  ) {
    super();
    this.#state = state;
    this.#rebuildGame();
  }

  get state(): TableState {
    return this.#state;
  }

  get record(): GameRecord | undefined {
    return recordOf(this.#state);
  }

  get winner(): Side | undefined {
    return this.#game?.winner;
  }

  /** The side that resigned before both fleets were placed, if any. The table then refuses all actions. */
  get calledOffBy(): Side | undefined {
    return this.#game ? undefined : this.#state.resigned;
  }

  /** Carries out an action, or throws and changes nothing. */
  act(side: Side, action: Action): void {
    this.#state = this.#after(side, action);
    if (action.type === "place" || action.type === "rematch") this.#rebuildGame();
    this.changed();
  }

  /** Records that a player used a hint or the heat map, which excludes the game from their progress. */
  markAided(side: Side): void {
    const { seats } = this.#state;
    if (seats[side].aided) return;
    this.#state = { ...this.#state, seats: withSide(seats, side, { ...seats[side], aided: true }) };
    this.changed();
  }

  seat(side: Side): Seat {
    const table = this;
    let cached: { state: TableState; view: SeatView } | undefined;
    return {
      get view() {
        if (cached?.state !== table.state) cached = { state: table.state, view: table.view(side) };
        return cached.view;
      },
      act: async (action) => table.act(side, action),
      subscribe: (listener) => table.subscribe(listener),
    };
  }

  view(side: Side): SeatView {
    const { rules, seats, layouts, moves } = this.#state;
    const game = this.#game;
    const enemy = otherSide(side);
    const wins = this.#scoreNow();
    return {
      rules,
      side,
      opponent: seats[enemy].name,
      round: roundOf(this.state),
      score: { own: wins[side], opponent: wins[enemy] },
      phase: game ? (game.winner === undefined ? "firing" : "over") : "placing",
      layout: layouts[side] ?? undefined,
      move: moves.length,
      shotsDue: game?.turn === side ? game.shotsDue : 0,
      shots: [...(game?.shotsBy(side) ?? [])],
      incoming: [...(game?.shotsBy(enemy) ?? [])],
      turns: game?.shooters.map((shooter) => shooter === side) ?? [],
      end: this.#ending(side),
    };
  }

  #ending(side: Side): SeatView["end"] {
    const record = this.winner === undefined ? undefined : this.record;
    if (!record) return undefined;
    const { rules, seats, score, first, layouts, moves, resigned } = record;
    const rematch = this.#state.rematch ?? [false, false];
    const names: Pair<SeatRecord> = [{ name: seats[0].name }, { name: seats[1].name }];
    return {
      won: this.winner === side,
      resigned: resigned !== undefined,
      record: { rules, seed: "", seats: names, score, first, layouts, moves, resigned },
      rematch: {
        own: rematch[side],
        opponent: rematch[otherSide(side)],
        ...(this.#state.declinedBy === otherSide(side) && { declined: true }),
      },
    };
  }

  #scoreNow(): Pair<number> {
    const { score } = this.#state;
    return this.winner === undefined ? score : withSide(score, this.winner, score[this.winner] + 1);
  }

  #rebuildGame(): void {
    const record = this.record;
    this.#game = record && replay(record);
  }

  #after(side: Side, action: Action): TableState {
    const state = this.#state;
    if (this.calledOffBy !== undefined) throw new RuleError("This game was called off.");
    if (action.type === "resign" && !this.#game) return { ...state, resigned: side };
    if (action.type === "place") {
      const problem = state.layouts[side]
        ? "Your fleet is already placed."
        : layoutProblem(state.rules, action.layout);
      if (problem) throw new RuleError(problem);
      return { ...state, layouts: withSide(state.layouts, side, action.layout) };
    }
    const game = this.#game;
    if (!game) throw new RuleError("The game starts when both fleets are placed.");
    switch (action.type) {
      case "fire":
        if (game.winner === undefined && game.turn !== side) throw new RuleError("It is not your turn.");
        game.fire(action.squares);
        return { ...state, moves: [...state.moves, action.squares.map(({ row, col }) => ({ row, col }))] };
      case "resign":
        game.resign(side);
        return { ...state, resigned: side };
      case "rematch":
        if (game.winner === undefined) throw new RuleError("This game isn't over yet.");
        return this.#afterRematchOffer(side);
      case "decline":
        return {
          ...state,
          rematch: undefined,
          declinedBy: state.rematch?.[otherSide(side)] ? side : undefined,
        };
    }
  }

  #afterRematchOffer(side: Side): TableState {
    const state = this.#state;
    const rematch = withSide(state.rematch ?? [false, false], side, true);
    if (rematch.includes(false)) return { ...state, rematch, declinedBy: undefined };
    const [first, second] = (this.hooks.reseat?.(this.record as GameRecord) ?? state.seats).map(
      ({ aided, ...seat }) => seat,
    );
    return {
      ...newTable(state.rules, state.seed, [first, second]),
      score: this.#scoreNow(),
      first: otherSide(state.first),
      columnsFrom: state.columnsFrom,
      letters: state.letters,
    };
  }
}

/** Which game of its session this is, from 1. */
export function roundOf({ score }: Pick<TableState, "score">): number {
  return score[0] + score[1] + 1;
}
