import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LEVELS } from "@flotilla/ai";
import { samplerFor } from "@flotilla/arena";
import {
  type Builder,
  ClassResults,
  type ClassSettings,
  classSeed,
  classStandings,
  type GradedClass,
  type GraderTask,
  gradeClass,
  identify,
  noteOn,
  RESULTS_FILE,
  type ResultEntry,
  type Student,
  type StudentResult,
  standingsTable,
} from "@flotilla/arena/class";
import { DEFAULT_MOVE_TIME_MS } from "@flotilla/arena/limits";
import { threadRunner } from "@flotilla/batch/threads";
import {
  Failure,
  interruptible,
  lockUntilExit,
  makeFolder,
  note,
  printJson,
  readFileWith,
  showProgress,
  syncFile,
  UsageError,
  writing,
} from "@flotilla/command";
import { count, plural, printable, someOf } from "@flotilla/report/text";
import {
  builderFor,
  type ConfinementOptions,
  DEFAULT_MEMORY_MB,
  MOST_NAMED,
  submissionsIn,
} from "../bots/submissions.ts";
import { hasRuleFlags, type RuleOptions, rulesFrom } from "../options/rules.ts";
import { writePages } from "./class-pages.ts";
import { printFitted, printWrapped } from "./show.ts";

const DEFAULT_GAMES = 500;
const MAX_RESULTS_BYTES = 400 * 2 ** 20;

interface GradeOptions extends RuleOptions, ConfinementOptions {
  readonly out: string;
  readonly games?: number;
  readonly matches?: number;
  readonly moveTime?: number;
  readonly seed?: string;
  readonly threads: number;
  readonly json?: boolean;
}

async function openResults(folder: string): Promise<ClassResults> {
  const path = join(folder, RESULTS_FILE);
  const append = (text: string): void =>
    writing(path, () => {
      appendFileSync(path, text, { mode: 0o600 });
      syncFile(path);
    });
  const taken = ["standings.csv", "index.html", "feedback"].find((name) => existsSync(join(folder, name)));
  if (taken && !existsSync(path))
    throw new Failure(
      `${folder}: It has its own ${taken}, which grading would replace. Name another folder.`,
    );
  makeFolder(resolve(folder));
  await lockUntilExit(path, `${folder}: Another run is grading into it. Wait for that one.`);
  return existsSync(path)
    ? readFileWith(path, (text) => new ClassResults(text, append), MAX_RESULTS_BYTES)
    : new ClassResults("", append);
}

/**
 * The saved settings, or new ones if none are saved. Only `matches` may differ from the saved settings, since
 * any other change would alter the marks.
 */
function settingsFor(
  options: GradeOptions,
  saved: ClassSettings | undefined,
  students: readonly Student[],
): ClassSettings {
  const { games, moveTime, memory, seed, matches = saved?.matches ?? 0 } = options;
  if (!saved) {
    const chosen = {
      rules: rulesFrom(options),
      games: games ?? DEFAULT_GAMES,
      moveTime: moveTime ?? DEFAULT_MOVE_TIME_MS,
      memory: memory ?? DEFAULT_MEMORY_MB,
    };
    return { ...classSeed(seed ?? randomBytes(12).toString("hex"), students), ...chosen, matches };
  }
  const differing = Object.entries({
    "--games": (games ?? saved.games) !== saved.games,
    "--move-time": (moveTime ?? saved.moveTime) !== saved.moveTime,
    "--memory": (memory ?? saved.memory) !== saved.memory,
    "--seed": seed !== undefined && seed !== saved.seed && seed !== saved.typedSeed,
    "the rules": hasRuleFlags(options) && !isDeepStrictEqual(rulesFrom(options), saved.rules),
  }).flatMap(([name, differs]) => (differs ? name : []));
  if (differing.length === 0) return { ...saved, matches };
  throw new Failure(
    `${options.out}: It was graded with other settings (${differing.join(", ")}). Leave those out, or name another folder.`,
  );
}

async function play(
  students: readonly Student[],
  results: ClassResults,
  builder: Builder,
  threads: number,
  signal: AbortSignal,
): Promise<string[]> {
  const runner = await threadRunner<GraderTask, ResultEntry[]>(
    new URL("./battleship-grader.js", import.meta.url),
    undefined,
    threads,
  );
  const bars = { submissions: showProgress("submissions"), pairs: showProgress("pairs") };
  try {
    return await gradeClass(students, results, {
      builder,
      runner,
      threads,
      signal,
      onProgress: (stage, done, total) =>
        done < total ? bars[stage].update(done, total) : bars[stage].stop(),
    });
  } finally {
    for (const bar of Object.values(bars)) bar.stop();
    await runner.close();
  }
}

export async function runGrade(source: string, options: GradeOptions): Promise<void> {
  const { out, threads, json } = options;
  if (options.rules === "salvo" && !options.salvo)
    throw new UsageError("A salvo's size depends on an opponent, and marked games have none. Use --salvo N.");
  if (!relative(source, out).startsWith("..") && !isAbsolute(relative(source, out)))
    throw new UsageError(`--out must be outside ${source}, since the submissions are never written to.`);
  if (hasRuleFlags(options)) samplerFor(rulesFrom(options), "uniform");
  const builder = builderFor(options, source, out);
  const students = (await submissionsIn(builder, source)).map(identify);
  const results = await openResults(out);
  const settings = settingsFor(options, results.settings, students);

  const ids = new Set(students.map(({ submission }) => submission.id));
  const gone = [...results.lastClass].flatMap(([id, name]) => (ids.has(id) ? [] : name));
  if (gone.length > results.lastClass.size / 2 && gone.length > 1)
    throw new Failure(
      `Most of the class in ${out} is not in ${source}, and would lose its marks. ` +
        "To add late work, put it with the other submissions. For another class, name another --out.",
    );
  if (JSON.stringify(settings) !== JSON.stringify(results.settings))
    results.save({ kind: "settings", ...settings });
  if (gone.length > 0)
    note(printable(`No longer in ${source}, and so left out of the standings: ${someOf(gone, MOST_NAMED)}.`));

  await interruptible(async (signal) => {
    builder.memoryMb = settings.memory;
    const played = await play(students, results, builder, threads, signal);
    if (signal.aborted) return note("Interrupted. Run the same command to go on.");
    const graded: GradedClass = {
      settings,
      standings: classStandings(students, results),
      results: new Map(
        students.map(({ key, submission, remark }) => [
          submission.name,
          { ...(results.students.get(key) as StudentResult), trialFault: results.trials.get(key), remark },
        ]),
      ),
      levels: new Map(LEVELS.map(({ name }) => [name, results.levels.get(name) as number])),
    };
    writePages(out, graded, students, results);
    if (json)
      printJson({
        ...settings,
        standings: graded.standings,
        played,
        levels: Object.fromEntries(graded.levels),
      });
    else {
      const notes = graded.standings.flatMap((standing) => {
        const words = noteOn(graded, standing);
        return words ? `${standing.name}: ${words}` : [];
      });
      printFitted(standingsTable(graded));
      await printWrapped(notes);
    }
    note(
      `Played ${count(played.length)} of ${plural(students.length, "submission")}. The marks are in ${join(out, "standings.csv")}, with index.html and feedback/ beside it.`,
    );
  });
}
