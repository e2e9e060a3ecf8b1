import type { Report } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { count, percent, plural } from "@flotilla/report/text";
import { type Chances, marginOf } from "../chances.ts";
import { ruleOf } from "../rules/index.ts";
import { type Ending, FILE_ORDER, type Ship, SIDES, type Side } from "../ship.ts";
import { type Matchup, type RuleName, teamChoiceOf, teamSizes } from "../teams.ts";

export interface FleetReport extends Report {
  csv(): CsvRow[];
}

type Named = Pick<Matchup, "names">;

const ENDING_NAMES: Readonly<Record<Ending, string>> = {
  rebel: "Rebel",
  imperial: "Imperial",
  stalemate: "Stalemate",
  draw: "Draw",
  undecided: "Undecided",
};

/** A side's name or an ending's, as it stands in a heading or before a noun: "Rebel", "Nomads", "Draw". */
export function nameOf({ names }: Named, ending: Ending): string {
  return names?.[ending as Side] ?? ENDING_NAMES[ending];
}

/** A side's name with its article, as it stands before a noun: "the Rebel", or "The Hive" if it has its own. */
export function theSide(matchup: Named, side: Side, article: "the" | "The" = "the"): string {
  const name = nameOf(matchup, side);
  return /^the\s/i.test(name) ? name : `${article} ${name}`;
}

/** "the Rebels", "the Empire", or a side's own name. */
export function sideInWords({ names }: Named, side: Side): string {
  return names?.[side] ?? (side === "rebel" ? "the Rebels" : "the Empire");
}

/** A phrase such as "The Rebels' chance". Reports always quote the chance of the second file's side. */
export function theChance({ names }: Named): string {
  return names?.rebel ? `The chance for ${names.rebel}` : "The Rebels' chance";
}

/** The order in which reports list the sides. Sides with custom names are in their files' order. */
export function sidesShown({ names }: Named): readonly Side[] {
  return names ? FILE_ORDER : SIDES;
}

/** The endings that a table should list, in order. */
export function endingsShown(matchup: Omit<Matchup, "ships">, results: readonly Chances[]): Ending[] {
  const { endings, hasRounds } = ruleOf(matchup);
  const others = endings.filter((ending) => !SIDES.includes(ending as Side));
  const happens = (ending: Ending): boolean => ending === "draw" || results.some((result) => result[ending]);
  return [...sidesShown(matchup), ...(hasRounds ? others.filter(happens) : others)];
}

/** A terminal or a page shows this many rows of a list. CSV and JSON have them all. */
export const MOST_ROWS = 500;

export function cutNote(rows: number): string {
  return rows > MOST_ROWS ? ` The first ${MOST_ROWS} of ${count(rows)} are shown; the CSV has all.` : "";
}

/** Formats a difference between two chances as signed percentage points. */
export function points(shift: number): string {
  const size = Math.abs(100 * shift).toFixed(2);
  return `${shift < 0 && Number(size) > 0 ? "-" : "+"}${size}`;
}

export function describeTeam(matchup: Matchup, side: Side): string {
  const [size, name, draw] = [teamSizes(matchup)[side], nameOf(matchup, side), teamChoiceOf(matchup, side)];
  if (draw === "budget") return `${matchup.budget} points of random ${name} ships`;
  return draw === "in-order"
    ? `${plural(size, `${name} ship`)} in order`
    : plural(size, `random ${name} ship`);
}

export function describeTeams(matchup: Matchup): string {
  const [imperial, rebel] = FILE_ORDER.map((side) => teamChoiceOf(matchup, side));
  if (imperial === rebel && typeof rebel === "number" && !matchup.names)
    return `${plural(rebel, "random ship")} a side`;
  return FILE_ORDER.map((side) => describeTeam(matchup, side)).join(" against ");
}

export function describeRule(name: RuleName, rounds: number | undefined): string {
  return rounds === undefined ? name : `${name}, for at most ${plural(rounds, "round")}`;
}

