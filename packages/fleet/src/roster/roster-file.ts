import { decodeText } from "@flotilla/report/text";
import { groups } from "d3-array";
import { FleetError } from "../fleet-error.ts";
import { foldedName } from "../stats.ts";
import { findHeader, namesMainFields } from "./header.ts";
import { parseSheet, type RosterOptions, type Sheet } from "./read.ts";
import { quote, readRows } from "./rows.ts";

/** One table of a file, as CSV. A workbook has one for each of its sheets, with that sheet's name. */
export interface Page {
  readonly name?: string;
  readonly text: string;
}

export interface NamedSheet {
  /** The name of the faction or worksheet. It is absent for a CSV file that has no faction column. */
  readonly name?: string;
  readonly sheet: Sheet;
}

const startsWith = (bytes: Uint8Array, start: readonly number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function hasHeader({ text }: Page, { columns = {} }: RosterOptions): boolean {
  try {
    const header = findHeader(readRows(text).rows, columns);
    return header !== undefined && namesMainFields(header, columns);
  } catch {
    return false;
  }
}

/** The tables of a CSV file or an .xlsx workbook. */
export async function readPages(bytes: Uint8Array): Promise<Page[]> {
  if (startsWith(bytes, OLD_OFFICE))
    throw new FleetError(
      "It is an old .xls workbook, or one with a password. Save it again as .xlsx or CSV.",
    );
  return startsWith(bytes, ZIP)
    ? (await import("./workbook.ts")).readWorkbook(bytes)
    : [{ text: decodeText(bytes) }];
}

/** The pages that hold rosters. If none does, returns the first, so that parsing it reports the error. */
export function rosterPages(pages: readonly Page[], options: RosterOptions): readonly Page[] {
  const found = pages.length > 1 ? pages.filter((page) => hasHeader(page, options)) : pages;
  return found.length > 0 ? found : pages.slice(0, 1);
}

function sheetOf(page: Page, options: RosterOptions): Sheet {
  try {
    return { ...parseSheet(page.text, options), isFromWorkbook: page.name !== undefined };
  } catch (error) {
    if (page.name === undefined || !(error instanceof FleetError)) throw error;
    throw new FleetError(`Sheet ${quote(page.name)}: ${error.message}`);
  }
}

/** One sheet for each faction, in order of first appearance. */
function splitByFaction(sheet: Sheet): NamedSheet[] {
  const { ships, shipRows, lines } = sheet;
  const unassigned = ships.findIndex(({ faction }) => !faction);
  if (unassigned >= 0)
    throw new FleetError(
      `Line ${lines[unassigned]}: ${ships[unassigned].name} has no faction. Fill it in on every line, with no merged cells.`,
    );
  return groups(ships.keys(), (index) => foldedName(ships[index].faction ?? "")).map(([, indexes]) => ({
    name: ships[indexes[0]].faction,
    sheet: {
      ...sheet,
      ships: indexes.map((index) => ships[index]),
      shipRows: indexes.map((index) => shipRows[index]),
      lines: indexes.map((index) => lines[index]),
      get otherShipRows() {
        return shipRows.filter((_, index) => !indexes.includes(index));
      },
    },
  }));
}

const hasFactions = ({ ships }: Sheet): boolean => ships.some(({ faction }) => faction);

/** A file's factions: by its faction column if it has one, and otherwise one for each sheet. */
export function factionsIn(pages: readonly Page[], options: RosterOptions): NamedSheet[] {
  const [first, ...others] = rosterPages(pages, options);
  const sheet = sheetOf(first, options);
  if (hasFactions(sheet)) return splitByFaction(sheet);
  return [
    { name: first.name, sheet },
    ...others.map((page) => ({ name: page.name, sheet: sheetOf(page, options) })),
  ];
}

/** Picks the faction called `name`, or else the sheet called `name`. With no name, picks the first roster. */
export function pickRoster(
  pages: readonly Page[],
  name: string | undefined,
  options: RosterOptions,
): NamedSheet {
  const [first, ...others] = rosterPages(pages, options);
  if (name === undefined) {
    const sheet = sheetOf(first, options);
    const factions = [...new Set(sheet.ships.flatMap(({ faction }) => faction ?? []))];
    const notes = [
      ...(factions.length > 1
        ? [`All its factions fight on one side. To pick one, add #${factions[0]} to the file's name.`]
        : []),
      ...(others.length > 0
        ? [`Reading the sheet ${first.name}. To pick another, add #${others[0].name} to the file's name.`]
        : []),
    ];
    return { sheet: { ...sheet, notes: [...sheet.notes, ...notes] } };
  }
  const isWanted = (each: { name?: string }): boolean => foldedName(each.name ?? "") === foldedName(name);
  const page = pages.find(isWanted);
  // An error in another sheet must not block this one, so only sheets that mention the name are read.
  const mentioning = [first, ...others].filter(({ text }) => foldedName(text).includes(foldedName(name)));
  for (const sheet of mentioning.map((each) => sheetOf(each, options))) {
    if (sheet.ships.some(({ faction }) => isWanted({ name: faction })))
      return splitByFaction(sheet).find(isWanted) as NamedSheet;
  }
  if (page) return { name: page.name, sheet: sheetOf(page, options) };
  const known = [...new Set([...factionsIn(pages, options), ...pages].flatMap((each) => each.name ?? []))];
  throw new FleetError(
    `It has no faction or sheet called ${quote(name)}. ${known.length > 0 ? `It has: ${known.join(", ")}.` : "It needs a faction column."}`,
  );
}
