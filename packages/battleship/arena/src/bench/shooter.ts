import {
  cellOf,
  type GameRecord,
  type Layout,
  Ocean,
  playSolo,
  type SeatRecord,
  soloView,
  squareOf,
} from "@flotilla/engine";
import type { Pause } from "../contest.ts";
import { type Entrant, seatOf } from "../entrants/entrant.ts";
import { type Fault, type FaultKind, isFault, logFault } from "../entrants/fault.ts";
import type { Recorder } from "../recorder.ts";
import type { BenchPlan } from "./contest.ts";
import type { Deal } from "./deal.ts";
import { hideFleet } from "./hiding.ts";
import type { BenchTally, ShooterTally } from "./tally.ts";

function asFaultOrRethrow(error: unknown): Fault {
  if (isFault(error)) return error;
  throw error;
}

/**
 * Builds the record of a solo game. If the winning shot cut a salvo short, the salvo is padded to its legal
 * size with untried squares.
 */
function recordOf(ocean: Ocean, seed: string, seat: SeatRecord, fault?: Fault): GameRecord {
  const { rules, layout, shots } = ocean;
  const size = rules.salvoSize ?? 1;
  const squares = shots.map(({ row, col }) => ({ row, col }));
  for (let cell = 0; squares.length % size !== 0 && cell < rules.rows * rules.cols; cell++)
    if (!ocean.isTried(squareOf(rules, cell))) squares.push(squareOf(rules, cell));
  return {
    rules,
    seed,
    seats: [seat, { name: "Target" }],
    score: [0, 0],
    first: 0,
    solo: true,
    layouts: [layout, layout],
    moves: Array.from({ length: Math.ceil(squares.length / size) }, (_, move) =>
      squares.slice(move * size, (move + 1) * size),
    ),
    ...fault?.asForfeitBy(0),
  };
}

/** Plays one entrant's games in a block, and adds them to the tally. */
export class Shooter {
  /** For each game of the block so far, the number of shots taken or the kind of fault. */
  readonly results: (number | FaultKind)[] = [];
  readonly #own: ShooterTally;

  constructor(
    readonly plan: BenchPlan,
    readonly index: number,
    readonly entrant: Entrant,
    tally: BenchTally,
    readonly recorder: Recorder,
    /** The hider starts a separate match against each shooter, since it may learn from the shots. */
    readonly hider?: Entrant,
  ) {
    this.#own = tally.shooters[index];
  }

  async play(deals: readonly Deal[], pause: Pause): Promise<void> {
    const { entrant, plan, recorder, hider } = this;
    const { rules } = plan;
    let cpuBefore = entrant.cpuMs();
    let moves = 0;
    const keepsRecords = plan.record || plan.keepsGames || plan.keepsLogs;
    for (const deal of deals) {
      const { game, shooterSeed } = deal;
      if (this.results.length % plan.matchLength === 0) {
        entrant.startMatch();
        hider?.startMatch();
      }
      const hidden = hider && (await hideFleet(hider, rules, deal));
      const seat = keepsRecords && seatOf(plan.entrants[this.index], entrant);
      const ocean = new Ocean(rules, (hidden ?? deal).layout as Layout);
      const started = performance.now();
      const player = entrant.startGame(rules, shooterSeed, `${game}`, plan.entrants[this.index].params);
      const waiting = playSolo(ocean, player);
      const fault = waiting && (await waiting.then(() => undefined, asFaultOrRethrow));
      if (fault) {
        logFault(this.#own.faults, fault, game);
        // The bot's process was killed, so its CPU time can no longer be read.
        [cpuBefore, moves] = [0, 0];
      } else {
        moves += ocean.shots.length;
        const learning = player.end?.(soloView(ocean), true);
        if (learning) await learning;
        this.#addFinished(ocean, game, performance.now() - started);
      }
      if (hidden) await hidden.reveal(ocean);
      this.results.push(fault?.kind ?? ocean.shots.length);
      if (seat) recorder.saveGame(game, () => recordOf(ocean, shooterSeed, seat, fault), fault !== undefined);
      if (plan.keepsLogs) await recorder.keepLog(this.index, entrant, `Game ${game}`, fault);
      if (pause.isDue()) await pause.take();
    }
    const milliseconds = entrant.cpuMs() - cpuBefore;
    if (Number.isNaN(milliseconds)) return;
    this.#own.cpu.milliseconds += milliseconds;
    this.#own.cpu.moves += moves;
  }

  #addFinished({ rules, shots }: Ocean, game: number, milliseconds: number): void {
    const own = this.#own;
    own.milliseconds += milliseconds;
    own.histogram[shots.length]++;
    for (let shot = 0; shot < shots.length; shot++) own.heat[cellOf(rules, shots[shot])]++;
    if (shots.length > (own.worst?.shots ?? 0)) own.worst = { game, shots: shots.length };
  }
}
