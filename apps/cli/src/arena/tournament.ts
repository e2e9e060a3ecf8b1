import { summariseTournament, TournamentContest } from "@flotilla/arena";
import {
  count,
  formatTable,
  interruptible,
  note,
  percent,
  print,
  printable,
  printJson,
  seedOrFresh,
  UsageError,
} from "@flotilla/command";
import { describeRules } from "@flotilla/engine";
import { rulesFrom } from "../commands/options.ts";
import { checkFleetFits } from "../game/local.ts";
import { entrantsFrom } from "./entrants.ts";
import { readCheckpoint } from "./progress-file.ts";
import { playContest, type RunOptions, writeRecords } from "./run.ts";
import { crossTable, faultLines, sequentialLines, standingsTable } from "./wording.ts";

const DEFAULT_MATCHES = 20;
const DEFAULT_MATCHES_WITH_MARGIN = 100_000;

export async function runTournament(
  options: RunOptions & { readonly games: number; readonly matches?: number },
): Promise<void> {
  const { margin, moveTime, record, games } = options;
  const rules = rulesFrom(options);
  const { entrants, commands } = entrantsFrom(options, "hunt-target,parity,density,expert");
  if (entrants.length < 2) throw new UsageError("A tournament needs at least two strategies.");
  if (margin !== undefined && entrants.length !== 2)
    throw new UsageError("--margin compares exactly two strategies.");
  checkFleetFits(rules, note);

  const resumed = await readCheckpoint(options.checkpoint);
  const seed = seedOrFresh(options.seed ?? resumed?.settings.seed);
  const matches = options.matches ?? (margin === undefined ? DEFAULT_MATCHES : DEFAULT_MATCHES_WITH_MARGIN);
  const contest = new TournamentContest({ rules, seed, entrants, moveTime, margin, record, games, matches });

  await interruptible(async (signal) => {
    const started = performance.now();
    const tally = await playContest({ contest, commands, resumed }, options, signal);
    const timing = { seconds: (performance.now() - started) / 1000, threads: options.threads };
    const summary = summariseTournament(contest, tally);
    if (options.json)
      printJson({
        seed,
        rules,
        games: tally.games,
        matchLength: games,
        interrupted: signal.aborted,
        ...summary,
        timing,
      });
    else {
      print(
        `Rules: ${describeRules(rules)}\nGames: ${count(tally.games)} in all, in matches of ${count(games)}\nSeed: ${printable(seed)}`,
      );
      for (const table of [standingsTable(summary), crossTable(summary)]) print(formatTable(table));
      const { standings, sequential } = summary;
      const lines = [
        ...sequentialLines(sequential, `${percent(margin ?? 0, 1)} from an even score`, standings),
        ...faultLines(standings),
      ];
      for (const line of lines) print(printable(line));
    }
    writeRecords(tally, record);
  });
}
