import { BUILT_INS, type Player, type StrategyName, startPlayer } from "@flotilla/ai";
import { drawLayout, Game, type Rules, type Shot, type Square, squareOf } from "@flotilla/engine";
import { Random, streamSeed } from "@flotilla/random";
import { entrantSeed } from "../entrants/entrant.ts";

const CALLER = 0;
const OPPONENT = 1;

export interface EpisodeSettings {
  readonly rules: Rules;
  readonly opponent?: StrategyName;
}

/** Callbacks for the answer to each of the caller's shots, and for each of the opponent's shots. */
export interface Observer {
  answered(shot: Shot): void;
  incoming(square: Square): void;
}

/** One game, in which the caller plays side 0 a square at a time. The caller's fleet is placed at random. */
export class Episode {
  readonly #game: Game;
  readonly #opponent: Player | undefined;
  readonly #isChosen: Uint8Array;
  #salvo: Square[] = [];

  constructor(
    { rules, opponent }: EpisodeSettings,
    seed: string,
    readonly observer: Observer,
  ) {
    const random = new Random(seed);
    const layout = drawLayout(rules, random);
    const player =
      opponent &&
      startPlayer(BUILT_INS[opponent], { rules, seed: entrantSeed(streamSeed(seed, "opponent")) });
    this.#opponent = player;
    this.#game = player
      ? new Game({ rules, layouts: [layout, player.place()], first: random.coin() ? CALLER : OPPONENT })
      : new Game({ rules, layouts: [layout, layout], first: CALLER, solo: true });
    this.#isChosen = new Uint8Array(rules.rows * rules.cols);
  }

  get result(): { won: boolean; shots: number } | undefined {
    const { winner } = this.#game;
    return winner === undefined
      ? undefined
      : { won: winner === CALLER, shots: this.#game.shotsBy(CALLER).length };
  }

  isOpen(cell: number): boolean {
    return this.#isChosen[cell] === 0;
  }

  /**
   * A salvo is answered once its last square is chosen. If the opponent is to start, it moves before the
   * caller's first shot.
   */
  choose(cell: number): void {
    const game = this.#game;
    this.#letOpponentMove();
    if (game.winner !== undefined) return;
    this.#isChosen[cell] = 1;
    if (this.#salvo.push(squareOf(game.rules, cell)) < game.shotsDue) return;
    for (const shot of game.fire(this.#salvo)) this.observer.answered(shot);
    this.#salvo = [];
    this.#letOpponentMove();
  }

  #letOpponentMove(): void {
    const game = this.#game;
    while (this.#opponent && game.turn === OPPONENT && game.winner === undefined) {
      const move: Square[] = [];
      while (move.length < game.shotsDue) move.push(this.#opponent.shoot(game.view(OPPONENT, [...move])));
      for (const shot of game.fire(move)) this.observer.incoming(shot);
    }
  }
}
