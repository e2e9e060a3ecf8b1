import { cellOf, type GameRecord, Ocean, type Square, type View } from "@flotilla/engine";
import { Fault, type FaultKind, logFault } from "../bots/fault.ts";
import type { Combatant, Contender } from "../contender.ts";
import { type Pause, seatOf } from "../contest.ts";
import type { BenchPlan } from "./contest.ts";
import type { Deal } from "./deal.ts";
import type { BenchTally, ShooterTally } from "./tally.ts";

/** Awaiting a built-in strategy's answers would cost more than they do, so this waits only if it must. */
function sinkFleet(player: Combatant, ocean: Ocean, view: View): Promise<Fault | undefined> | undefined {
  while (ocean.shipsAfloat > 0) {
    const square = player.shoot(view);
    if (square instanceof Promise) return sinkFleetSlowly(player, ocean, view, square);
    ocean.fire(square);
  }
  return undefined;
}

async function sinkFleetSlowly(
  player: Combatant,
  ocean: Ocean,
  view: View,
  firstShot: Promise<Square>,
): Promise<Fault | undefined> {
  try {
    ocean.fire(await firstShot);
    while (ocean.shipsAfloat > 0) ocean.fire(await player.shoot(view));
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** One entrant's part in a block. */
export class Shooter {
  /** Its shots or fault in each game of the block so far. */
  readonly results: (number | FaultKind)[] = [];
  readonly #own: ShooterTally;

  constructor(
    readonly plan: BenchPlan,
    readonly index: number,
    readonly contender: Contender,
    readonly tally: BenchTally,
  ) {
    this.#own = tally.shooters[index];
  }

  async play(deals: readonly Deal[], pause: Pause): Promise<void> {
    const { contender, plan } = this;
    const { rules } = plan;
    let cpuBefore = contender.cpuMs();
    let moves = 0;
    for (const deal of deals) {
      if (this.results.length % plan.matchLength === 0) contender.startMatch();
      const { memory } = contender;
      const ocean = new Ocean(rules, deal.layout);
      const view: View = { rules, shots: ocean.shots, pending: [], incoming: [] };
      const started = performance.now();
      const player = contender.startGame(rules, deal.shooterSeed);
      const waiting = sinkFleet(player, ocean, view);
      const fault = waiting && (await waiting);
      if (fault) {
        logFault(this.#own.faults, fault, deal.game);
        // The bot's count of CPU time has ended with its process.
        [cpuBefore, moves] = [0, 0];
      } else {
        moves += ocean.shots.length;
        player.end(view, true);
        this.#addFinished(ocean, deal.game, performance.now() - started);
      }
      this.results.push(fault?.kind ?? ocean.shots.length);
      if (plan.record?.includes(deal.game))
        this.tally.records.push({
          game: deal.game,
          record: this.#recordOf(ocean, deal.shooterSeed, memory, fault),
        });
      if (pause.isDue()) await pause.take();
    }
    const milliseconds = contender.cpuMs() - cpuBefore;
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

  #recordOf({ rules, layout, shots }: Ocean, seed: string, memory: unknown, fault?: Fault): GameRecord {
    return {
      rules,
      seed,
      seats: [seatOf(this.plan.entrants[this.index], memory), { name: "Target" }],
      score: [0, 0],
      first: 0,
      solo: true,
      layouts: [layout, layout],
      moves: shots.map(({ row, col }) => [{ row, col }]),
      ...fault?.asForfeitBy(0),
    };
  }
}
