import {
  count,
  formatTable,
  percent,
  plural,
  print,
  printable,
  printJson,
  seedOrFresh,
  withProgress,
  writeResult,
} from "@flotilla/command";
import { findLineup, makeRoster, type Side } from "@flotilla/fleet";
import { type LoadedRosters, readRoster } from "./rosters.ts";
import { SIDE_NAMES } from "./wording.ts";

interface LineupOptions {
  readonly ships: number;
  readonly side: Side;
  readonly repeats?: boolean;
  readonly against?: string;
  readonly out?: string;
  readonly bom?: boolean;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function runLineup({ rosters }: LoadedRosters, options: LineupOptions): Promise<void> {
  const { ships, side, repeats = false } = options;
  const against = options.against === undefined ? undefined : await readRoster(options.against);
  const seed = seedOrFresh(options.seed);
  const { team, winChance, proved } = withProgress((onProgress) =>
    findLineup({ rosters, side, ships, repeats, against, seed, onProgress }),
  );

  if (options.json) printJson({ seed, side, ships, repeats, winChance, proved, team });
  else {
    const enemy = options.against === undefined ? "a random team" : printable(options.against);
    const rows = team.map(({ name, type, attack, defense }, place) => [
      `${place + 1}`,
      name,
      type,
      count(attack),
      count(defense),
    ]);
    print(
      `${SIDE_NAMES[side]} team of ${plural(ships, "ship")} against ${enemy}: ${proved ? "proved best" : "best found"}`,
    );
    print(formatTable({ head: ["Place", "Ship", "Type", "Attack", "Defense"], rows }));
    print(`Its exact chance to win is ${percent(winChance, 4)}.`);
  }
  if (options.out) writeResult(options.out, makeRoster(team, options));
}
