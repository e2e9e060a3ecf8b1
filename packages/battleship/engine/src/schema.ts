import * as v from "valibot";
import { NewerFormat, RuleError } from "./rule-error.ts";

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  const message = issue.message.replace(/^Invalid \w+: E/, "e");
  if (!path) return message;
  if (issue.path?.at(-1)?.origin !== "key") return `${path}: ${message}`;
  return issue.expected === "never" ? `${path} is not a known key` : `${path} is missing`;
}

/** Returns `data` in the schema's shape, or throws with the place and cause of the first mismatch. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new RuleError(`${describeIssue(result.issues[0]).slice(0, 300)}.`);
  return result.output;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, " "));
  } catch (error) {
    const lineAt = (_: string, position: string): string =>
      `on line ${text.slice(0, Number(position)).split("\n").length}`;
    const cause = (error as Error).message
      .replace(/\s+/g, " ")
      .replace(/ is not valid JSON$/, "")
      .replace(/in JSON at position (\d+).*/, lineAt);
    throw new RuleError(`This is not valid JSON: ${cause}.`);
  }
}

/** Parses a stored file. The error says so if the file is of another kind, or from a newer release. */
export function parseVersioned<Output>(
  text: string,
  known: { readonly format: string; readonly version: number },
  schema: v.GenericSchema<unknown, Output>,
): Output {
  let data: unknown;
  try {
    data = parseJson(text);
  } catch (cause) {
    throw new RuleError(
      `This is not a whole ${known.format} file. It has been cut short or changed, or is something else.`,
      { cause },
    );
  }
  if (!v.is(v.object({ format: v.literal(known.format), version: wholeNumber(1, 1e6) }), data)) {
    throw new RuleError(`This is not a ${known.format} file.`);
  }
  if (data.version > known.version) {
    throw new NewerFormat(
      `A newer Flotilla wrote this (format version ${data.version}). Upgrade to open it.`,
    );
  }
  return checked(schema, data);
}
