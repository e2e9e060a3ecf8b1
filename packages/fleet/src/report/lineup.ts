import { count, percent, plural } from "@flotilla/report/text";
import type { Lineup, LineupQuery } from "../analysis/lineup.ts";
import { lineupMatchup } from "../analysis/lineup.ts";
import { enemyOf } from "../ship.ts";
import { describeTeam, type FleetReport, SIDE_NAMES } from "./words.ts";

export function lineupReport(query: LineupQuery, { team, winChance, proved, cost }: Lineup): FleetReport {
  const { side, budget, seed } = query;
  const stats = ["attack", "defense", ...(cost === undefined ? [] : (["cost"] as const))] as const;
  const head = ["Place", "Ship", "Type", "Attack", "Defense", "Cost"].slice(0, 3 + stats.length);
  const spent =
    cost === undefined
      ? ""
      : ` It costs ${count(cost)}${budget === undefined ? "" : ` of ${count(budget)}`}.`;
  return {
    title: `${SIDE_NAMES[side]} team of ${plural(team.length, "ship")}`,
    conclusion: `Its exact chance to win is ${percent(winChance, 4)}.${spent}`,
    settings: { Teams: `against ${describeTeam(lineupMatchup(query), enemyOf(side))}`, Seed: seed },
    sections: [
      {
        heading: `The team, in order: ${proved ? "proved best" : "best found"}`,
        table: {
          head,
          rows: team.map((ship, place) => [
            `${place + 1}`,
            ship.name,
            ship.type,
            ...stats.map((stat) => count(ship[stat] ?? 0)),
          ]),
        },
      },
    ],
    csv: () => [
      ["place", "name", "type", ...stats],
      ...team.map((ship, place) => [
        place + 1,
        ship.name,
        ship.type,
        ...stats.map((stat) => ship[stat] ?? null),
      ]),
    ],
  };
}
