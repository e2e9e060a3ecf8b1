import { binned, type Section } from "@flotilla/report";
import { bar, count, percent, shorten, type Table } from "@flotilla/report/text";
import { max, min, range, sum } from "d3-array";
import type { BattleCost } from "../odds.ts";
import { type BySide, countOf, FILE_ORDER, inService } from "../ship.ts";
import { hasFixedTeam, type Matchup } from "../teams.ts";
import { MOST_ROWS, nameOf, sideInWords, sidesShown } from "./words.ts";

/** If the survivors table would have more rows than this, they are grouped into ranges. */
const MOST_SURVIVOR_ROWS = 20;
const MOST_SHIPS_PLOTTED = 2000;
const LONGEST_LABEL = 24;
/** A share below this would show as 0.00%, so it is left out to keep the list short. */
const UNSEEN = 5e-5;

/** For each side, the chance that it wins with each number of ships left. */
type SurvivorShares = BySide<Readonly<Record<number, number>>>;

function survivorTable(
  matchup: Pick<Matchup, "names">,
  shares: SurvivorShares,
  counts: readonly number[],
): Table {
  const [least = 1, most = 0] = [min(counts), max(counts)];
  const step = Math.ceil((most - least + 1) / MOST_SURVIVOR_ROWS);
  const ranges: { label: string; sums: number[] }[] = [];
  for (let from = least; from <= most; from += step) {
    const to = Math.min(most, from + step - 1);
    const sums = sidesShown(matchup).map((side) => sum(range(from, to + 1), (left) => shares[side][left]));
    ranges.push({ label: from === to ? `${from}` : `${from} to ${to}`, sums });
  }
  const tallest = Math.max(...ranges.flatMap(({ sums }) => sums));
  return {
    head: ["Ships left", ...sidesShown(matchup).flatMap((side) => [`${nameOf(matchup, side)} wins`, ""])],
    rows: ranges.map(({ label, sums }) => [
      label,
      ...sums.flatMap((sum) => [percent(sum), bar(sum / tallest, 12)]),
    ]),
  };
}

/** The section on each side's losses, or no section under a rule that doesn't count losses. */
export function lossSections(
  matchup: Matchup,
  { meanRounds, losses, costLost }: Partial<BattleCost>,
): Section[] {
  if (meanRounds === undefined || !losses || !costLost) return [];
  const costs = FILE_ORDER.flatMap((side) =>
    costLost[side] === null ? [] : `${costLost[side].toFixed(2)} for ${sideInWords(matchup, side)}`,
  );
  const rows = FILE_ORDER.flatMap((side) =>
    losses[side].slice(0, MOST_ROWS).map(({ name, mean }, line) => {
      const ships = hasFixedTeam(matchup, side)
        ? ` of ${count(countOf(inService(matchup.rosters[side])[line]))}`
        : "";
      return [name, nameOf(matchup, side), mean.toFixed(2) + ships];
    }),
  );
  return [
    {
      heading: "Losses",
      text: `A battle lasts ${meanRounds.toFixed(2)} rounds on average.${costs.length > 0 ? ` The mean cost lost is ${costs.join(", and ")}.` : ""}`,
      table: { head: ["Ship", "Side", "Mean lost"], rows },
    },
  ];
}

export function survivorSection(matchup: Pick<Matchup, "names">, shares: SurvivorShares): Section {
  const seen = sidesShown(matchup).map((side) => ({
    name: nameOf(matchup, side),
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
      matchup,
      shares,
      seen.flatMap(({ points }) => points.map(([left]) => left)),
    ),
  };
}

export function strengthSection({ rosters, names }: Omit<Matchup, "ships">): Section {
  const stride = Math.ceil(Math.max(rosters.rebel.length, rosters.imperial.length) / MOST_SHIPS_PLOTTED);
  const series = sidesShown({ names }).map((side) => {
    const ships = inService(rosters[side]).filter((_, index) => index % stride === 0);
    return {
      name: nameOf({ names }, side),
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
