import { InvalidArgumentError } from "commander";

type Value = number | string | boolean;

/** The most steps in a range. It is more than `tune` accepts, but few enough to build the list quickly. */
const MOST_STEPS = 100_000;
const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?`;
const RANGE = new RegExp(`^(${NUMBER})\\.\\.(${NUMBER})(?:/(${NUMBER}))?$`, "i");

function parseValue(text: string): Value {
  if (text === "") throw new InvalidArgumentError("One of its values is empty.");
  if (new RegExp(`^${NUMBER}$`, "i").test(text)) return Number(text);
  // Booleans are converted, since the string "false" is truthy in most languages.
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
}

function rangeOf(text: string): number[] {
  const [, ...parts] = RANGE.exec(text.replaceAll(" ", "")) ?? [];
  const [from, to, step] = [parts[0], parts[1], parts[2] ?? "1"].map(Number);
  const steps = Math.floor((to - from) / step + 1e-9);
  if (!(step > 0 && steps >= 0 && steps <= MOST_STEPS))
    throw new InvalidArgumentError("A range is FROM..TO/STEP, from low to high, such as 0..1/0.25.");
  if (to > from && (steps === 0 || (parts[2] === undefined && Math.abs(from + steps - to) > 1e-9)))
    throw new InvalidArgumentError(
      `Steps of ${step} from ${from} would miss ${to}. Give a step that fits, as in ${from}..${to}/${Number(((to - from) / 4).toFixed(12))}.`,
    );
  // Rounding to 12 decimal places removes floating-point error, as in 0.1 + 0.2.
  return Array.from({ length: steps + 1 }, (_, index) => Number((from + index * step).toFixed(12)));
}

/** Adds one `--vary NAME=VALUES` to the earlier ones. */
export function parseVariation(text: string, earlier: Record<string, Value[]> = {}): Record<string, Value[]> {
  const [, name, values] = /^\s*([^=\s]+)\s*=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write NAME=FROM..TO/STEP or NAME=a,b,c.");
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is given twice.`);
  const parts = values.split(",").map((part) => part.trim());
  return {
    ...earlier,
    [name]: parts.flatMap((part): Value[] => (part.includes("..") ? rangeOf(part) : [parseValue(part)])),
  };
}
