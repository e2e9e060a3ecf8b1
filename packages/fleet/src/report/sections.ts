import type { Section } from "@flotilla/report";
import { binned } from "@flotilla/report";
import { bar, percent, shorten, type Table } from "@flotilla/report/text";
import type { BySide, Rosters } from "../ship.ts";
import { inService, SIDES } from "../ship.ts";
import { SIDE_NAMES } from "./words.ts";

/** A longer distribution is pooled into ranges. */
const MOST_SURVIVOR_ROWS = 20;
const MOST_SHIPS_PLOTTED = 2000;
const LONGEST_LABEL = 24;
/** A share below this would show as 0.00%, and only stretch the list. */
const UNSEEN = 5e-5;

/** For each side, the chance that it wins with each number of ships left. */
type SurvivorShares = BySide<Readonly<Record<number, number>>>;

function survivorTable(shares: SurvivorShares, counts: readonly number[]): Table {
  const least = counts.reduce((low, left) => Math.min(low, left), Number.POSITIVE_INFINITY);
  const most = counts.reduce((high, left) => Math.max(high, left), 0);
  const step = Math.ceil((most - least + 1) / MOST_SURVIVOR_ROWS);
  const ranges: { label: string; sums: number[] }[] = [];
  for (let from = least; from <= most; from += step) {
    const to = Math.min(most, from + step - 1);
    const sums = SIDES.map((side) => {
      let sum = 0;
      for (let left = from; left <= to; left++) sum += shares[side][left] ?? 0;
      return sum;
    });
    ranges.push({ label: from === to ? `${from}` : `${from} to ${to}`, sums });
  }
  const tallest = Math.max(...ranges.flatMap(({ sums }) => sums));
  return {
    head: ["Ships left", ...SIDES.flatMap((side) => [`${SIDE_NAMES[side]} wins`, ""])],
    rows: ranges.map(({ label, sums }) => [
      label,
      ...sums.flatMap((sum) => [percent(sum), bar(sum / tallest, 12)]),
    ]),
  };
}

export function survivorSection(shares: SurvivorShares): Section {
  const seen = SIDES.map((side) => ({
    name: SIDE_NAMES[side],
    points: Object.entries(shares[side]).flatMap(([left, share]) =>
      share < UNSEEN ? [] : [[Number(left), 100 * share] as const],
    ),
  }));
  const { series, width } = binned(seen);
  return {
    heading: "Survivors",
    text: width > 1 ? `Each bar of the chart pools ${width} numbers of ships.` : undefined,
    charts: [{ kind: "bar", xLabel: "The winner's ships left", yLabel: "Battles, %", series }],
    table: survivorTable(
      shares,
      seen.flatMap(({ points }) => points.map(([left]) => left)),
    ),
  };
}

export function strengthSection(rosters: Rosters): Section {
  const stride = Math.ceil(Math.max(rosters.rebel.length, rosters.imperial.length) / MOST_SHIPS_PLOTTED);
  const series = SIDES.map((side) => {
    const ships = inService(rosters[side]).filter((_, index) => index % stride === 0);
    return {
      name: SIDE_NAMES[side],
      points: ships.map(({ attack, defense }) => [attack, defense] as const),
      labels: shorten(
        ships.map(({ name }) => name),
        LONGEST_LABEL,
      ),
    };
  });
  return {
    heading: "Attack against defense",
    text: `${stride > 1 ? `One ship in every ${stride} is shown` : "Each mark is one line of a roster"}, and named where there is room.`,
    charts: [{ kind: "scatter", xLabel: "Attack", yLabel: "Defense", series }],
  };
}
