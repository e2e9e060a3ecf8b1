import {
  type BySide,
  bySide,
  changeMatchup,
  costMatrix,
  defaultRule,
  distinctNames,
  type Ending,
  enemyOf,
  FILE_ORDER,
  FleetError,
  factionsIn,
  findBalance,
  findLineup,
  hitPointsOf,
  type Matchup,
  makeSheet,
  oddsOfEach,
  parseSheet,
  type RosterOptions,
  RULES,
  type RuleName,
  rankShips,
  readPages,
  rewriteSheet,
  rosterPages,
  ruleOf,
  type Sheet,
  type Side,
  splitSetting,
  startBattle,
  statText,
  textHasDice,
} from "@flotilla/fleet";
import {
  attackInWords,
  balanceReport,
  chanceText,
  endingInWords,
  endingsShown,
  type FleetReport,
  lineupReport,
  matrixReport,
  nameOf,
  oddsReport,
  rankReport,
} from "@flotilla/fleet/report";
import type { Report } from "@flotilla/report";
import { printable } from "@flotilla/report/text";
import { type Grid, gridOn, type LabState, type Question, withGrid } from "./state.ts";

// The lab's calculations. They run in a worker, and everything that they return is plain data.

const MOST_SHIPS_WATCHED = 60;
const MOST_ATTACKS_WATCHED = 3000;
/** The time allowed for the first odds after an edit. If those are sampled, more precise odds follow. */
const QUICK_SECONDS = 0.1;
const HEADER = ["name", "type", "attack", "defense"];

export interface Battle {
  readonly names: BySide<string>;
  readonly teams: BySide<readonly { name: string; attack: string; hitPoints: number }[]>;
  /** Each step in words, with the side that was attacked and the defence that its front ship has left. */
  readonly steps: readonly { words: string; target?: Side; left?: number }[];
}

export interface Answer {
  readonly report?: Report;
  readonly battle?: Battle;
  /** The rosters after applying the first change that `findBalance` proposes. */
  readonly balanced?: LabState["factions"];
}

export interface Headline {
  /** In order: the Imperial side's win, any endings in which nobody wins, and the Rebel side's win. */
  readonly shares: readonly { ending: Ending; words: string; chance: number }[];
  readonly isSampled: boolean;
  readonly rule: RuleName;
  readonly report: Report;
}

const withoutCsv = ({ csv, ...report }: FleetReport): Report => report;

type Reading = RosterOptions & { readonly rule: RuleName };

function optionsFor({ rule, toHit }: Partial<LabState>, texts: readonly string[]): Reading {
  return { toHit, rule: rule ?? defaultRule(Boolean(toHit) || texts.some((text) => textHasDice(text))).name };
}

const readingOf = (state: LabState): Reading => optionsFor(state, state.factions.map(makeSheet));

/** Omits the limit on rounds if the rule has none. The limit stays in the settings, for other rules. */
function ruleSettings({ rounds }: LabState, { rule }: Reading): Pick<Matchup, "rule" | "rounds"> {
  return { rule, rounds: RULES[rule].hasRounds ? rounds : undefined };
}

function sheetOf(grid: Grid, name: string, options: RosterOptions): Sheet {
  try {
    return parseSheet(makeSheet(grid), options);
  } catch (error) {
    throw new FleetError(`The ${grid.name ?? name} roster: ${(error as Error).message}`);
  }
}

function matchupOf(state: LabState): Matchup {
  const [{ imperial, rebel }, reading] = [state.ships, readingOf(state)];
  return {
    rosters: bySide((side) => sheetOf(gridOn(state, side), side, reading).ships),
    ships: imperial === rebel ? rebel : state.ships,
    ...ruleSettings(state, reading),
    names: distinctNames(bySide((side) => gridOn(state, side).name)),
  };
}

function gridOf({ rows, header, separator, notes, otherShipRows = [] }: Sheet, name?: string): Grid {
  const own = rows.filter((_, row) => !otherShipRows.includes(row)).map((cells) => [...cells]);
  return {
    rows: header < 0 ? [HEADER, ...own] : own,
    header: Math.max(0, header),
    separator,
    note: notes.join(" "),
    name,
  };
}

function balance(state: LabState, matchup: Matchup): Answer {
  const found = findBalance(matchup);
  const report = withoutCsv(balanceReport(matchup, found, false));
  if (found.changes.length === 0) return { report };
  const [[{ set }], reading] = [found.changes, readingOf(state)];
  const { side } = splitSetting(set[0], matchup.names).parameter;
  const grid = gridOn(state, side);
  const text = rewriteSheet(sheetOf(grid, side, reading), changeMatchup(matchup, set).rosters[side], reading);
  return { report, balanced: withGrid(state, side, gridOf(parseSheet(text, reading), grid.name)).factions };
}

