import { countOption, Failure, Prompter, UsageError } from "@flotilla/command";
import {
  type BySide,
  bySide,
  FILE_ORDER,
  MAX_TEAM_SIZE,
  type Matchup,
  ruleOf,
  type Side,
  sideNamed,
} from "@flotilla/fleet";
import { count } from "@flotilla/report/text";
import { InvalidArgumentError } from "commander";
import type { Setup } from "./rosters.ts";

export const DEFAULT_SHIPS = 10;

type Size = number | BySide<number>;

export interface TeamOptions {
  readonly ships?: Size;
  readonly inOrder?: boolean;
  /** The side whose file is taken as its team, in order. Either its custom or its default name will do. */
  readonly team?: string;
}

const teamSize = countOption(1, MAX_TEAM_SIZE);

/** Parses one size such as `10`, or two such as `3v5` in the order of the files. */
export function parseSize(text: string): Size {
  const [imperial, rebel, ...rest] = text.split(/vs?/i).map(teamSize);
  if (rest.length > 0) throw new InvalidArgumentError("Give one size, or two as in 3v5.");
  return rebel === undefined ? imperial : { imperial, rebel };
}

/** Parses one size, or a range such as `1..20` into every size in it. */
export function parseSizes(text: string): Size[] {
  const ends = text.split(/\.\.|(?<=\d)-/);
  if (ends.length === 1) return [parseSize(text)];
  const [from, to] = ends.map(teamSize);
  if (from > to || ends.length > 2)
    throw new InvalidArgumentError("A range goes from small to large, as in 1..20.");
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function sideFrom(flag: string, text: string, { names }: Setup): Side {
  const side = sideNamed(text, names);
  if (side) return side;
  throw new UsageError(
    `${flag} takes ${FILE_ORDER.map((each) => names?.[each] ?? each).join(" or ")}, not "${text}".`,
  );
}

/** Whether `--ships` is unnecessary, because each team is its whole file or is bought with a budget. */
export function needsNoSize({ inOrder, team }: TeamOptions, setup: Setup): boolean {
  return (
    Boolean(inOrder) || setup.budget !== undefined || (team === undefined && ruleOf(setup).keepsFileOrder)
  );
}

export function drawsOf(options: TeamOptions, setup: Setup): Matchup["ships"] {
  const { inOrder, team } = options;
  const unsized = setup.budget === undefined || inOrder ? "in-order" : "budget";
  const ships = options.ships ?? (needsNoSize(options, setup) ? unsized : DEFAULT_SHIPS);
  if (team === undefined) return ships;
  const given = sideFrom("--team", team, setup);
  if (typeof ships === "object")
    throw new UsageError(`With --team ${team} its file sets that side's size, so give --ships one number.`);
  return bySide((side) => (side === given ? "in-order" : ships));
}

export function matchupOf(setup: Setup, options: TeamOptions): Matchup {
  return { ...setup, ships: drawsOf(options, setup) };
}

function readTeamSize(line: string): number {
  const size = /^\s*\+?\d+\s*$/.test(line) ? Number(line) : 0;
  if (size >= 1 && size <= MAX_TEAM_SIZE) return size;
  throw new Failure(`Please give a whole number from 1 to ${count(MAX_TEAM_SIZE)}.`);
}

/** Builds the matchup, prompting on `output` for the team size unless the options already decide it. */
export async function chooseMatchup(
  setup: Setup,
  options: TeamOptions,
  output: NodeJS.WriteStream,
): Promise<Matchup & { asked?: number }> {
  if (options.ships || needsNoSize(options, setup)) return matchupOf(setup, options);
  const asked = await Prompter.during(
    (prompter) => prompter.askUntil("How many ships would you like on a team? ", readTeamSize),
    output,
  );
  return { ...matchupOf(setup, { ...options, ships: asked }), asked };
}
