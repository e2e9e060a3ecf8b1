import { once } from "node:events";
import { LEVELS } from "@flotilla/ai";
import { BatchError, type Runner } from "@flotilla/batch";
import { streamSeed } from "@flotilla/random";
import type { SubmittedBot } from "../bots/process-tree.ts";
import { entrantSeed } from "../entrants/entrant.ts";
import { remarkOnAttempts } from "./attempts.ts";
import type { Builder } from "./builder.ts";
import { hashOfFiles } from "./files.ts";
import type { GraderTask } from "./grader.ts";
import { readSubmission } from "./read-submission.ts";
import { type ClassResults, type ClassSettings, type ResultEntry, studentKey } from "./results.ts";
import type { Submission } from "./submissions.ts";

/** A shorter seed than this could be guessed. */
const STRONG_SEED_LENGTH = 16;
const EARLIER_ATTEMPT = "The latest attempt has no program, so an earlier one is marked.";

/** A submission, and the key under which its results are saved. */
export interface Student {
  readonly submission: Submission;
  readonly hash: string;
  readonly key: string;
  /** What the teacher should know about which of the student's files were marked. */
  readonly remark?: string;
}

export interface GradeOptions {
  readonly builder: Builder;
  readonly runner: Runner<GraderTask, ResultEntry[]>;
  /** How many tasks to run at once. */
  readonly threads: number;
  readonly signal?: AbortSignal;
  onProgress?(stage: "submissions" | "pairs", done: number, total: number): void;
}

export function identify(submission: Submission): Student {
  let [hash, remark] = ["", submission.isEarlierAttempt ? EARLIER_ATTEMPT : undefined];
  try {
    const sent = readSubmission(submission);
    hash = hashOfFiles(sent.files);
    remark ??= remarkOnAttempts(sent);
  } catch {
    // The build will report the error. A result with no hash is never saved, so the next run tries again.
  }
  return { submission, hash, key: studentKey({ id: submission.id, hash }), remark };
}

/**
 * The seed for a class's layouts. With a seed such as 1, a student could work out the layouts in advance. So
 * a short seed is mixed with hashes of everyone's code. No student knows all of those, and the run still
 * repeats.
 */
export function classSeed(
  typed: string,
  students: readonly Student[],
): Pick<ClassSettings, "seed" | "typedSeed"> {
  if (typed.length >= STRONG_SEED_LENGTH) return { seed: typed };
  return {
    seed: entrantSeed(streamSeed(typed, ...students.map(({ hash }) => hash).sort())),
    typedSeed: typed,
  };
}

/** A key for each match of a pair. Bots' seeds derive from it, so it is hashed to hide the opponent's key. */
export function matchKeys(first: Student, second: Student, { seed, matches }: ClassSettings): string[] {
  return Array.from({ length: matches }, (_, match) =>
    entrantSeed(streamSeed(seed, first.key, second.key, match)),
  );
}

/** Every pair of students whose bots passed the trial game. Each pair is sorted by `key`. */
export function* pairsIn(
  students: readonly Student[],
  { trials }: ClassResults,
): Generator<[Student, Student]> {
  const able = students
    .filter(({ key }) => trials.has(key) && !trials.get(key))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  for (const [index, first] of able.entries())
    for (const second of able.slice(index + 1)) yield [first, second];
}

/** Runs `work` on the items, `atOnce` at a time. On an abort it returns at once and starts no more. */
export async function forEachAtOnce<Item>(
  items: readonly Item[],
  atOnce: number,
  work: (item: Item) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const waiting = items.values();
  const loop = async (): Promise<void> => {
    for (const item of waiting) if (!signal?.aborted) await work(item);
  };
  const all = Promise.all(Array.from({ length: atOnce }, loop));
  // Work that the abort cuts off will fail, and those errors are ignored.
  all.catch(() => {});
  if (!signal?.aborted) await Promise.race([all, ...(signal ? [once(signal, "abort")] : [])]);
}

/** Plays the games missing from `results`, saving as it goes. Returns the newly graded students' names. */
export async function gradeClass(
  students: readonly Student[],
  results: ClassResults,
  options: GradeOptions,
): Promise<string[]> {
  const { builder, runner, threads, signal, onProgress } = options;
  const settings = results.settings as ClassSettings;
  const played = new Set<Student>();
  const builds = new Map<Student, Promise<SubmittedBot>>();
  const botOf = async (student: Student): Promise<SubmittedBot> => {
    if (!builds.has(student)) builds.set(student, builder.build(student.submission));
    const bot = await (builds.get(student) as Promise<SubmittedBot>);
    if (bot.hash !== student.hash && !bot.problem)
      throw new BatchError(`The files of ${student.submission.name} changed during the run. Run it again.`);
    return bot;
  };
  const run = async (task: GraderTask, shouldSave = true): Promise<void> => {
    const entries = await runner.run(task);
    // Ctrl-C also kills compilers, so a result that arrives after an abort may be wrong and is dropped.
    if (signal?.aborted) return;
    if (shouldSave) results.save(...entries);
    else for (const entry of entries) results.remember(entry);
  };
  const stage = async <Item>(
    name: "submissions" | "pairs",
    items: readonly Item[],
    work: (item: Item) => Promise<void>,
  ): Promise<void> => {
    let done = 0;
    await forEachAtOnce(
      items,
      threads,
      (item) => work(item).then(() => onProgress?.(name, ++done, items.length)),
      signal,
    );
  };

  const needsTrial = ({ key }: Student): boolean => settings.matches > 0 && !results.trials.has(key);
  const unplayed = students.filter((student) => !results.students.has(student.key) || needsTrial(student));
  await stage("submissions", unplayed, async (student) => {
    const { key, hash, submission } = student;
    const bot = await botOf(student);
    const shouldSave = hash !== "" && !bot.problem?.isTemporary;
    if (!results.students.has(key)) {
      await run(
        { kind: "student", settings, bot, student: { id: submission.id, hash, name: submission.name } },
        shouldSave,
      );
      played.add(student);
    }
    if (!needsTrial(student)) return;
    const { stoppedAt, faults } = results.students.get(key) ?? {};
    if (stoppedAt === 1 && faults) results.remember({ kind: "trial", key, fault: faults[0] });
    else await run({ kind: "trial", settings, bot, key }, shouldSave);
  });
  const levels = LEVELS.filter(({ name }) => !results.levels.has(name));
  await forEachAtOnce(levels, threads, ({ name }) => run({ kind: "level", settings, name }), signal);

  const fixtures = [...pairsIn(students, results)]
    .map((pair) => ({ pair, keys: matchKeys(...pair, settings).filter((key) => !results.matches.has(key)) }))
    .filter(({ keys }) => keys.length > 0);
  await stage("pairs", fixtures, async ({ pair, keys }) => {
    const bots = await Promise.all(pair.map(botOf));
    await run({ kind: "matches", settings, bots, keys }, !bots.some(({ problem }) => problem));
  });
  return students.filter((student) => played.has(student)).map(({ submission }) => submission.name);
}
