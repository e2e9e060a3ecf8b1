import type { Report } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { count, percent, plural } from "@flotilla/report/text";
import type { Chances } from "../chances.ts";
import type { Ship, Side, Winner } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { drawOf, isGiven, teamSizes } from "../teams.ts";

export interface FleetReport extends Report {
  csv(): CsvRow[];
}

export const SIDE_NAMES: Readonly<Record<Winner, string>> = {
  rebel: "Rebel",
  imperial: "Imperial",
  stalemate: "Stalemate",
};
export const WINNERS: readonly Winner[] = ["rebel", "imperial", "stalemate"];
/** As the command takes its files. */
export const FILE_ORDER: readonly Side[] = ["imperial", "rebel"];
/** A terminal or a page shows this many rows of a list. CSV and JSON have them all. */
export const MOST_ROWS = 500;

export function cutNote(rows: number): string {
  return rows > MOST_ROWS ? ` The first ${MOST_ROWS} of ${count(rows)} are shown; the CSV has all.` : "";
}

/** A difference of chances, in percentage points. */
export function points(shift: number): string {
  const size = Math.abs(100 * shift).toFixed(2);
  return `${shift < 0 && Number(size) > 0 ? "-" : "+"}${size}`;
}

export function describeTeam(matchup: Matchup, side: Side): string {
  const size = teamSizes(matchup)[side];
  return isGiven(matchup, side)
    ? `${plural(size, `${SIDE_NAMES[side]} ship`)} in order`
    : plural(size, `random ${SIDE_NAMES[side]} ship`);
}

export function describeTeams(matchup: Matchup): string {
  const [imperial, rebel] = FILE_ORDER.map((side) => drawOf(matchup, side));
  if (imperial === rebel && rebel !== "in-order") return `${plural(rebel, "random ship")} a side`;
  return FILE_ORDER.map((side) => describeTeam(matchup, side)).join(" against ");
}

/** As `--ships` takes it: 10, or 3v5. */
export function sizeLabel(matchup: Matchup): string | number {
  const sizes = teamSizes(matchup);
  return typeof matchup.ships === "object" ? `${sizes.imperial}v${sizes.rebel}` : matchup.ships;
}

export function hasAny(roster: readonly Ship[], stat: "count" | "cost"): boolean {
  return roster.some((ship) => ship[stat] !== undefined);
}

/** Who wins how often, as a sentence without its full stop. `verb` is "win" or "won". */
export function sharesInWords(
  { rebel, imperial, stalemate }: Chances,
  verb: string,
  battles: string,
): string {
  const wins = `The Rebels ${verb} ${percent(rebel)} of ${battles}, and the Empire ${percent(imperial)}`;
  return stalemate > 0 ? `${wins}. The other ${percent(stalemate)} end in a stalemate` : wins;
}

/** The Rebels' chance, with that of a stalemate if there can be one. */
export function chanceInWords({ rebel, stalemate }: Chances): string {
  return percent(rebel) + (stalemate > 0 ? ` (stalemate ${percent(stalemate)})` : "");
}
