import { countOption, Failure, Prompter, UsageError } from "@flotilla/command";
import { type BySide, bySide, MAX_TEAM_SIZE, type Matchup, type Rosters, type Side } from "@flotilla/fleet";
import { count } from "@flotilla/report/text";
import { InvalidArgumentError } from "commander";

export const DEFAULT_SHIPS = 10;

type Size = number | BySide<number>;

export interface TeamOptions {
  readonly ships?: Size;
  readonly inOrder?: boolean;
  readonly team?: Side;
}

const teamSize = countOption(1, MAX_TEAM_SIZE);

/** `10`, or `3v5` in the order of the files. */
export function parseSize(text: string): Size {
  const [imperial, rebel, ...rest] = text.split(/vs?/i).map(teamSize);
  if (rest.length > 0) throw new InvalidArgumentError("Give one size, or two as in 3v5.");
  return rebel === undefined ? imperial : { imperial, rebel };
}

/** One size, or each of a range. */
export function parseSizes(text: string): Size[] {
  const ends = text.split(/\.\.|(?<=\d)-/);
  if (ends.length === 1) return [parseSize(text)];
  const [from, to] = ends.map(teamSize);
  if (from > to || ends.length > 2)
    throw new InvalidArgumentError("A range goes from small to large, as in 1..20.");
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function drawsOf({ ships = DEFAULT_SHIPS, inOrder, team }: TeamOptions): Matchup["ships"] {
  if (inOrder) return "in-order";
  if (team === undefined) return ships;
  if (typeof ships === "object")
    throw new UsageError(`With --team ${team} its file sets that side's size, so give --ships one number.`);
  return bySide((side) => (side === team ? "in-order" : ships));
}

function readTeamSize(line: string): number {
  const size = /^\s*\+?\d+\s*$/.test(line) ? Number(line) : 0;
  if (size >= 1 && size <= MAX_TEAM_SIZE) return size;
  throw new Failure(`Please give a whole number from 1 to ${count(MAX_TEAM_SIZE)}.`);
}

/** Asks for the team size on `output`, unless the options settle it. */
export async function chooseMatchup(
  rosters: Rosters,
  options: TeamOptions,
  output: NodeJS.WriteStream,
): Promise<Matchup & { asked?: number }> {
  if (options.inOrder || options.ships) return { rosters, ships: drawsOf(options) };
  const asked = await Prompter.during(
    (prompter) => prompter.askUntil("How many ships would you like on a team? ", readTeamSize),
    output,
  );
  return { rosters, ships: drawsOf({ ...options, ships: asked }), asked };
}
