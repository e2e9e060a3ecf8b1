import { inlineRunner } from "@flotilla/batch";
import { threadRunner } from "@flotilla/batch/threads";
import { interruptible, seedOrFresh, showProgress } from "@flotilla/command";
import { batchSimulator, runSample } from "@flotilla/fleet";
import { sampleReport } from "@flotilla/fleet/report";
import { deliver, type ResultOptions } from "./results.ts";
import type { LoadedRosters } from "./rosters.ts";
import { chooseMatchup, type TeamOptions } from "./teams.ts";

interface BatchOptions extends TeamOptions, ResultOptions {
  readonly runs?: number;
  /** The widest that an interval may be, from end to end. */
  readonly precision?: number;
  readonly threads: number;
}

/** Fights many battles and reports the win rates and their intervals. Ctrl-C reports those fought so far. */
export async function runBatch(loaded: LoadedRosters, options: BatchOptions): Promise<void> {
  const { runs, precision, threads } = options;
  const { asked, ...matchup } = await chooseMatchup(loaded.setup, options, process.stderr);
  const seed = seedOrFresh(options.seed);
  await interruptible(async (signal) => {
    const progress = showProgress("battles");
    const sample = await runSample(
      matchup,
      { seed, runs, precision },
      {
        threads,
        signal,
        onProgress: progress.update,
        openRunner: ({ isSmall }) =>
          threads === 1 || isSmall
            ? inlineRunner({ run: batchSimulator(matchup, seed) })
            : threadRunner(new URL("./battle-worker.js", import.meta.url), { matchup, seed }, threads),
      },
    ).finally(progress.stop);
    const report = sampleReport(matchup, sample, precision);
    await deliver(loaded, { json: sample, report, chosen: { "--ships": asked, "--seed": seed } }, options);
  });
}
