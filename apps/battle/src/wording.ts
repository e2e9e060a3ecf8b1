import { bar, percent, plural, type Table } from "@flotilla/command";
import { type BySide, type Matchup, SIDES, teamSizes, type Winner } from "@flotilla/fleet";

/** A longer distribution is pooled into ranges. */
const MOST_SURVIVOR_ROWS = 20;

export const SIDE_NAMES: Readonly<Record<Winner, string>> = {
  rebel: "Rebel",
  imperial: "Imperial",
  stalemate: "Stalemate",
};

export const WINNERS: readonly Winner[] = ["rebel", "imperial", "stalemate"];

/** For each side, the chance that it wins with each number of ships left. */
export type SurvivorShares = BySide<Readonly<Record<number, number>>>;

export function describeTeams(matchup: Matchup): string {
  const { rebel, imperial } = teamSizes(matchup);
  return matchup.ships === "in-order"
    ? `${plural(rebel, "Rebel ship")} against ${plural(imperial, "Imperial ship")}, in order`
    : `${plural(rebel, "random ship")} a side`;
}

export function survivorTable(shares: SurvivorShares): Table {
  const counts = SIDES.flatMap((side) =>
    Object.entries(shares[side])
      .filter(([, share]) => share >= 5e-5)
      .map(([left]) => Number(left)),
  );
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
