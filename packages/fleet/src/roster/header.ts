import { FleetError } from "../fleet-error.ts";
import type { CombatRule } from "../rules/rule.ts";
import {
  isUsedBy,
  nameOfStat,
  PLAIN_STATS,
  parseBonusLabel,
  type Stat,
  type StatName,
  WHOLE_NUMBER,
} from "../stats.ts";
import { COMMENT_MARK, quote, type Row } from "./rows.ts";

const MAX_TITLE_LINES = 3;

/**
 * The labels that a header may use for each field, best first. If a file has both `defense` and `hp`,
 * `defense` wins.
 */
const LABELS = {
  name: [["name", "shipname"], ["ship"], ["unit", "unitname"]],
  type: [["type", "shiptype"], ["unittype"], ["class", "shipclass", "unitclass"]],
  attack: [
    ["attack", "shipattack"],
    ["damage", "dmg", "atk"],
  ],
  defense: [
    ["defense", "defence", "shipdefense", "shipdefence"],
    ["hp", "hitpoints", "health", "hull", "life", "wounds", "def"],
  ],
  count: [["count", "shipcount"], ["qty"], ["quantity"]],
  cost: [
    ["cost", "shipcost"],
    ["points", "shippoints"],
  ],
  faction: [["faction"]],
  accuracy: [["accuracy"], ["tohit", "hiton", "hitson", "combat"]],
  shots: [["shots"]],
  armor: [["armor", "armour"]],
  shields: [["shields"], ["shield"]],
  absorb: [["absorb"]],
};

export type Field = keyof typeof LABELS;
export const FIELDS = Object.keys(LABELS) as readonly Field[];
const REQUIRED: readonly Field[] = ["name", "attack", "defense"];

/** The column index of each field, or -1 if the file leaves it out. `width` is the number of columns. */
export interface Columns extends Readonly<Record<Field | "width", number>> {
  /** The index of each `vs TYPE` column. */
  readonly bonuses: Readonly<Partial<Record<Stat, number>>>;
}

/** The label of the column that holds a field, as `--column` gives it. */
export type ColumnChoices = Readonly<Partial<Record<Field, string>>>;

/** The columns of a file with no header. */
export const PLAIN_COLUMNS: Columns = {
  ...(Object.fromEntries(FIELDS.map((field) => [field, -1])) as Record<Field, number>),
  name: 0,
  type: 1,
  attack: 2,
  defense: 3,
  bonuses: {},
  width: 4,
};

export function columnOf(columns: Columns, stat: Stat): number {
  if (nameOfStat(stat) !== "vs") return columns[stat as Field];
  return Object.entries(columns.bonuses).find(([label]) => folded(label) === folded(stat))?.[1] ?? -1;
}

/** The stats that have a column. */
export function statsOf(columns: Columns): Stat[] {
  return [...PLAIN_STATS.filter((stat) => columns[stat] >= 0), ...(Object.keys(columns.bonuses) as Stat[])];
}

