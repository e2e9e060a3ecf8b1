import { plural } from "@flotilla/command";
import { exactOdds, type Odds, type Rosters, SIDES, TooMuchWork } from "@flotilla/fleet";
import { binned } from "@flotilla/report/figures";
import type { Report, Section } from "@flotilla/report/html";
import type { LoadedRosters } from "./rosters.ts";
import { SIDE_NAMES, type SurvivorShares, WINNERS } from "./wording.ts";

/** Where a command has no odds by size of its own, the report works them out up to here. */
const MOST_SIZES_ADDED = 40;
const MOST_SHIPS_PLOTTED = 2000;
/** A bar for less than this share would be too short to see, and only stretch the axis. */
const UNSEEN = 1e-6;

interface Contents extends Report {
  /** The odds for each size from 1, or just how far they should go. */
  readonly bySize: readonly Odds[] | number;
  /** By default, those of the largest size. */
  readonly survivors?: SurvivorShares;
}

function oddsIfCheap(rosters: Rosters, largest: number): readonly Odds[] {
  try {
    return exactOdds(rosters, Math.min(largest, MOST_SIZES_ADDED));
  } catch (error) {
    if (error instanceof TooMuchWork) return [];
    throw error;
  }
}

function sizeSection(odds: readonly Odds[]): Section {
  const heading = "Win chance by team size";
  if (odds.length === 0)
    return { heading, text: "These rosters are too varied for exact odds at each size." };
  const series = WINNERS.filter((winner) => odds.some((each) => each[winner] > 0)).map((winner) => ({
    name: SIDE_NAMES[winner],
    points: odds.map((each, index) => [index + 1, 100 * each[winner]] as const),
  }));
  const charts = [{ kind: "line", xLabel: "Ships a side", yLabel: "Chance, %", series } as const];
  return { heading, text: "Exact, for teams drawn at random from these rosters.", charts };
}

function survivorSection(shares: SurvivorShares, teams: string): Section {
  const { series, width } = binned(
    SIDES.map((side) => ({
      name: SIDE_NAMES[side],
      points: Object.entries(shares[side]).flatMap(([left, share]) =>
        share < UNSEEN ? [] : [[Number(left), 100 * share] as const],
      ),
    })),
  );
  const charts = [{ kind: "bar", xLabel: "The winner's ships left", yLabel: "Battles, %", series } as const];
  return {
    heading: "Survivors",
    text: `How often each side wins with each number of ships left${width > 1 ? `, in ranges of ${width}` : ""}, ${teams}.`,
    charts,
  };
}

function strengthSection(rosters: Rosters): Section {
  const stride = Math.ceil(Math.max(rosters.rebel.length, rosters.imperial.length) / MOST_SHIPS_PLOTTED);
  const series = SIDES.map((side) => ({
    name: SIDE_NAMES[side],
    points: rosters[side]
      .filter((_, index) => index % stride === 0)
      .map(({ attack, defense }) => [attack, defense] as const),
  }));
  return {
    heading: "Attack against defense",
    text: stride > 1 ? `One ship in every ${stride} is shown.` : "Each mark is one ship of a roster.",
    charts: [{ kind: "scatter", xLabel: "Attack", yLabel: "Defense", series }],
  };
}

/** A command's own sections, followed by those that every fleet report has. */
export function fleetReport({ rosters, files }: LoadedRosters, contents: Contents): Report {
  const { settings, sections, bySize } = contents;
  const odds = typeof bySize === "number" ? oddsIfCheap(rosters, bySize) : bySize;
  const survivors = contents.survivors ?? odds.at(-1)?.survivors;
  const teams = contents.survivors ? "in these battles" : `at ${odds.length} a side`;
  const sources = SIDES.map((side) => [
    `${SIDE_NAMES[side]} roster`,
    `${files[side]} (${plural(rosters[side].length, "ship")})`,
  ]);
  return {
    ...contents,
    settings: { ...Object.fromEntries(sources), ...settings },
    sections: [
      ...sections,
      sizeSection(odds),
      ...(survivors ? [survivorSection(survivors, teams)] : []),
      strengthSection(rosters),
    ],
  };
}
