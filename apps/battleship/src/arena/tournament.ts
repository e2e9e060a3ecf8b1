import {
  type Played,
  runTournament,
  type TournamentPlan,
  type TournamentResult,
  type TournamentTally,
  tournamentPlan,
} from "@flotilla/arena";
import { crossTable, tournamentReport } from "@flotilla/arena/report";
import { UsageError } from "@flotilla/command";
import { checkFleetFits } from "@flotilla/session";
import { type ContestOptions, holdContest, setUp } from "./contest.ts";
import { checkRecordable } from "./records.ts";
import { showContest } from "./show.ts";
import type { CsvLayout } from "./streams.ts";

interface TournamentOptions extends ContestOptions {
  readonly games?: number;
  readonly matches?: number;
  readonly gauntlet?: string;
}

function show(
  { result, hasFinishedGame }: Played<TournamentResult, TournamentTally>,
  options: ContestOptions,
): Promise<void> {
  const report = tournamentReport(result);
  return showContest(
    {
      json: result,
      hasResult: hasFinishedGame,
      report,
      tables: hasFinishedGame ? [report.table, crossTable(result)] : [],
      page: async (whole) => (await import("@flotilla/arena/pages")).tournamentPage(whole, result),
    },
    options,
  );
}

function csvLayout(names: readonly string[]): CsvLayout<TournamentTally> {
  return {
    head: ["game", "strategy", "opponent", "first", "won", "shots", "fault"],
    rowsOf: ({ rows = [] }) =>
      rows.flatMap(({ game, pairing, first, winner, shots, faults }) =>
        [0, 1].map((side) => [
          game,
          names[pairing[side]],
          names[pairing[1 - side]],
          Number(first === side),
          Number(winner === side),
          shots[side],
          faults[side],
        ]),
      ),
  };
}

export async function holdTournament(options: TournamentOptions): Promise<void> {
  const setup = await setUp(options, "hunt-target,parity,density,expert", 2);
  const names = setup.plan.entrants.map(({ name }) => name);
  const gauntlet = options.gauntlet === undefined ? undefined : names.indexOf(options.gauntlet);
  if (gauntlet === -1) throw new UsageError(`--gauntlet takes one of those playing: ${names.join(", ")}.`);
  const plan = tournamentPlan(setup.plan, { ...options, gauntlet, rows: options.csv ? true : undefined });
  checkFleetFits(plan.rules);
  checkRecordable(plan.record, plan.games * plan.matches);
  await holdContest<TournamentPlan, TournamentResult, TournamentTally>({ ...setup, plan }, options, {
    isDuel: true,
    csv: csvLayout(names),
    run: runTournament,
    show: (played) => show(played, options),
  });
}
