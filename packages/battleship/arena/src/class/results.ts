import { parseVersioned, RuleError, rulesSchema } from "@flotilla/engine";
import * as v from "valibot";

// A class's results are a journal: one JSON line for the settings, and then one for each thing that has been
// played. Lines are only ever added, so a run that is killed loses only what it was playing at that moment.

export const RESULTS_FILE = "results.jsonl";
const RESULTS_FORMAT = { format: "flotilla-class", version: 1 };

const settingsSchema = v.object({
  seed: v.string(),
  /** The seed that the teacher typed, if it was too easy to guess and `seed` was derived from it. */
  typedSeed: v.optional(v.string()),
  rules: rulesSchema("ignore"),
  games: v.number(),
  moveTime: v.number(),
  memory: v.number(),
  /** Matches for each pair in the round robin. With 0 there is none. */
  matches: v.number(),
});
const faultSchema = v.object({ kind: v.string(), message: v.string(), stderr: v.array(v.string()) });
const studentSchema = v.object({
  kind: v.literal("student"),
  /** The submission's id, and the hash of its files. */
  id: v.string(),
  hash: v.string(),
  name: v.string(),
  /** For each marked (graded) game, the number of shots, or the kind of fault if it was forfeited. */
  games: v.array(v.union([v.number(), v.string()])),
  /**
   * The first fault of each kind in the marked games. Only the teacher sees these, since a bot could leak a
   * layout through them.
   */
  faults: v.array(faultSchema),
  /** If the bot was withdrawn, the number (from 1) of the first game that it forfeited without playing. */
  stoppedAt: v.optional(v.number()),
  practice: v.object({
    faults: v.array(faultSchema),
    /** Means per game: shots that couldn't hit, and expected hits lost in hunting and in finishing a ship. */
    losses: v.optional(
      v.object({ games: v.number(), impossible: v.number(), hunting: v.number(), finishing: v.number() }),
    ),
    /** One practice game, in the saved-game format. */
    game: v.optional(v.string()),
  }),
});
const levelSchema = v.object({ kind: v.literal("level"), name: v.string(), score: v.number() });
const trialSchema = v.object({ kind: v.literal("trial"), key: v.string(), fault: v.optional(faultSchema) });
const matchSchema = v.object({
  kind: v.literal("match"),
  key: v.string(),
  wins: v.strictTuple([v.number(), v.number()]),
});
/** What a run wrote beside the journal: each student's mark, and the hashes of files not written before. */
const writtenSchema = v.object({
  kind: v.literal("written"),
  marks: v.optional(v.array(v.object({ id: v.string(), name: v.string(), score: v.number() })), []),
  hashes: v.optional(v.array(v.string()), []),
});
const entrySchema = v.variant("kind", [
  v.object({ kind: v.literal("settings"), ...settingsSchema.entries }),
  studentSchema,
  levelSchema,
  trialSchema,
  matchSchema,
  writtenSchema,
]);

export type ClassSettings = v.InferOutput<typeof settingsSchema>;
export type StoredFault = v.InferOutput<typeof faultSchema>;
export type StudentResult = v.InferOutput<typeof studentSchema>;
export type Marks = v.InferOutput<typeof writtenSchema>["marks"];
export type ResultEntry = v.InferOutput<typeof entrySchema>;

export const studentKey = ({ id, hash }: Pick<StudentResult, "id" | "hash">): string => `${id} ${hash}`;

/** Whether a line is blank, or was cut short when a run was killed. A lost result is played again. */
function isCutShort(line: string): boolean {
  try {
    JSON.parse(line);
    return false;
  } catch {
    return /^\s*(\{|$)/.test(line);
  }
}

/** Everything that has been played for a class, in this run or an earlier one. */
export class ClassResults {
  settings: ClassSettings | undefined;
  readonly students = new Map<string, StudentResult>();
  readonly levels = new Map<string, number>();
  /** By student key: the fault in the trial game that bars the bot from the round robin, or `undefined`. */
  readonly trials = new Map<string, StoredFault | undefined>();
  readonly matches = new Map<string, readonly [number, number]>();
  /** The marks that were written last. */
  marks: Marks = [];
  /** The hash of every page and table that was written. A file with any other has the teacher's own edits. */
  readonly hashesWritten = new Set<string>();
  /** The name of every feedback page that was written. */
  readonly pagesWritten = new Set<string>();

  /** `append` must add its text to the end of the journal, and return only once that is on the disk. */
  constructor(
    journal: string,
    readonly append: (text: string) => void,
  ) {
    for (const [index, line] of journal.split("\n").entries()) {
      if (isCutShort(line)) continue;
      try {
        this.remember(parseVersioned(line, RESULTS_FORMAT, entrySchema));
      } catch (error) {
        throw new RuleError(`Line ${index + 1}: ${(error as Error).message}`);
      }
    }
    if (!this.settings && this.students.size + this.levels.size > 0)
      throw new RuleError("Its first line, which holds the seed and the settings, is damaged.");
  }

  /** The names of those who were last given marks, by id. Until there are marks, it has all who were played. */
  get lastClass(): ReadonlyMap<string, string> {
    const students = this.marks.length > 0 ? this.marks : [...this.students.values()];
    return new Map(students.map(({ id, name }) => [id, name]));
  }

  /** Keeps an entry in memory, without writing it to the journal. */
  remember(entry: ResultEntry): void {
    if (entry.kind === "student") {
      this.students.set(studentKey(entry), entry);
      this.pagesWritten.add(entry.name);
    } else if (entry.kind === "level") this.levels.set(entry.name, entry.score);
    else if (entry.kind === "trial") this.trials.set(entry.key, entry.fault);
    else if (entry.kind === "match") this.matches.set(entry.key, entry.wins);
    else if (entry.kind === "written") {
      this.marks = entry.marks;
      for (const { name } of entry.marks) this.pagesWritten.add(name);
      for (const hash of entry.hashes) this.hashesWritten.add(hash);
    } else {
      const { kind, ...settings } = entry;
      this.settings = settings;
    }
  }

  save(...entries: readonly ResultEntry[]): void {
    // The newline comes first, so that an entry never joins a line that was cut short.
    this.append(entries.map((entry) => `\n${JSON.stringify({ ...RESULTS_FORMAT, ...entry })}`).join(""));
    for (const entry of entries) this.remember(entry);
  }
}
