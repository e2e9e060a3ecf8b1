import { addGroup, blocksOf, type Moments } from "@flotilla/batch";
import type { Pause } from "../contest.ts";
import type { Entrant } from "../entrants/entrant.ts";
import { Recorder } from "../recorder.ts";
import type { BenchTask } from "./contest.ts";
import { type Deal, dealerFor } from "./deal.ts";
import { Shooter } from "./shooter.ts";
import { type BenchTally, emptyBenchTally, forfeitScore, pairsOf } from "./tally.ts";

/** An entrant plays this many games between readings of its CPU time, which is slow to read. */
const GAMES_PER_STRETCH = 500;

/** Adds each match's games to `moments` as one group. A value of NaN marks a forfeit, and is left out. */
function addMatches(moments: Moments, values: readonly number[], matchLength: number): void {
  for (let start = 0; start < values.length; start += matchLength) {
    let sum = 0;
    let finished = 0;
    for (let game = start; game < Math.min(start + matchLength, values.length); game++) {
      if (Number.isNaN(values[game])) continue;
      sum += values[game];
      finished++;
    }
    addGroup(moments, sum, finished);
  }
}

function addResults({ bench, block }: BenchTask, shooters: readonly Shooter[], tally: BenchTally): void {
  const shots = shooters.map(({ results }) => results.map(Number));
  const scores = shots.map((own) =>
    own.map((fired) => (Number.isNaN(fired) ? forfeitScore(bench.rules) : fired)),
  );
  for (const [index, shooter] of tally.shooters.entries()) {
    addMatches(shooter.shots, shots[index], bench.matchLength);
    addMatches(shooter.scores, scores[index], bench.matchLength);
  }
  for (const [index, [first, second]] of pairsOf(shots.length).entries()) {
    const gaps = scores[first].map((own, game) => own - scores[second][game]);
    addMatches(tally.differences[index], gaps, bench.matchLength);
  }
  tally.games = block.size;
  if (!bench.rows) return;
  for (let game = 0; game < block.size; game++)
    tally.rows.push([block.start + game + 1, ...shooters.map(({ results }) => results[game])]);
}

export async function playBenchBlock(
  task: BenchTask,
  entrants: readonly Entrant[],
  pause: Pause,
  hider?: Entrant,
): Promise<BenchTally> {
  const { bench, block } = task;
  const tally = emptyBenchTally(bench);
  const recorder = new Recorder(bench, tally);
  const deal = dealerFor(task);
  const shooters = entrants.map(
    (entrant, index) => new Shooter(bench, index, entrant, tally, recorder, hider),
  );
  // A bot's process may be stopped between stretches, so a stretch must hold whole matches.
  const stretch = Math.ceil(GAMES_PER_STRETCH / bench.matchLength) * bench.matchLength;
  for (const { start, size } of blocksOf(block.size, stretch)) {
    const deals: Deal[] = [];
    while (deals.length < size) {
      deals.push(deal(block.start + start + deals.length + 1));
      if (pause.isDue()) await pause.take();
    }
    for (const shooter of shooters) await shooter.play(deals, pause);
  }
  addResults(task, shooters, tally);
  return tally;
}
