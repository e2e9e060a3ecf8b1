import { summariseTournament, TournamentContest } from "@flotilla/arena";
import { count, formatTable, note, percent, print, printable, printJson } from "@flotilla/command";
import { describeRules } from "@flotilla/engine";
import { checkFleetFits } from "../game/fleet-check.ts";
import { checkRecordable } from "./records.ts";
import { runContest } from "./run.ts";
import { type RunOptions, setUp } from "./setup.ts";
import { crossTable, faultLines, sequentialLines, standingsTable } from "./wording.ts";

const DEFAULT_MATCHES = 20;
const DEFAULT_MATCHES_WITH_MARGIN = 100_000;

export async function runTournament(
  options: RunOptions & { readonly games: number; readonly matches?: number },
): Promise<void> {
  const { margin, games } = options;
  const { plan, ...setup } = await setUp(options, "hunt-target,parity,density,expert", 2);
  checkFleetFits(plan.rules, note);
  const matches = options.matches ?? (margin === undefined ? DEFAULT_MATCHES : DEFAULT_MATCHES_WITH_MARGIN);
  checkRecordable(plan.record, games * matches);
  const contest = new TournamentContest({ ...plan, games, matches });

  await runContest({ ...setup, contest }, options, (tally, facts) => {
    const summary = summariseTournament(contest, tally);
    if (options.json) return printJson({ ...facts, matchLength: games, ...summary });
    print(
      `Rules: ${describeRules(plan.rules)}\nGames: ${count(tally.games)} in all, in matches of ${count(games)}\nSeed: ${printable(plan.seed)}`,
    );
    if (contest.hasFinishedGame(tally))
      for (const table of [standingsTable(summary), crossTable(summary)]) print(formatTable(table));
    const { standings, sequential } = summary;
    const lines = [
      ...sequentialLines(sequential, `${percent(margin ?? 0, 1)} from an even score`, standings),
      ...faultLines(standings),
    ];
    for (const line of lines) print(printable(line));
  });
}
