import { addGroup } from "@flotilla/batch";
import { cellOf, type Layout, Ocean, type Square, type View } from "@flotilla/engine";
import { Random, streamSeed } from "@flotilla/random";
import { Fault, type FaultKind, logFault } from "../bots/fault.ts";
import { botSeed, type Combatant, type Contender } from "../contender.ts";
import { seatOf } from "../contest.ts";
import { type BenchTally, type BenchTask, emptyBenchTally, pairsOf, type ShooterTally } from "./contest.ts";
import { drawInStyle } from "./layouts.ts";

/** Awaiting a built-in strategy's answers would cost more than they do, so this waits only if it must. */
function fireUntilSunk(shooter: Combatant, ocean: Ocean, view: View): Promise<Square> | undefined {
  while (ocean.shipsAfloat > 0) {
    const square = shooter.shoot(view);
    if (square instanceof Promise) return square;
    ocean.fire(square);
  }
  return undefined;
}

async function sinkFleet(shooter: Combatant, ocean: Ocean): Promise<Fault | undefined> {
  const view: View = { rules: ocean.rules, shots: ocean.shots, pending: [], incoming: [] };
  try {
    for (let late = fireUntilSunk(shooter, ocean, view); late; late = fireUntilSunk(shooter, ocean, view))
      ocean.fire(await late);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  shooter.end(view, true);
  return undefined;
}

function addFinished(tally: ShooterTally, { rules, shots }: Ocean, game: number): void {
  tally.histogram[shots.length]++;
  for (const shot of shots) tally.heat[cellOf(rules, shot)]++;
  if (shots.length > (tally.worst?.shots ?? 0)) tally.worst = { game, shots: shots.length };
}

/** Adds a match as one group. Each row has every entrant's shots or fault in one game. */
function addMatch(
  tally: BenchTally,
  pairs: readonly (readonly [number, number])[],
  results: readonly (readonly (number | FaultKind)[])[],
): void {
  const addAll = (moments: ShooterTally["shots"], values: readonly number[]): void =>
    addGroup(
      moments,
      values.reduce((sum, value) => sum + value, 0),
      values.length,
    );
  for (const [index, { shots }] of tally.shooters.entries()) {
    addAll(
      shots,
      results.map((row) => row[index]).filter((result) => typeof result === "number"),
    );
  }
  for (const [index, [first, second]] of pairs.entries()) {
    const gaps = results.map((row) => Number(row[first]) - Number(row[second]));
    addAll(tally.differences[index], gaps.filter(Number.isFinite));
  }
}

export async function playBenchBlock(
  { bench, block }: BenchTask,
  contenders: readonly Contender[],
  betweenGames: () => Promise<void>,
): Promise<BenchTally> {
  const { rules, seed, layouts, matchLength, entrants } = bench;
  const tally = emptyBenchTally(bench);
  const pairs = pairsOf(entrants.length);

  const layoutOf = (game: number): Layout => {
    if (typeof layouts !== "string") return layouts[(game - 1 - block.start) % layouts.length];
    const { layout, uniform } = drawInStyle(rules, layouts, new Random(seed, "layout", game));
    tally.crowded += Number(!uniform);
    return layout;
  };
  const play = async (
    index: number,
    game: number,
    layout: Layout,
    ownSeed: string,
  ): Promise<number | FaultKind> => {
    const [contender, own] = [contenders[index], tally.shooters[index]];
    const { memory } = contender;
    const ocean = new Ocean(rules, layout);
    const started = performance.now();
    const fault = await sinkFleet(contender.startGame(rules, ownSeed), ocean);
    if (fault) logFault(own.faults, fault, game);
    else {
      own.milliseconds += performance.now() - started;
      addFinished(own, ocean, game);
    }
    if (game === bench.record) {
      const seats = [seatOf(entrants[index], memory), { name: "Target" }] as const;
      const moves = ocean.shots.map(({ row, col }) => [{ row, col }]);
      tally.records.push({
        rules,
        seed: ownSeed,
        seats,
        score: [0, 0],
        first: 0,
        solo: true,
        layouts: [layout, layout],
        moves,
      });
    }
    return fault?.kind ?? ocean.shots.length;
  };

  while (tally.games < block.size) {
    for (const contender of contenders) contender.startMatch();
    const results: (number | FaultKind)[][] = [];
    while (results.length < matchLength && tally.games < block.size) {
      const game = block.start + ++tally.games;
      const [layout, ownSeed] = [layoutOf(game), botSeed(streamSeed(seed, "shooter", game))];
      const row: (number | FaultKind)[] = [];
      for (const index of contenders.keys()) row.push(await play(index, game, layout, ownSeed));
      results.push(row);
      await betweenGames();
      if (bench.rows) tally.rows.push([game, ...row]);
    }
    addMatch(tally, pairs, results);
  }
  return tally;
}