/** Normalises a label, so that `Hit Points`, `hit_points` and `#HitPoints` compare equal. */
const folded = (label: string): string =>
  label
    .normalize()
    .toLowerCase()
    .replace(/^#+|^\/\/+|[\s_.:-]/g, "");

export function hasLabel({ cells }: Pick<Row, "cells">, label: string): boolean {
  return cells.some((cell) => folded(cell) === folded(label));
}

/** For each field, the columns that could hold it. */
function candidatesIn({ cells }: Row, choices: ColumnChoices): Record<Field, number[]> {
  const labels = cells.map(folded);
  const columnsCalled = (names: readonly string[]): number[] =>
    [...labels.keys()].filter((column) => names.includes(labels[column]));
  const chosen = FIELDS.map((field) => columnsCalled(choices[field] ? [folded(choices[field])] : []));
  const entries = FIELDS.map((field, index) => {
    const usual = LABELS[field].map((names) =>
      columnsCalled(names).filter((column) => !chosen.flat().includes(column)),
    );
    return [field, [chosen[index], ...usual].find(({ length }) => length > 0) ?? []];
  });
  return Object.fromEntries(entries);
}

/** Whether a row has a column for each required field. */
export function namesMainFields(row: Row, choices: ColumnChoices): boolean {
  const candidates = candidatesIn(row, choices);
  return REQUIRED.every((field) => candidates[field].length > 0);
}

/** Whether the header has a column labelled `accuracy`, or the one chosen for it. Synonyms don't count. */
export function namesAccuracy(row: Row, choices: ColumnChoices): boolean {
  return ["accuracy", choices.accuracy].some((label) => label && hasLabel(row, label));
}

function isIgnored(field: Field, { stats }: CombatRule): boolean {
  return (PLAIN_STATS as readonly string[]).includes(field) && !isUsedBy(stats, field as StatName);
}

/** The columns of a header that this rule would read. */
export function columnsReadBy(rule: CombatRule, row: Row, choices: ColumnChoices): number[] {
  const candidates = candidatesIn(row, choices);
  const bonuses = [...row.cells.keys()].filter((column) => parseBonusLabel(row.cells[column]));
  return [
    ...FIELDS.flatMap((field) => (isIgnored(field, rule) ? [] : candidates[field])),
    ...(rule.stats.includes("vs") ? bonuses : []),
  ];
}

function bonusColumns({ line, cells }: Row): Columns["bonuses"] {
  const found = cells.flatMap((label, column) =>
    parseBonusLabel(label) ? [[parseBonusLabel(label) as Stat, column] as const] : [],
  );
  const twice = found.find(
    ([stat], index) => found.findIndex(([other]) => folded(other) === folded(stat)) < index,
  );
  if (twice) throw new FleetError(`Line ${line}: the header has two ${twice[0]} columns. Remove one.`);
  return Object.fromEntries(found);
}

export function readHeader(row: Row, choices: ColumnChoices, rule: CombatRule): Columns {
  const candidates = candidatesIn(row, choices);
  for (const field of FIELDS) if (isIgnored(field, rule)) candidates[field] = [];
  const missing = REQUIRED.filter((field) => candidates[field].length === 0);
  if (missing.length > 0) {
    throw new FleetError(
      `Line ${row.line}: the header has no ${missing.join(" or ")} column. It has ${quote(row.cells.join(", "), 120)}. ` +
        `Rename the column that holds each ship's ${missing[0]}, or give --column ${missing[0]}=LABEL.`,
    );
  }
  const unclear = FIELDS.find((field) => candidates[field].length > 1);
  if (unclear) {
    const [one, other] = candidates[unclear].map((column) => row.cells[column]);
    throw new FleetError(
      folded(one) === folded(other)
        ? `Line ${row.line}: the header has two ${unclear} columns. Remove one.`
        : `Line ${row.line}: ${quote(one)} or ${quote(other)} could be the ${unclear}. Rename one to ${unclear}, or give --column ${quote(`${unclear}=${one}`)}.`,
    );
  }
  const places = FIELDS.map((field) => [field, candidates[field][0] ?? -1]);
  return {
    ...Object.fromEntries(places),
    bonuses: rule.stats.includes("vs") ? bonusColumns(row) : {},
    width: row.cells.length,
  };
}

/** Notes for the user on columns that were read under another name, such as `hp` as the defense. */
export function standInNotes({ cells }: Row, columns: Columns, choices: ColumnChoices): string[] {
  const standIns = [...REQUIRED, "accuracy" as const].filter((field) => {
    const label = folded(cells[columns[field]] ?? "");
    return LABELS[field].at(-1)?.includes(label) && label !== folded(choices[field] ?? "");
  });
  const readings = standIns.map((field) => `${cells[columns[field]]} as the ${field}`);
  return readings.length > 0 ? [`Reading ${readings.join(", ")}.`] : [];
}

const isFigure = (cell: string): boolean => /^[+-]?\d/.test(cell);
const hasFigures = ({ cells }: Row): boolean => cells.slice(2).some(isFigure);
const isWords = ({ cells }: Row): boolean => cells.length >= 3 && !cells.some(isFigure);
/** A lone `#` is not a comment here, since a header may use it to label a column of row numbers. */
const isCommentedOut = ({ cells }: Row): boolean => COMMENT_MARK.test(cells[0]) && !/^#\d|^#$/.test(cells[0]);

/** Whether a line looks like a ship under any separator. Such a line is never treated as a title. */
function isShip(row: Row): boolean {
  const cells = row.cells.length === 1 ? row.cells[0].split(/\s*[,;\t]\s*/) : row.cells;
  return cells.length >= 4 && cells.slice(2, 4).some((cell) => WHOLE_NUMBER.test(cell));
}

/** Finds the header among a file's first rows. Only comments and a few lines of title may come before it. */
export function findHeader(rows: readonly Row[], choices: ColumnChoices): Row | undefined {
  const known = (row: Row): number => {
    const candidates = candidatesIn(row, choices);
    return FIELDS.slice(0, 4).filter((field) => candidates[field].length > 0).length;
  };
  const first = rows.filter((row) => !isCommentedOut(row)).slice(0, MAX_TITLE_LINES + 2);
  const possible = first.slice(0, MAX_TITLE_LINES + 1).filter((_, index) => {
    const above = first.slice(0, index);
    return !above.some(isShip) && above.filter(({ cells }) => cells.length > 1).length <= 1;
  });
  const named = possible.findLast(
    (row) => known(row) >= 3 || (known(row) > 0 && row.cells.length >= 3 && !hasFigures(row) && !isShip(row)),
  );
  // A row of words above a row with figures is a header, even if none of its labels is known.
  const unnamed = possible.find(
    (row, index) => isWords(row) && first[index + 1] && hasFigures(first[index + 1]),
  );
  const firstShip = first.find(({ cells }) => cells.length >= 3);
  const commented = rows.findLast(
    (row) => firstShip && row.line < firstShip.line && isWords(row) && known(row) >= 2,
  );
  return named ?? unnamed ?? commented;
}
