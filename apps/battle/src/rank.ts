import { bar, count, formatTable, percent, type Table } from "@flotilla/command";
import { type Ranking, rankShips, SIDES } from "@flotilla/fleet";
import { exactly } from "./odds.ts";
import { fleetReport } from "./report.ts";
import { deliver, type ResultOptions } from "./results.ts";
import type { LoadedRosters } from "./rosters.ts";
import { describeTeams, SIDE_NAMES } from "./wording.ts";

/** A terminal or a page shows this many of a side's ships or types. CSV and JSON have them all. */
const MOST_ROWS = 500;

const points = (gain: number): string => `${gain < 0 ? "-" : "+"}${Math.abs(100 * gain).toFixed(2)}`;

function shipTable({ ships }: Ranking): Table {
  const [best, worst] = [ships[0].winChance, ships[ships.length - 1].winChance];
  return {
    head: ["Ship", "Atk", "Def", "Chance", "Gain", ""],
    best: 0,
    rows: ships
      .slice(0, MOST_ROWS)
      .map(({ name, attack, defense, winChance, gain }) => [
        name,
        count(attack),
        count(defense),
        percent(winChance),
        points(gain),
        bar((winChance - worst) / (best - worst || 1), 6),
      ]),
  };
}

function typeTable({ types }: Ranking): Table {
  return {
    head: ["Type", "Ships", "Mean chance", "Gain"],
    best: 0,
    rows: types
      .slice(0, MOST_ROWS)
      .map(({ type, ships, winChance, gain }) => [type, count(ships), percent(winChance), points(gain)]),
  };
}

function caption({ baseline, ships }: Ranking): string {
  const cut = ships.length > MOST_ROWS ? ` The best ${MOST_ROWS} are shown; --csv has all.` : "";
  return `Baseline: ${percent(baseline)} with a random team. Gain is in points over that.${cut}`;
}

export async function runRank(
  loaded: LoadedRosters,
  options: ResultOptions & { readonly ships: number },
): Promise<void> {
  const { rosters } = loaded;
  const { ships } = options;
  const rankings = exactly((onProgress) => rankShips(rosters, ships, { onProgress }));
  const teams = describeTeams({ rosters, ships });
  const sections = SIDES.flatMap((side) => [
    {
      heading: `${SIDE_NAMES[side]} ships: the win chance when each leads`,
      text: caption(rankings[side]),
      table: shipTable(rankings[side]),
    },
    { heading: `${SIDE_NAMES[side]} ships by type`, text: "", table: typeTable(rankings[side]) },
  ]);

  await deliver(
    {
      json: () => ({ ships, ...rankings }),
      text: () =>
        [
          `Exact ranks, ${teams}`,
          ...sections.map(({ heading, text, table }) =>
            [heading, text, formatTable(table)].filter(Boolean).join("\n"),
          ),
        ].join("\n\n"),
      csv: () => [
        ["side", "name", "type", "attack", "defense", "win_chance", "gain"],
        ...SIDES.flatMap((side) =>
          rankings[side].ships.map((ship) => [
            side,
            ship.name,
            ship.type,
            ship.attack,
            ship.defense,
            ship.winChance,
            ship.gain,
          ]),
        ),
      ],
      report: () =>
        fleetReport(loaded, {
          title: "What each ship is worth",
          conclusion: SIDES.map((side) => {
            const [{ name, winChance }] = rankings[side].ships;
            return `The best ${SIDE_NAMES[side]} ship to lead with is ${name}, which wins ${percent(winChance)} of battles.`;
          }).join(" "),
          settings: { Teams: teams },
          sections,
          bySize: ships,
        }),
    },
    options,
  );
}
