import {
  CLASSIC,
  drawLayout,
  type Labels,
  type Layout,
  Ocean,
  type Position,
  parseVersioned,
  RuleError,
  type Square,
  sameSquare,
  shipSquaresLeft,
  squareName,
  squareSchema,
  wholeNumber,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import * as v from "valibot";
import { shotWords } from "../news.ts";
import { Observable } from "../observable.ts";
import type { Challenge } from "./challenge.ts";

const DAILY_FORMAT = { format: "flotilla-daily", version: 1 };
const DAY_MS = 86_400_000;

const dailyLogSchema = v.object({
  /** The number of shots that each finished board took, keyed by UTC date. */
  scores: v.record(v.string(), wholeNumber(1, 100)),
  /** The date of the latest board that was begun. `shots` are the shots at that board. */
  date: v.string(),
  shots: v.array(squareSchema),
});

type DailyLog = v.InferOutput<typeof dailyLogSchema>;

const parseLog = (text: string): DailyLog => parseVersioned(text, DAILY_FORMAT, dailyLogSchema);
const makeLog = (log: DailyLog): string => `${JSON.stringify({ ...DAILY_FORMAT, ...log })}\n`;

function loadLog(store: TextStore): DailyLog | undefined {
  const text = store.load();
  return text === undefined ? undefined : parseLog(text);
}

/** Storage for a single string. Either method may throw. */
export interface TextStore {
  load(): string | undefined;
  save(text: string): void;
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailyLayout(date: string): Layout {
  return drawLayout(CLASSIC, new Random("daily", date));
}

/** Merges two devices' logs. It keeps every score, and whichever board in progress is further on. */
export function mergeDailyLogs(one: string, other: string): string {
  const [behind, ahead] = [one, other]
    .map(parseLog)
    .sort((a, b) => a.date.localeCompare(b.date) || a.shots.length - b.shots.length);
  return makeLog({ ...ahead, scores: { ...behind.scores, ...ahead.scores } });
}

/** The date of the board to open: today's, unless yesterday's was begun and not finished. */
export function dailyDate(store: TextStore, now: number): string {
  const log = loadLog(store);
  const yesterday = dateOf(now - DAY_MS);
  return log?.date === yesterday && !(yesterday in log.scores) ? yesterday : dateOf(now);
}

/** One classic board for each UTC date, the same for everyone. */
export class Daily extends Observable implements Challenge {
  #dailyLog: DailyLog;
  #trouble: string | undefined;
  /** The stored board's date at the first and latest reads. Another tab may have begun a later board. */
  #dates: { readonly first?: string; readonly now?: string } | undefined;

  constructor(
    readonly date: string,
    /** The number of shots that the expert takes on this board. */
    readonly par: number,
    readonly store: TextStore,
    readonly labels: Labels = {},
  ) {
    super();
    this.#dailyLog = this.#read();
  }

  get title(): string {
    return `The daily board, ${this.date}`;
  }

  get position(): Position {
    const ocean = new Ocean(CLASSIC, dailyLayout(this.date));
    for (const square of this.#dailyLog.shots) ocean.fire(square);
    return { rules: CLASSIC, shots: ocean.shots };
  }

  get latest(): readonly Square[] {
    return this.#dailyLog.shots.slice(-1);
  }

  get isDone(): boolean {
    return shipSquaresLeft(this.position) === 0;
  }

  /** How many boards in a row the user has finished, ending today or, if today's is unfinished, yesterday. */
  get streak(): number {
    const last = Date.parse(this.date) - (this.isDone ? 0 : DAY_MS);
    let days = 0;
    while (dateOf(last - days * DAY_MS) in this.#dailyLog.scores) days++;
    return days;
  }

  /** The result to share. It gives away no square, and not even the order of hits and misses. */
  get result(): string | undefined {
    if (!this.isDone) return undefined;
    const over = this.#dailyLog.shots.length - this.par;
    const against = over === 0 ? "level with par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
    return `Flotilla ${this.date}: ${this.#dailyLog.shots.length} shots, ${against}. Streak: ${this.streak}.`;
  }

  get words(): readonly string[] {
    const { shots } = this.position;
    const latest = shots.at(-1);
    const standing = `Shots: ${shots.length}. Par, the expert's score: ${this.par}. Streak: ${this.streak}.`;
    const news = latest
      ? `${shotWords(CLASSIC, latest, this.labels)}.`
      : "Sink the fleet in as few shots as you can.";
    return [
      ...(this.result ? [this.result, "A new board comes at each midnight UTC."] : [news, standing]),
      ...(this.#trouble ? [this.#trouble] : []),
    ];
  }

  /** Reloads shots made elsewhere, such as in another tab. */
  refresh(): void {
    if (!this.#trouble) this.#dailyLog = this.#read();
    this.changed();
  }

  choose(square: Square): void {
    this.refresh();
    if (this.isDone) return;
    const { first, now = "" } = this.#dates ?? {};
    if (now !== first && now > this.date)
      throw new RuleError("A later day's board has been begun. Open the daily board again.");
    const { scores, shots } = this.#dailyLog;
    if (shots.some((shot) => sameSquare(shot, square)))
      throw new RuleError(`${squareName(square, this.labels)} has been tried already.`);
    this.#dailyLog = { scores, date: this.date, shots: [...shots, square] };
    if (this.isDone) scores[this.date] ??= shots.length + 1;
    try {
      this.store.save(makeLog(this.#dailyLog));
      this.#trouble = undefined;
    } catch (error) {
      this.#trouble = `This is NOT being saved. ${(error as Error).message}`;
    }
    this.changed();
  }

  #read(): DailyLog {
    const { scores = {}, date, shots = [] } = loadLog(this.store) ?? {};
    this.#dates = { first: this.#dates ? this.#dates.first : date, now: date };
    return { scores, date: this.date, shots: date === this.date ? shots : [] };
  }
}
