import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isSource } from "./entry-point.ts";
import { SubmissionError } from "./files.ts";
import { isZip } from "./zip.ts";

// Each learning system (such as Canvas) names downloaded files its own way. These readers parse the names.

export const GRADESCOPE_INDEX = "submission_metadata.yml";
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Who sent one file or folder of a download, and when. */
export interface Upload {
  /** The same for all of one student's uploads, and different for two students with the same name. */
  readonly id: string;
  readonly student: string;
  /** The name that the student gave the file. A folder or a receipt has none. */
  readonly file?: string;
  /** Only a student's highest attempt counts. */
  readonly attempt?: number;
  /** Within an attempt, a later file replaces an earlier one of the same name. */
  readonly order?: number;
  /** Set for a file that the system wrote itself. */
  readonly isReceipt?: boolean;
  /** Only Canvas reports this. */
  readonly isLate?: boolean;
}

type Reader = (name: string) => Upload | undefined;

const canvas: Reader = (name) => {
  const [, student, late, id, fileId, file] = /^(.+?)_(late_)?(\d+)_(\d+)_(.+)$/i.exec(name) ?? [];
  if (!file) return undefined;
  // Strip the -1 that Canvas adds to a resent file, except from data, where level-1.txt may be deliberate.
  const original =
    isSource(file) || isZip(file) || /^run-\d+$/.test(file) ? file.replace(/-\d+(\.\w+)?$/, "$1") : file;
  return { id, student, file: original, order: Number(fileId), isLate: late !== undefined };
};

const moodle: Reader = (name) => {
  const [, student, id, kind, file] = /^(.+)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$/.exec(name) ?? [];
  return student ? { id, student, file: file || undefined, isReceipt: kind !== "file" } : undefined;
};

const BLACKBOARD = /^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;

/**
 * A name starts with `title_user`. Both parts may hold underscores, so the title is taken to be the prefix
 * that all the names share.
 */
function blackboard(names: readonly string[]): Reader {
  const starts = names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []);
  let title = starts[0]?.replace(/[^_]*$/, "") ?? "";
  while (!starts.every((start) => start.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return (name) => {
    const [, start, time, file] = BLACKBOARD.exec(name) ?? [];
    if (!start) return undefined;
    const student = title ? start.slice(title.length) : start.replace(/^.*_/, "");
    return { id: student, student, file, attempt: Number(time.replaceAll("-", "")), isReceipt: !file };
  };
}

const brightspace: Reader = (name) => {
  const pattern =
    /^(\d+)-\d+ - (.+?) - ([a-z]{3})[a-z.]* (\d+), (\d{4}) (\d{1,2})[:_]?(\d\d)\s?([ap]m)?(?: - (.+))?$/i;
  const [, id, student, month, day, year, hour, minute, half, file] = pattern.exec(name) ?? [];
  if (!id) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const attempt = Date.UTC(
    Number(year),
    MONTHS.indexOf(month.toLowerCase()),
    Number(day),
    hours,
    Number(minute),
  );
  return { id, student, file, attempt };
};

interface GradescopeEntry {
  readonly ":submitters"?: readonly Readonly<Record<string, string | undefined>>[];
  readonly ":created_at"?: string;
}

async function gradescope(index: string): Promise<Reader> {
  const { parse } = await import("yaml");
  let entries: Record<string, GradescopeEntry | undefined> | undefined;
  try {
    entries = parse(index, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 });
  } catch (error) {
    throw new SubmissionError(
      `${GRADESCOPE_INDEX} can't be read: ${(error as Error).message.split("\n")[0]}`,
    );
  }
  return (name) => {
    const { ":submitters": people = [], ":created_at": created = "" } = entries?.[name] ?? {};
    if (people.length === 0) return undefined;
    return {
      id: people.map((person) => person[":sid"] || person[":email"]?.split("@")[0] || name).join(" & "),
      student: people.map((person) => person[":name"]).join(" & "),
      attempt: Date.parse(created.replace(" ", "T").replace(" ", "")) || Number(name.replace(/\D/g, "")),
    };
  };
}

/**
 * Returns a parser for these file names, which gives undefined if no learning system made the name.
 * Gradescope's names can be read only if the `folder` with its index is given.
 */
export async function uploadReader(names: readonly string[], folder?: string): Promise<Reader> {
  const index =
    folder !== undefined && names.includes(GRADESCOPE_INDEX)
      ? [await gradescope(readFileSync(join(folder, GRADESCOPE_INDEX), "utf8"))]
      : [];
  // The first reader that matches wins, so Canvas, whose pattern is the loosest, comes last.
  const readers = [...index, moodle, blackboard(names), brightspace, canvas];
  return (name) =>
    readers.reduce<Upload | undefined>((found, read) => found ?? read(name.normalize()), undefined);
}
