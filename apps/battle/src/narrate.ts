import { Failure, formatTable, note, print, printLines, seedOrFresh, toJson } from "@flotilla/command";
import {
  type BattleEvent,
  type Ending,
  enemyOf,
  hasMoreAttacksThan,
  hitPointsOf,
  type Matchup,
  ruleOf,
  SIDES,
  startBattle,
  statsIn,
  statText,
  type Teams,
} from "@flotilla/fleet";
import { attackInWords, endingInWords, nameOf, theSide } from "@flotilla/fleet/report";
import { count, plural, printable } from "@flotilla/report/text";
import type { LoadedRosters, Setup } from "./rosters.ts";
import { chooseMatchup, type TeamOptions } from "./teams.ts";

const MAX_LOG_LINES = 10_000_000;
const LINES_PER_ATTACK = 2;
const MOST_SURVIVORS_SHOWN = 20;

const COURSE_ENDINGS: Readonly<Partial<Record<Ending, string>>> = {
  rebel: "You win!!!",
  imperial: "The enemy wins!!!",
};

interface NarrateOptions extends TeamOptions {
  readonly seed?: string;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

/** Whether to use the wording that the original course exercise prescribes: for a duel with unnamed sides. */
const isCourseBattle = (setup: Setup): boolean => ruleOf(setup).name === "duel" && !setup.names;

/** Returns a function that turns each event, in order, into text for the log. */
function narrator(matchup: Matchup): (event: BattleEvent) => string {
  const isCourse = isCourseBattle(matchup);
  let round: number | undefined;
  return (event) => {
    if (event.type === "end")
      return (isCourse && COURSE_ENDINGS[event.winner]) || printable(endingInWords(matchup, event.winner));
    if (event.round !== undefined) {
      const heading = event.round === round ? "" : `Round ${event.round}\n`;
      round = event.round;
      return `${heading}  ${printable(attackInWords(matchup, event))}`;
    }
    const [attacker, target] = [
      printable(`${nameOf(matchup, event.side)} ${event.attacker.name}`),
      printable(`${nameOf(matchup, enemyOf(event.side))} ${event.target.name}`),
    ];
    return `The ${attacker} attacks the ${target}\nThe ${target} was ${event.defenseLeft > 0 ? "damaged" : "destroyed"}.`;
  };
}

function* logLines(matchup: Matchup, events: Iterable<BattleEvent>): Generator<string> {
  const wordsFor = narrator(matchup);
  for (const event of events) yield wordsFor(event);
}

/** The JSON lists the events before the winner, so that it can be streamed as the battle is fought. */
function* jsonLines(events: Iterable<BattleEvent>, seed: string): Generator<string> {
  yield `{"seed":${toJson(seed)},"events":[`;
  for (const event of events) {
    yield event.type === "end" ? `${toJson(event)}\n],"winner":"${event.winner}"}` : `${toJson(event)},`;
  }
}

function* teamLines(matchup: Matchup, teams: Teams): Generator<string> {
  for (const side of SIDES) {
    yield printable(`${theSide(matchup, side, "The")} team:`);
    for (const ship of teams[side]) {
      const stats = statsIn([ship]).filter((stat) => stat !== "cost");
      yield printable(
        `  ${ship.name} (${ship.type}), ${stats.map((stat) => `${stat} ${statText(ship, stat)}`).join(", ")}`,
      );
    }
  }
}

async function printVerbosely(matchup: Matchup, events: Iterable<BattleEvent>): Promise<void> {
  const wordsFor = narrator(matchup);
  for (const event of events) {
    await printLines([wordsFor(event)]);
    // Under the volley rule, the attack's own line already gives the defense that is left.
    if (event.type === "end" || event.round !== undefined) continue;
    const { name, defense } = event.target;
    await printLines(
      [`  ${printable(name)}: ${event.defenseLeft} of ${defense} defense left`],
      process.stderr,
    );
  }
}

function noteSurvivors(matchup: Matchup, teams: Teams, frontDefense: Readonly<Record<string, number>>): void {
  for (const side of SIDES.filter((each) => !teams[each].isEmpty)) {
    const rows: string[][] = [];
    for (const ship of teams[side]) {
      const left = (rows.length === 0 && frontDefense[side]) || hitPointsOf(ship);
      if (rows.push([ship.name, ship.type, statText(ship, "attack"), count(left)]) === MOST_SURVIVORS_SHOWN)
        break;
    }
    const shown = rows.length < teams[side].size ? `, the first ${rows.length} shown` : "";
    note(`${plural(teams[side].size, `${nameOf(matchup, side)} survivor`)}${shown}:`);
    note(formatTable({ head: ["Ship", "Type", "Attack", "Defense left"], rows }));
  }
}

/** Fights one battle and prints every attack. */
export async function narrate({ setup }: LoadedRosters, options: NarrateOptions): Promise<void> {
  if (!options.json && isCourseBattle(setup)) print("Welcome to Star Wars\nShips loaded");
  const matchup = await chooseMatchup(setup, options, options.json ? process.stderr : process.stdout);
  const seed = seedOrFresh(options.seed);
  if (hasMoreAttacksThan(matchup, seed, MAX_LOG_LINES / LINES_PER_ATTACK)) {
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
  if (options.verbose) await printLines(teamLines(matchup, teams), process.stderr);
  if (options.json) return printLines(jsonLines(events(), seed));
  print("The battle begins...");
  await (options.verbose ? printVerbosely(matchup, events()) : printLines(logLines(matchup, events())));
  noteSurvivors(matchup, teams, frontDefense);
}
