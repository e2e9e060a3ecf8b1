import { LEVELS } from "@flotilla/ai";
import { runTournament, type TournamentResult, type TournamentTally, tournamentPlan } from "@flotilla/arena";
import { count, formatTable, note, percent, print, printable, printJson } from "@flotilla/command";
import { describeRules } from "@flotilla/engine";
import { checkFleetFits } from "@flotilla/play";
import { crossTable, faultLines, sequentialLines, standingsTable } from "@flotilla/report/arena";
import { type ContestOptions, holdContest, setUp } from "./contest.ts";
import { checkRecordable } from "./records.ts";

function show(result: TournamentResult, hasFinishedGame: boolean): void {
  const { rules, games, matchLength, seed, standings, sequential } = result;
  print(
    `Rules: ${describeRules(rules)}\nGames: ${count(games)} in all, in matches of ${count(matchLength)}\nSeed: ${printable(seed)}`,
  );
  if (hasFinishedGame)
    for (const table of [standingsTable(result), crossTable(result)]) print(formatTable(table));
  const lines = [
    ...sequentialLines(sequential, `${percent(sequential?.margin ?? 0, 1)} from an even score`, standings),
    ...faultLines(standings),
  ];
  for (const line of lines) print(printable(line));
}

export async function holdTournament(
  options: ContestOptions & { readonly games?: number; readonly matches?: number },
): Promise<void> {
  const setup = await setUp(options, LEVELS.map(({ strategy }) => strategy).join(), 2);
  const plan = tournamentPlan(setup.plan, options);
  checkFleetFits(plan.rules, note);
  checkRecordable(plan.record, plan.games * plan.matches);
  await holdContest<TournamentResult, TournamentTally>({ ...setup, plan }, options, {
    run: (venue) => runTournament(plan, venue),
    show: ({ result, hasFinishedGame }) => (options.json ? printJson(result) : show(result, hasFinishedGame)),
  });
}
