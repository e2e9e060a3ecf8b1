import { type Interval, proportionInterval } from "@flotilla/batch";
import type { CsvRow } from "@flotilla/report/csv";
import { bar, count, INTERVAL_KEY, percent, percentRange, plural, type Table } from "@flotilla/report/text";
import { type Sample, widestInterval } from "../analysis/sample.ts";
import { byEnding } from "../chances.ts";
import { ruleOf } from "../rules/index.ts";
import { bySide, type Ending, SIDES } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { lossSections, survivorSection } from "./sections.ts";
import { endingsShown, type FleetReport, nameOf, settingsOf, sharesInWords, theChance } from "./words.ts";

function winTable(matchup: Matchup, result: Sample): Table {
  const endings = endingsShown(matchup, [result.wins]);
  const { wins, intervals, runs } = result;
  const decimals = Math.max(2, Math.ceil(-Math.log10(widestInterval(result))) - 1);
  return {
    head: ["Winner", "Battles", "Share", "95% interval", ""],
    best: endings.findIndex((ending) => (wins[ending] ?? 0) > runs / 2),
    key: INTERVAL_KEY,
    rows: endings.map((ending) => {
      const { [ending]: battles = 0 } = wins;
      const share = battles / (runs || 1);
      return [
        nameOf(matchup, ending),
        count(battles),
        percent(share, decimals),
        percentRange(intervals[ending] as Interval, decimals),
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
  const row = (winner: Ending, left: number | null, battles: number): CsvRow => {
    const { low, high } = proportionInterval(battles, runs);
    return [winner, left, battles, battles / (runs || 1), low, high];
  };
  const { endings } = ruleOf(matchup);
  const imprecision =
    widestInterval(result) > precision ? ["--runs ran out before --precision was reached."] : [];
  return {
    title: plural(runs, "battle"),
    conclusion: `${sharesInWords(
      matchup,
      byEnding(endings, (ending) => (wins[ending] ?? 0) / (runs || 1)),
      "won",
      plural(runs, "battle"),
    )}. ${theChance(matchup).replace("chance", "true chance")} is ${percentRange(result.intervals.rebel)}, with 95% confidence.`,
    warnings: result.interrupted ? [`Interrupted after ${plural(runs, "battle")}.`] : imprecision,
    settings: { ...settingsOf(matchup, []), Seed: seed },
    sections: [
      { heading: "Who wins", table: winTable(matchup, result) },
      ...lossSections(matchup, result),
      survivorSection(matchup, shares),
    ],
    csv: () => [
      ["winner", "survivors", "battles", "share", "low", "high"],
      ...endings.map((ending) => row(ending, null, wins[ending] ?? 0)),
      ...SIDES.flatMap((side) =>
        Object.entries(survivors[side]).map(([left, won]) => row(side, Number(left), won)),
      ),
    ],
  };
}
