import { existsSync } from "node:fs";
import { aboutFile, Failure, note, readBytesWith, UsageError } from "@flotilla/command";
import {
  type ColumnChoices,
  type CombatRule,
  defaultRule,
  foldedName,
  hasLabel,
  MAX_ROSTER_BYTES,
  type NamedSheet,
  type Page,
  type RosterOptions,
  RULES,
  type RuleName,
  readPages,
  rosterPages,
  rulesThat,
  type Sheet,
  type Ship,
  statsIn,
  textHasDice,
} from "@flotilla/fleet";
import { printable } from "@flotilla/report/text";

export interface SheetOptions {
  readonly column?: ColumnChoices;
  readonly rule?: RuleName;
  readonly toHit?: string;
}

/** A roster as it is named on the command line: `FILE`, or `FILE#NAME` for one faction or sheet of it. */
export interface Source {
  readonly path: string;
  readonly name?: string;
}

/** Parses `FILE#NAME`. A file name may itself hold a #, so the path is the longest prefix that exists. */
export function parseSource(text: string): Source {
  const marks = [...text.matchAll(/#/g)].map(({ index }) => index);
  const at = marks.findLast((index) => index > 0 && existsSync(text.slice(0, index)));
  return existsSync(text) || at === undefined
    ? { path: text }
    : { path: text.slice(0, at), name: text.slice(at + 1) };
}

export interface OpenFiles {
  readonly rule: RuleName;
  /** Runs `pick` on the pages of one open file, and remembers the sheets that it returns for `finish`. */
  read<Found extends NamedSheet | NamedSheet[]>(
    path: string,
    pick: (pages: readonly Page[], options: RosterOptions) => Found,
  ): Promise<Found>;
  /** Call after the last `read`. Prints notes on the files, and throws if no file has a `--column` label. */
  finish(): void;
}

function bonusNotes(ships: readonly Ship[]): string[] {
  const types = new Set(ships.map(({ type }) => foldedName(type)));
  const idle = statsIn(ships).filter(
    (stat) => stat.startsWith("vs ") && !types.has(foldedName(stat.slice("vs ".length))),
  );
  return idle.map((stat) => `No ship here has the type in "${stat}", so that column has no effect.`);
}

/** Opens the roster files, and chooses one combat rule for reading all of them. */
export async function openFiles(
  sources: readonly Source[],
  { column: columns = {}, rule: given, toHit }: SheetOptions,
): Promise<OpenFiles> {
  const files = new Map<string, Page[]>();
  for (const path of new Set(sources.map((source) => source.path)))
    files.set(path, await readBytesWith(path, readPages, MAX_ROSTER_BYTES));
  const hasDice = (pages: readonly Page[]): boolean =>
    rosterPages(pages, { columns }).some(({ text }) => textHasDice(text, columns));
  const withDice = given ? undefined : [...files].find(([, pages]) => hasDice(pages));
  const rule = given ?? defaultRule(withDice !== undefined).name;
  if (withDice) note(printable(`${withDice[0]} has accuracies or dice, so the ${rule} rule is used.`));
  const rollsToHit = ({ stats }: CombatRule): boolean => stats.includes("accuracy");
  if (toHit && !rollsToHit(RULES[rule]))
    throw new UsageError(
      `--to-hit is for the ${rulesThat(rollsToHit)} rule. Add --rule ${rulesThat(rollsToHit)}.`,
    );
  const sheets: { path: string; sheet: Sheet }[] = [];
  return {
    rule,
    async read(path, pick) {
      const found = await aboutFile(path, () => pick(files.get(path) as Page[], { columns, rule, toHit }));
      for (const { sheet } of [found].flat() as NamedSheet[]) sheets.push({ path, sheet });
      return found;
    },
    finish() {
      const notes = sheets.flatMap(({ path, sheet }) => sheet.notes.map((line) => `${path}: ${line}`));
      for (const line of new Set([...notes, ...bonusNotes(sheets.flatMap(({ sheet }) => sheet.ships))]))
        note(printable(line));
      for (const [field, label] of Object.entries(columns)) {
        if (!sheets.some(({ sheet }) => hasLabel({ cells: sheet.rows[sheet.header] ?? [] }, label)))
          throw new Failure(`--column ${field}=${label}: No roster has a column with that label.`);
      }
    },
  };
}
