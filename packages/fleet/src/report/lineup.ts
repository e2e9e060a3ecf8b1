import { plural } from "@flotilla/report/text";
import { type Lineup, type LineupQuery, lineupMatchup } from "../analysis/lineup.ts";
import { marginOf } from "../chances.ts";
import { enemyOf } from "../ship.ts";
import { notationOf, statText } from "../stats.ts";
import { describeTeam, type FleetReport, nameOf, sampledNote, settingsOf, withMargin } from "./words.ts";

export function lineupReport(
  query: LineupQuery,
  { team, winChance, proved, cost, sampled }: Lineup,
): FleetReport {
  const matchup = lineupMatchup(query);
  const { side, budget, seed } = query;
  const stats = ["attack", "defense", ...(cost === undefined ? [] : (["cost"] as const))] as const;
  const head = ["Place", "Ship", "Type", "Attack", "Defense", "Cost"].slice(0, 3 + stats.length);
  const spent = cost === undefined ? "" : ` It costs ${cost}${budget === undefined ? "" : ` of ${budget}`}.`;
  const margin = marginOf({ rebel: winChance, imperial: winChance, stalemate: 0, sampled }, side);
  return {
    title: `${nameOf(matchup, side)} team of ${plural(team.length, "ship")}`,
    conclusion: `Its ${sampled ? "" : "exact "}chance to win is ${withMargin(winChance, margin, 4)}.${spent}${sampledNote([{ sampled }])}`,
    settings: {
      ...settingsOf(matchup, [{ sampled }]),
      Teams: `against ${describeTeam(matchup, enemyOf(side))}`,
      Seed: seed,
    },
    sections: [
      {
        heading: `The team, in order: ${proved ? "proved best" : "best found"}`,
        table: {
          head,
          rows: team.map((ship, place) => [
            `${place + 1}`,
            ship.name,
            ship.type,
            ...stats.map((stat) => statText(ship, stat)),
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
        ...stats.map((stat) => notationOf(ship, stat) ?? ship[stat] ?? null),
      ]),
    ],
  };
}