/** The settings that a page lists: the teams, the rule, and how any figures were sampled. */
export function settingsOf(
  matchup: Matchup,
  results: readonly Pick<Chances, "sampled">[],
): Report["settings"] {
  const sampled = results.find((result) => result.sampled)?.sampled;
  return {
    Teams: describeTeams(matchup),
    Rule: describeRule(ruleOf(matchup).name, matchup.rounds),
    ...(sampled && {
      Sampled: `about ${count(sampled.runs)} battles for each figure with a ±, from the seed ${sampled.seed}`,
    }),
  };
}

/** "Exact" or "Sampled", for a title. */
export function methodOf(results: readonly Pick<Chances, "sampled">[]): string {
  return results.some(({ sampled }) => sampled) ? "Sampled" : "Exact";
}

export const SAMPLED_KEY =
  "No exact method could answer in time, so figures with a ± are sampled. Each ± is a 95% interval, in percentage points.";

/** A sentence to end a conclusion with, if any of its figures were sampled. */
export function sampledNote(results: readonly Pick<Chances, "sampled">[]): string {
  return methodOf(results) === "Sampled" ? ` ${SAMPLED_KEY}` : "";
}

/** A chance as a percentage, followed by its margin if it has one. */
export function withMargin(chance: number, margin: number, decimals = 2): string {
  if (margin === 0) return percent(chance, decimals);
  return `${(100 * chance).toFixed(2)}% ±${(Math.ceil(1e4 * margin) / 100).toFixed(2)}`;
}

export function chanceText(chances: Chances, ending: Ending, decimals = 2): string {
  return withMargin(chances[ending] ?? 0, marginOf(chances, ending), decimals);
}

/** The columns that a CSV gains when any of its results was sampled, and each result's cells in them. */
export function marginColumns(results: readonly Chances[]): {
  head: CsvRow;
  cellsOf(result: Chances): CsvRow;
} {
  const isSampled = methodOf(results) === "Sampled";
  return {
    head: isSampled ? ["sampled_battles", "rebel_margin"] : [],
    cellsOf: (result) => (isSampled ? [result.sampled?.runs ?? null, marginOf(result, "rebel")] : []),
  };
}

/** The teams' sizes as `--ships` writes them, such as 10 or 3v5, or else the budget. */
export function sizeLabel(matchup: Matchup): string | number {
  const sizes = teamSizes(matchup);
  if (matchup.ships === "budget") return `${matchup.budget} points`;
  return typeof matchup.ships === "object" ? `${sizes.imperial}v${sizes.rebel}` : matchup.ships;
}

export function hasAny(roster: readonly Ship[], stat: "count" | "cost"): boolean {
  return roster.some((ship) => ship[stat] !== undefined);
}

const OTHER_ENDINGS = {
  stalemate: "end in a stalemate",
  draw: "end in a draw",
  undecided: "are undecided",
} as const;

function otherEndings(chances: Chances): (keyof typeof OTHER_ENDINGS)[] {
  return (["draw", "stalemate", "undecided"] as const).filter((ending) => chances[ending]);
}

/** Who wins how often, as a sentence without its full stop. `verb` is "win" or "won". */
export function sharesInWords(matchup: Named, chances: Chances, verb: string, battles: string): string {
  const [first, second] = sidesShown(matchup);
  // A custom name may be singular or plural, so "fleets" is appended to make the subject plural.
  const subject = (side: Side): string =>
    sideInWords(matchup, side) + (matchup.names?.[side] ? " fleets" : "");
  const opening = subject(first).replace(/^the /, "The ");
  const wins = `${opening} ${verb} ${chanceText(chances, first)} of ${battles}, and ${subject(second)} ${chanceText(chances, second)}`;
  const others = otherEndings(chances).map(
    (ending) => `${chanceText(chances, ending)} ${OTHER_ENDINGS[ending]}`,
  );
  return others.length === 0
    ? wins
    : `${wins}. ${others.length === 1 ? "The other " : "Another "}${others.join(", and ")}`;
}

/** The Rebels' chance as text, followed in brackets by the chance of each ending that has no winner. */
export function chanceInWords(chances: Chances): string {
  const others = otherEndings(chances).map((ending) => `${ending} ${percent(chances[ending] ?? 0)}`);
  return chanceText(chances, "rebel") + (others.length > 0 ? ` (${others.join(", ")})` : "");
}