function battle(matchup: Matchup, seed: string): Battle {
  const { teams, events } = startBattle(matchup, seed);
  if (Math.max(teams.rebel.size, teams.imperial.size) > MOST_SHIPS_WATCHED)
    throw new FleetError(`A battle to watch has at most ${MOST_SHIPS_WATCHED} ships a side.`);
  const shown = bySide((side) =>
    [...teams[side]].map((ship) => ({
      name: printable(ship.name),
      attack: statText(ship, "attack"),
      hitPoints: hitPointsOf(ship),
    })),
  );
  const steps: Battle["steps"][number][] = [];
  for (const event of events) {
    if (event.type === "end") steps.push({ words: endingInWords(matchup, event.winner) });
    else {
      const words = (event.round ? `Round ${event.round}. ` : "") + attackInWords(matchup, event);
      steps.push({ words, target: enemyOf(event.side), left: event.defenseLeft });
    }
    if (steps.length > MOST_ATTACKS_WATCHED)
      throw new FleetError(
        `This battle has over ${MOST_ATTACKS_WATCHED} attacks, which is too long to watch.`,
      );
  }
  return { names: bySide((side) => nameOf(matchup, side)), teams: shown, steps };
}

function matrix(state: LabState, by: "ship" | "faction"): Report {
  const { budget } = state;
  if (budget === undefined) throw new FleetError("Enter a budget: the points that each side may spend.");
  const reading = readingOf(state);
  const factions = state.factions.map((grid, index) => {
    const name =
      grid.name ??
      FILE_ORDER.flatMap((side) => (state.sides[side] === index ? nameOf({}, side) : []))[0] ??
      `Roster ${index + 1}`;
    return { name, ships: sheetOf(grid, name, reading).ships };
  });
  const query = { factions, budget, by, ...ruleSettings(state, reading) };
  return withoutCsv(matrixReport(query, costMatrix(query)));
}

export const jobs = {
  /** Reads the factions in a file or in pasted text, and picks the combat rule that suits them. */
  async open(
    content: Uint8Array | string,
    settings: Partial<LabState> = {},
  ): Promise<{ grids: Grid[]; rule: RuleName }> {
    const pages = typeof content === "string" ? [{ text: content }] : await readPages(content);
    const options = optionsFor(
      settings,
      rosterPages(pages, {}).map(({ text }) => text),
    );
    const found = factionsIn(pages, options);
    // The name of a workbook's only sheet is usually just Sheet1, so the ships' faction is used instead.
    const grids = found.map(({ name, sheet }) =>
      gridOf(sheet, found.length > 1 ? name : sheet.ships[0].faction),
    );
    return { grids, rule: options.rule };
  },

  /** The roster's file text. It starts with a byte order mark, which Excel needs to show accents. */
  fileOf: (grid: Grid): string => makeSheet({ ...grid, bom: true }),

  odds(state: LabState, isQuick: boolean): Headline {
    const matchup = matchupOf(state);
    const [odds] = oddsOfEach(matchup, [matchup.ships], isQuick ? { maxSeconds: QUICK_SECONDS } : {});
    const ties = endingsShown(matchup, [odds])
      .slice(2)
      .filter((ending) => odds[ending]);
    const labelOf = (ending: Ending): string =>
      (!matchup.names && { imperial: "Empire", rebel: "Rebels" }[ending as Side]) || nameOf(matchup, ending);
    return {
      shares: (["imperial", ...ties, "rebel"] as const).map((ending) => ({
        ending,
        words: `${labelOf(ending)} ${chanceText(odds, ending)}`,
        chance: odds[ending] ?? 0,
      })),
      isSampled: odds.sampled !== undefined,
      rule: ruleOf(matchup).name,
      report: withoutCsv(oddsReport(matchup, [{ ...odds, ships: matchup.ships }])),
    };
  },

  answer(state: LabState, question: Question): Answer {
    if (question.kind === "matrix") return { report: matrix(state, question.by) };
    const matchup = matchupOf(state);
    if (question.kind === "battle") return { battle: battle(matchup, question.seed) };
    if (question.kind === "lineup") {
      const query = { ...matchup, side: question.side, budget: state.budget, seed: "lab" };
      return { report: withoutCsv(lineupReport(query, findLineup(query))) };
    }
    if (question.kind === "balance") return balance(state, matchup);
    return { report: withoutCsv(rankReport(matchup, rankShips(matchup.rosters, matchup.ships, matchup))) };
  },
};

export type Jobs = typeof jobs;
