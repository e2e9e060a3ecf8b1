import { proportionInterval } from "@flotilla/batch";
import type { CsvRow } from "@flotilla/report/csv";
import { bar, count, INTERVAL_KEY, percent, percentRange, plural, type Table } from "@flotilla/report/text";
import type { Sample } from "../analysis/sample.ts";
import { widestInterval } from "../analysis/sample.ts";
import type { Winner } from "../ship.ts";
import { bySide, byWinner, SIDES } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { survivorSection } from "./sections.ts";
import { describeTeams, type FleetReport, SIDE_NAMES, sharesInWords, WINNERS } from "./words.ts";

function winTable(result: Sample): Table {
  const { wins, intervals, runs } = result;
  const decimals = Math.max(2, Math.ceil(-Math.log10(widestInterval(result))) - 1);
  return {
    head: ["Winner", "Battles", "Share", "95% interval", ""],
    best: WINNERS.findIndex((winner) => wins[winner] > runs / 2),
    key: INTERVAL_KEY,
    rows: WINNERS.map((winner) => {
      const share = wins[winner] / (runs || 1);
      return [
        SIDE_NAMES[winner],
        count(wins[winner]),
        percent(share, decimals),
        percentRange(intervals[winner], decimals),
        bar(share),
      ];
    }),
  };
}

export function sampleReport(matchup: Matchup, result: Sample, precision = 1): FleetReport {
  const { runs, wins, survivors, seed } = result;
  const shares = bySide((side) =>
    Object.fromEntries(Object.entries(survivors[side]).map(([left, won]) => [left, won / runs])),
  );
  const row = (winner: Winner, left: number | null, battles: number): CsvRow => {
    const { low, high } = proportionInterval(battles, runs);
    return [winner, left, battles, battles / (runs || 1), low, high];
  };
  const imprecision =
    widestInterval(result) > precision ? ["--runs ran out before --precision was reached."] : [];
  return {
    title: plural(runs, "battle"),
    conclusion: `${sharesInWords(
      byWinner((winner) => wins[winner] / (runs || 1)),
      "won",
      plural(runs, "battle"),
    )}. The Rebels' true chance is ${percentRange(result.intervals.rebel)}, with 95% confidence.`,
    warnings: result.interrupted ? [`Interrupted after ${plural(runs, "battle")}.`] : imprecision,
    settings: { Teams: describeTeams(matchup), Seed: seed },
    sections: [{ heading: "Who wins", table: winTable(result) }, survivorSection(shares)],
    csv: () => [
      ["winner", "survivors", "battles", "share", "low", "high"],
      ...WINNERS.map((winner) => row(winner, null, wins[winner])),
      ...SIDES.flatMap((side) =>
        Object.entries(survivors[side]).map(([left, won]) => row(side, Number(left), won)),
      ),
    ],
  };
}
