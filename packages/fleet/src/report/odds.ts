import type { Section } from "@flotilla/report";
import { bar, percent } from "@flotilla/report/text";
import type { Odds } from "../odds.ts";
import type { Rosters } from "../ship.ts";
import { SIDES } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { isGiven, teamSizes } from "../teams.ts";
import { survivorSection } from "./sections.ts";
import {
  chanceInWords,
  describeTeams,
  type FleetReport,
  SIDE_NAMES,
  sharesInWords,
  sizeLabel,
  WINNERS,
} from "./words.ts";

export type SizedOdds = Odds & Pick<Matchup, "ships">;

function sizeChart(rosters: Rosters, results: readonly SizedOdds[]): Section["charts"] {
  const drawn = SIDES.filter((side) => !isGiven({ rosters, ships: results[0].ships }, side));
  const series = WINNERS.filter(
    (winner) => winner !== "stalemate" || results.some((each) => each.stalemate > 0),
  ).map((winner) => ({
    name: SIDE_NAMES[winner],
    points: results.map(
      (each) => [teamSizes({ rosters, ships: each.ships })[drawn[0]], 100 * each[winner]] as const,
    ),
  }));
  const xLabel = drawn.length > 1 ? "Ships a side" : `${SIDE_NAMES[drawn[0]]} ships`;
  return [{ kind: "line", xLabel, yLabel: "Chance, %", series, fair: 50 }];
}

/** For one matchup, or for a range of sizes. */
export function oddsReport(rosters: Rosters, results: readonly SizedOdds[]): FleetReport {
  const [first, last] = [results[0], results[results.length - 1]];
  const teamsOf = ({ ships }: SizedOdds): string => describeTeams({ rosters, ships });
  const labelOf = ({ ships }: SizedOdds): string | number => sizeLabel({ rosters, ships });
  const isRange = results.length > 1;
  const table = {
    head: ["Ships", "Rebel", "Imperial", "Stalemate", "Mean ships left", "Rebel chance"],
    key: "Mean ships left are the Rebels', and then the Empire's. A loss or a stalemate counts as 0.",
    rows: results.map((odds) => [
      String(labelOf(odds)),
      ...WINNERS.map((winner) => percent(odds[winner], 4)),
      `${odds.meanSurvivors.rebel.toFixed(2)} / ${odds.meanSurvivors.imperial.toFixed(2)}`,
      bar(odds.rebel, 12),
    ]),
  };
  return {
    title: "Exact odds",
    conclusion: isRange
      ? `The Rebels' chance goes from ${chanceInWords(first)} with ${teamsOf(first)} to ${chanceInWords(last)} with ${teamsOf(last)}.`
      : `${sharesInWords(first, "win", "battles")}.`,
    settings: { Teams: isRange ? `up to ${teamsOf(last)}` : teamsOf(first) },
    sections: isRange
      ? [{ heading: "Who wins", charts: sizeChart(rosters, results), table }]
      : [{ heading: "Who wins", table }, survivorSection(first.survivors)],
    csv: () => [
      ["ships", ...WINNERS, "rebel_mean_survivors", "imperial_mean_survivors"],
      ...results.map((odds) => [
        labelOf(odds),
        ...WINNERS.map((winner) => odds[winner]),
        odds.meanSurvivors.rebel,
        odds.meanSurvivors.imperial,
      ]),
    ],
  };
}
