import { Audit, strategyNamed } from "@flotilla/ai";
import type { BlockWorker } from "@flotilla/batch";
import { type AsyncPlayer, makeRecord, type Rules } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { type BenchPlan, benchPlan } from "../bench/contest.ts";
import { playBenchBlock } from "../bench/play-block.ts";
import type { BenchTally } from "../bench/tally.ts";
import { OutsideBot } from "../bots/outside-bot.ts";
import type { SubmittedBot } from "../bots/process-tree.ts";
import type { Watchdog } from "../bots/watchdog.ts";
import type { Pause } from "../contest.ts";
import { BuiltInEntrant } from "../entrants/built-in.ts";
import { type Entrant, entrantSeed } from "../entrants/entrant.ts";
import { type Fault, isFault } from "../entrants/fault.ts";
import {
  FORFEITS_TO_WITHDRAW,
  isSlowFault,
  SLOW_FAULTS_TO_WITHDRAW,
  withdrawnEntrant,
} from "../entrants/withdrawn.ts";
import { playGame } from "../tournament/play-fixture.ts";
import { playTrial } from "../trial.ts";
import type { ClassSettings, ResultEntry, StoredFault, StudentResult } from "./results.ts";

const PRACTICE_GAMES = 20;
export const GAMES_PER_MATCH = 10;

/** One task in grading a class. It may hold commands, since it goes only to this process's own threads. */
export type GraderTask = { readonly settings: ClassSettings } & (
  | {
      readonly kind: "student";
      readonly bot: SubmittedBot;
      readonly student: Pick<StudentResult, "id" | "hash" | "name">;
    }
  | { readonly kind: "level"; readonly name: string }
  | { readonly kind: "trial"; readonly bot: SubmittedBot; readonly key: string }
  | { readonly kind: "matches"; readonly bots: readonly SubmittedBot[]; readonly keys: readonly string[] }
);

const NO_PAUSE: Pause = { isDue: () => false, take: async () => {} };

/** Wraps a bot, and withdraws it after repeated faults. It then forfeits its remaining games without running. */
class WithdrawableBot implements Entrant {
  /** If the bot was withdrawn, the number (from 1) of the first game that it didn't play. */
  stoppedAt: number | undefined;
  #current: Entrant;
  #games = 0;
  #faultsInARow = 0;
  #slowFaults = 0;

  constructor(readonly bot: Entrant) {
    this.#current = bot;
  }

  startMatch = (): void => this.#current.startMatch();
  cpuMs = (): number => Number.NaN;

  startGame(rules: Rules, seed: string, label: string): AsyncPlayer {
    this.#games++;
    const { place, shoot, end } = this.#current.startGame(rules, seed, label);
    let [hasReplied, hasFaulted] = [false, false];
    const watched = async <Reply>(reply: Reply | Promise<Reply>): Promise<Reply> => {
      try {
        await reply;
        hasReplied = true;
      } catch (error) {
        hasFaulted = true;
        if (isFault(error)) this.#count(error, hasReplied);
      }
      return reply;
    };
    return {
      place: () => watched(place()),
      shoot: (view) => watched(shoot(view)),
      end: (view, won) => {
        if (!hasFaulted) this.#faultsInARow = 0;
        return end?.(view, won);
      },
    };
  }

  #count(fault: Fault, hasReplied: boolean): void {
    if (this.stoppedAt) return;
    // A bot that times out without ever replying is withdrawn at once, since every game would time out.
    const isSilent = fault.kind === "late" && !hasReplied && this.#games === this.#faultsInARow + 1;
    this.#slowFaults += Number(isSlowFault(fault.kind));
    if (
      ++this.#faultsInARow < FORFEITS_TO_WITHDRAW &&
      this.#slowFaults < SLOW_FAULTS_TO_WITHDRAW &&
      !isSilent
    )
      return;
    this.stoppedAt = this.#games + 1;
    this.#current = withdrawnEntrant(fault);
  }
}

function planFor({ rules, moveTime }: ClassSettings, seed: string, games: number): BenchPlan {
  return benchPlan({ rules, moveTime, seed, entrants: [{ name: "You" }] }, { games, rows: true });
}

function playSolos(plan: BenchPlan, entrant: Entrant, start = 0): Promise<BenchTally> {
  return playBenchBlock({ bench: plan, block: { index: 0, start, size: plan.games } }, [entrant], NO_PAUSE);
}

const faultsIn = ({ shooters }: BenchTally): StoredFault[] =>
  Object.entries(shooters[0].faults).map(([kind, { message, stderr }]) => ({
    kind,
    message,
    stderr: [...stderr],
  }));

