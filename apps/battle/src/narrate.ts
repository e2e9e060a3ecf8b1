import { Failure, formatTable, note, print, printLines, seedOrFresh, toJson } from "@flotilla/command";
import {
  type BattleEvent,
  enemyOf,
  runsPast,
  SIDES,
  startBattle,
  type Teams,
  type Winner,
} from "@flotilla/fleet";
import { SIDE_NAMES } from "@flotilla/fleet/report";
import { count, plural, printable } from "@flotilla/report/text";
import type { LoadedRosters } from "./rosters.ts";
import { chooseMatchup, type TeamOptions } from "./teams.ts";

const MAX_LOG_LINES = 10_000_000;
const LINES_AN_ATTACK = 2;
const MOST_SURVIVORS_SHOWN = 20;

const ENDINGS: Readonly<Record<Winner, string>> = {
  rebel: "You win!!!",
  imperial: "The enemy wins!!!",
  stalemate: "Neither front ship can attack. It is a stalemate.",
};

interface NarrateOptions extends TeamOptions {
  readonly seed?: string;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

function wordEvent(event: BattleEvent): string {
  if (event.type === "end") return ENDINGS[event.winner];
  const target = `${SIDE_NAMES[enemyOf(event.side)]} ${printable(event.target.name)}`;
  return (
    `The ${SIDE_NAMES[event.side]} ${printable(event.attacker.name)} attacks the ${target}\n` +
    `The ${target} was ${event.defenseLeft > 0 ? "damaged" : "destroyed"}.`
  );
}

function* logLines(events: Iterable<BattleEvent>): Generator<string> {
  for (const event of events) yield wordEvent(event);
}

/** The events come before the winner, so that the document can be written as the battle goes. */
function* jsonLines(events: Iterable<BattleEvent>, seed: string): Generator<string> {
  yield `{"seed":${toJson(seed)},"events":[`;
  for (const event of events) {
    yield event.type === "end" ? `${toJson(event)}\n],"winner":"${event.winner}"}` : `${toJson(event)},`;
  }
}

function* teamLines(teams: Teams): Generator<string> {
  for (const side of SIDES) {
    yield `The ${SIDE_NAMES[side]} team:`;
    for (const { name, type, attack, defense } of teams[side]) {
      yield printable(`  ${name} (${type}), attack ${attack}, defense ${defense}`);
    }
  }
}

async function printVerbosely(events: Iterable<BattleEvent>): Promise<void> {
  for (const event of events) {
    await printLines([wordEvent(event)]);
    if (event.type === "end") continue;
    const { name, defense } = event.target;
    await printLines(
      [`  ${printable(name)}: ${event.defenseLeft} of ${defense} defense left`],
      process.stderr,
    );
  }
}

function noteSurvivors(teams: Teams, frontDefense: Readonly<Record<string, number>>): void {
  for (const side of SIDES.filter((each) => !teams[each].isEmpty)) {
    const rows: string[][] = [];
    for (const { name, type, attack, defense } of teams[side]) {
      const left = (rows.length === 0 && frontDefense[side]) || defense;
      if (rows.push([name, type, count(attack), count(left)]) === MOST_SURVIVORS_SHOWN) break;
    }
    const shown = rows.length < teams[side].size ? `, the first ${rows.length} shown` : "";
    note(`${plural(teams[side].size, `${SIDE_NAMES[side]} survivor`)}${shown}:`);
    note(formatTable({ head: ["Ship", "Type", "Attack", "Defense left"], rows }));
  }
}

/** One battle, in the words of the course's log. */
export async function narrate({ rosters }: LoadedRosters, options: NarrateOptions): Promise<void> {
  if (!options.json) print("Welcome to Star Wars\nShips loaded");
  const matchup = await chooseMatchup(rosters, options, options.json ? process.stderr : process.stdout);
  const seed = seedOrFresh(options.seed);
  if (runsPast(matchup, seed, MAX_LOG_LINES / LINES_AN_ATTACK)) {
    throw new Failure(
      `This battle's log would run past ${count(MAX_LOG_LINES)} lines. Add --runs 1 for its result alone.`,
    );
  }

  const { teams, events: battle } = startBattle(matchup, seed);
  const frontDefense: Record<string, number> = {};
  function* events(): Generator<BattleEvent> {
    for (const event of battle) {
      if (event.type === "attack") frontDefense[enemyOf(event.side)] = event.defenseLeft;
      yield event;
    }
  }
  if (options.verbose) await printLines(teamLines(teams), process.stderr);
  if (options.json) return printLines(jsonLines(events(), seed));
  print("The battle begins...");
  await (options.verbose ? printVerbosely(events()) : printLines(logLines(events())));
  noteSurvivors(teams, frontDefense);
}
