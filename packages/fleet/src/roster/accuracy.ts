import { parseToHit } from "../dice.ts";
import { FleetError } from "../fleet-error.ts";
import { parseDecimal } from "../stats.ts";
import { quote, type Row } from "./rows.ts";

// An accuracy such as 7 could be 7% or a face of a die, so the whole column is used to decide what it means.

const LARGEST_DIE = 20;
/** The dates that spreadsheets turn 2/6 into: 06-Feb, Feb 6, 2/6/2026, 2026-02-06 or a serial number. */
const DATE = /^(\d{1,2}[-/. ]+\p{L}{3,}|\p{L}{3,}\.?[-/. ]+\d|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|[3-5]\d{4}$)/u;
const BARE_FACE = /^(\d{1,4})\s*([+-]?)$/;

/** The die for accuracies written as just a face, such as 7. `form` is `+` (or more) or `-` (or less). */
interface Die {
  readonly sides: number;
  readonly form: string;
}

/** Reads `d10+` or `d6-`. */
export function parseDie(text: string): Die {
  const [, sides, form] = /^d([1-9]\d{0,2})([+-])$/i.exec(text.trim()) ?? [];
  if (form) return { sides: Number(sides), form };
  throw new FleetError(
    `"${text}" doesn't name a die. Write d10+ to hit on a face or more, or d6- on a face or less.`,
  );
}

export const isBareFace = (text: string): boolean => BARE_FACE.test(text);

function refuse({ line }: Row, text: string, reason: string): never {
  throw new FleetError(`Line ${line}: the accuracy is ${quote(text)}, ${reason}`);
}

const NAME_THE_DIE =
  "Name the die with --to-hit, as in d10+ (that face or more) or d6- (that face or less), or write it as 7+ d10 or 40%.";

/** Returns a function that gives a row's accuracy as unambiguous text, such as `7+ d10` or `40%`. */
export function accuracyReader(body: readonly Row[], column: number, toHit?: string): (row: Row) => string {
  const die = toHit === undefined ? undefined : parseDie(toHit);
  const bare = body
    .map(({ cells }) => cells[column] ?? "")
    .filter((text) => !(die && isBareFace(text)))
    .map(parseDecimal)
    .filter((value) => value > 0);
  const arePercentages = bare.some((value) => value > 1);
  const couldBeFaces = bare.every((value) => Number.isInteger(value) && value <= LARGEST_DIE);
  return (row) => {
    const text = row.cells[column] ?? "";
    if (DATE.test(text))
      refuse(
        row,
        text,
        "a date. A spreadsheet turns 2/6 into one: format the column as text and type it again, or write 33% or 2- d6.",
      );
    const [, face, form] = BARE_FACE.exec(text) ?? [];
    if (Number(face) === 0) return "0";
    if (face && die) {
      const written = `${face}${die.form} d${die.sides}`;
      const fits = (form === "" || form === die.form) && parseToHit(written);
      return fits ? written : refuse(row, text, `which is no roll under --to-hit ${toHit}.`);
    }
    if (form) refuse(row, text, `a face of an unknown die. ${NAME_THE_DIE}`);
    const value = parseDecimal(text);
    if (!arePercentages || !(value > 0)) return text;
    if (couldBeFaces) refuse(row, text, `which could be a percentage or a die's face. ${NAME_THE_DIE}`);
    if (value <= 1) refuse(row, text, "in a column of percentages. Write it with a % sign.");
    return `${text}%`;
  };
}
