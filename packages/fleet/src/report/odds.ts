import type { Section } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { bar } from "@flotilla/report/text";
import type { Odds } from "../odds.ts";
import { ruleOf } from "../rules/index.ts";
import { SIDES } from "../ship.ts";
import { type Matchup, teamChoiceOf } from "../teams.ts";
import { lossSections, survivorSection } from "./sections.ts";
import {
  chanceInWords,
  chanceText,
  describeTeams,
  endingsShown,
  type FleetReport,
  marginColumns,
  methodOf,
  nameOf,
  sampledNote,
  settingsOf,
  sharesInWords,
  sideInWords,
  sidesShown,
  sizeLabel,
  theChance,
} from "./words.ts";

export type SizedOdds = Odds & Pick<Matchup, "ships">;
type Setup = Omit<Matchup, "ships">;

function sizeChart(setup: Setup, results: readonly SizedOdds[]): Section["charts"] {
  const drawn = SIDES.filter((side) => typeof teamChoiceOf(results[0], side) === "number");
  const series = endingsShown(setup, results)
    .filter((ending) => ending !== "stalemate" || results.some(({ stalemate }) => stalemate > 0))
    .map((ending) => ({
      name: nameOf(setup, ending),
      points: results.map(
        (each) => [teamChoiceOf(each, drawn[0]) as number, 100 * (each[ending] ?? 0)] as const,
      ),
    }));
  const xLabel = drawn.length > 1 ? "Ships a side" : `${nameOf(setup, drawn[0])} ships`;
  return [{ kind: "line", xLabel, yLabel: "Chance, %", series, fair: 50 }];
}

function oddsCsv(setup: Setup, results: readonly SizedOdds[]): CsvRow[] {
  const { endings, hasRounds } = ruleOf(setup);
  const margins = marginColumns(results);
  const ifRounds = (cells: CsvRow): CsvRow => (hasRounds ? cells : []);
  return [
    [
      ...["ships", ...endings, "rebel_mean_survivors", "imperial_mean_survivors"],
      ...ifRounds(["mean_rounds", "rebel_cost_lost", "imperial_cost_lost"]),
      ...margins.head,
    ],
    ...results.map((odds) => [
      sizeLabel({ ...setup, ships: odds.ships }),
      ...endings.map((ending) => odds[ending] ?? 0),
      ...SIDES.map((side) => odds.meanSurvivors[side]),
      ...ifRounds([odds.meanRounds ?? null, ...SIDES.map((side) => odds.costLost?.[side] ?? null)]),
      ...margins.cellsOf(odds),
    ]),
  ];
}

/** The report on the odds of one matchup, or of a range of team sizes. */
export function oddsReport(setup: Setup, results: readonly SizedOdds[]): FleetReport {
  const [first, last] = [results[0], results[results.length - 1]];
  const matchupOf = ({ ships }: SizedOdds): Matchup => ({ ...setup, ships });
  const teamsOf = (odds: SizedOdds): string => describeTeams(matchupOf(odds));
  const [isRange, endings] = [results.length > 1, endingsShown(setup, results)];
  const sides = sidesShown(setup);
  const hasBars = endings.length <= 3 && !setup.names;
  const table = {
    head: [
      "Ships",
      ...endings.map((ending) => nameOf(setup, ending)),
      "Mean ships left",
      ...(hasBars ? ["Rebel chance"] : []),
    ],
    key: `"Mean ships left" shows ${sides.map((side) => sideInWords(setup, side)).join(", then ")}. A side that doesn't win counts as having none left.`,
    rows: results.map((odds) => [
      String(sizeLabel(matchupOf(odds))),
      ...endings.map((ending) => chanceText(odds, ending, 4)),
      sides.map((side) => odds.meanSurvivors[side].toFixed(2)).join(" / "),
      ...(hasBars ? [bar(odds.rebel, 12)] : []),
    ]),
  };
  const conclusion = isRange
    ? `${theChance(setup)} goes from ${chanceInWords(first)} with ${teamsOf(first)} to ${chanceInWords(last)} with ${teamsOf(last)}.`
    : `${sharesInWords(setup, first, "win", "battles")}.`;
  return {
    title: `${methodOf(results)} odds`,
    conclusion: conclusion + sampledNote(results),
    settings: {
      ...settingsOf(matchupOf(last), results),
      Teams: isRange ? `up to ${teamsOf(last)}` : teamsOf(first),
    },
    sections: isRange
      ? [{ heading: "Who wins", charts: sizeChart(setup, results), table }]
      : [
          { heading: "Who wins", table },
          ...lossSections(matchupOf(first), first),
          survivorSection(setup, first.survivors),
        ],
    csv: () => oddsCsv(setup, results),
  };
}
