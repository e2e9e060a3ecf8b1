import { count } from "@flotilla/report/text";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { FleetError } from "../fleet-error.ts";
import { withoutFloatError } from "../stats.ts";
import { makeLines } from "./write.ts";

const MAX_UNPACKED_MB = 64;
/** The limit on a sheet's rows times columns, measured out to its last filled cell. */
const MAX_CELLS = 5_000_000;
const CELL = /<((?:\w+:)?c)(\s[^>]*?)(?:\/>|>(.*?)<\/\1>)/gs;

/** The workbook's XML files. Their sizes are checked before any is unpacked. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total <= MAX_UNPACKED_MB * 2 ** 20) return true;
      throw new FleetError(
        `It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB. Copy the roster to a workbook of its own.`,
      );
    },
  });
}

/**
 * `read-excel-file` reads an error such as #DIV/0!, or a formula with no saved value, as an empty cell. The
 * stat would silently get its default, so such cells are turned into text that the roster parser refuses.
 */
function withErrorsAsText(xml: string): string {
  let [rows, columns] = [0, 0];
  return xml.replace(CELL, (cell, tag, attributes, content = "") => {
    const [, letters = "", row = "0"] = /\sr="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    if (content === "") return letters ? "" : cell;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
    );
    if (rows * columns > MAX_CELLS)
      throw new FleetError(
        `A sheet reaches to ${letters}${row}. Its ${count(rows)} rows of ${count(columns)} columns are past the limit of ${count(MAX_CELLS)} cells.`,
      );
    const value = /<(?:\w+:)?v>([^<]+)</.exec(content)?.[1];
    const isUnsaved =
      /<(?:\w+:)?f[\s>/]/.test(content) && value === undefined && !/\st="(inlineS|s)tr"/.test(attributes);
    if (!isUnsaved && !/\st="e"/.test(attributes)) return cell;
    return `<${tag}${attributes.replace(/\st="\w+"/, "")} t="str"><v>${value ?? "a formula with no saved value"}</v></${tag}>`;
  });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value !== "number") return String(value ?? "").replace(/\s*[\r\n]\s*/g, " ");
  // Pad three decimals to four, since the parser refuses 1.125 in case the dot separates thousands.
  return String(withoutFloatError(value)).replace(/\.\d{3}$/, "$&0");
}

/** Each sheet of an .xlsx workbook as CSV, with one line for each row so that errors can name the row. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  try {
    const files = unpack(bytes);
    for (const name of Object.keys(files).filter((each) => /worksheets\/[^/]+\.xml$/.test(each)))
      files[name] = strToU8(withErrorsAsText(strFromU8(files[name])));
    const sheets = await readExcelFile(zipSync(files, { level: 0 }).slice().buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: makeLines(
        data.map((row) => row.map(cellText)),
        { separator: ";", bom: true },
      ),
    }));
  } catch (error) {
    if (error instanceof FleetError) throw error;
    throw new FleetError("It is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.", {
      cause: error,
    });
  }
}