function practiceResult(tally: BenchTally): StudentResult["practice"] {
  const finished = (tally.output?.games ?? [])
    .filter(({ fault }) => !fault)
    .sort((a, b) => a.moves.length - b.moves.length);
  const shown = finished[finished.length >> 1] ?? tally.output?.games.find(({ moves }) => moves.length > 0);
  const audit = new Audit();
  for (const [index, record] of finished.entries()) audit.add(record, index);
  const [player] = audit.players;
  const perGame = (leak: keyof typeof player.leaks): number => player.leaks[leak].total / player.games;
  return {
    faults: faultsIn(tally),
    losses: player && {
      games: player.games,
      impossible: perGame("impossible"),
      hunting: perGame("hunting"),
      finishing: perGame("finishing"),
    },
    game: shown && makeRecord(shown),
  };
}

/** The worker that runs each `GraderTask`. */
export function grader(watchdog: Watchdog): BlockWorker<GraderTask, ResultEntry[]> {
  /** Each call starts fresh processes, so a bot can't leak the marked games into its practice output. */
  async function withBots<Result>(
    commands: readonly SubmittedBot[],
    { moveTime }: ClassSettings,
    play: (bots: WithdrawableBot[]) => Promise<Result>,
  ): Promise<Result> {
    const bots = commands.map((command) => new OutsideBot(command, { moveTime, watchdog }));
    try {
      return await play(bots.map((bot) => new WithdrawableBot(bot)));
    } finally {
      await Promise.all(bots.map((bot) => bot.close()));
    }
  }

  async function gradeStudent(
    command: SubmittedBot,
    settings: ClassSettings,
  ): Promise<Pick<StudentResult, "games" | "faults" | "stoppedAt" | "practice">> {
    // A student sees the practice layouts, so their seed must not reveal the seed of the marked games.
    const practicePlan = {
      ...planFor(settings, entrantSeed(streamSeed(settings.seed, "practice")), PRACTICE_GAMES),
      keepsGames: true as const,
    };
    const play = (plan: BenchPlan, start?: number): Promise<{ tally: BenchTally; stoppedAt?: number }> =>
      withBots([command], settings, async ([bot]) => ({
        tally: await playSolos(plan, bot, start),
        stoppedAt: bot.stoppedAt,
      }));
    const practised = await play(practicePlan);
    const practice = practiceResult(practised.tally);
    const [first] = practice.faults;
    // The bot never replied in its first practice game, so skip the marked games, which would time out too.
    if (practised.stoppedAt === 2)
      return {
        games: new Array(settings.games).fill(first.kind),
        faults: practice.faults,
        stoppedAt: 1,
        practice,
      };

    const marked = await play(planFor(settings, settings.seed, settings.games));
    const faults = faultsIn(marked.tally);
    const isUnseen = ({ kind }: StoredFault): boolean =>
      !practice.faults.some((fault) => fault.kind === kind);
    // A student sees stderr only from practice games. So if a fault occurred only in marked games, more
    // practice games are played to try to reproduce it.
    const more = faults.some(isUnseen)
      ? faultsIn(
          (await play({ ...practicePlan, games: settings.games, keepsGames: undefined }, PRACTICE_GAMES))
            .tally,
        )
      : [];
    return {
      games: marked.tally.rows.map(([, result]) => result),
      faults,
      stoppedAt: marked.stoppedAt,
      practice: { ...practice, faults: [...practice.faults, ...more.filter(isUnseen)] },
    };
  }

  async function playMatches(
    bots: readonly Entrant[],
    keys: readonly string[],
    { rules, seed }: ClassSettings,
  ): Promise<ResultEntry[]> {
    const entries: ResultEntry[] = [];
    for (const key of keys) {
      const wins: [number, number] = [0, 0];
      for (const bot of bots) bot.startMatch();
      for (let game = 0; game < GAMES_PER_MATCH; game++) {
        const { winner } = await playGame(bots, rules, seed, `${key} ${game}`, game % 2 === 0 ? 0 : 1);
        if (winner !== undefined) wins[winner]++;
      }
      entries.push({ kind: "match", key, wins });
    }
    return entries;
  }

  return {
    async run(task) {
      const { settings } = task;
      if (task.kind === "student")
        return [{ kind: "student", ...task.student, ...(await gradeStudent(task.bot, settings)) }];
      if (task.kind === "matches")
        return withBots(task.bots, settings, (bots) => playMatches(bots, task.keys, settings));
      if (task.kind === "level") {
        const { shooters } = await playSolos(
          planFor(settings, settings.seed, settings.games),
          new BuiltInEntrant(strategyNamed(task.name)),
        );
        return [{ kind: "level", name: task.name, score: shooters[0].scores.sum / settings.games }];
      }
      const trial = {
        trial: planFor(settings, entrantSeed(streamSeed(settings.seed, "trial")), 1),
        entrant: 0,
        isDuel: true,
      };
      const { withdrawn } = await withBots([task.bot], settings, ([{ bot }]) => playTrial(trial, bot));
      const fault = Object.values(withdrawn).at(0);
      return [{ kind: "trial", key: task.key, fault: fault && { ...fault, stderr: [...fault.stderr] } }];
    },
  };
}
