import type { Params } from "@flotilla/ai";
import {
  DEFAULT_TUNE_GAMES,
  idleParameters,
  runTune,
  type Tried,
  type TuneResult,
  type Variations,
} from "@flotilla/arena";
import { hashOfScripts } from "@flotilla/arena/bots";
import { faultLines } from "@flotilla/arena/report";
import { interruptible, note, print, printJson, seedOrFresh, showProgress } from "@flotilla/command";
import { count, plural, printable } from "@flotilla/report/text";
import { commandOf } from "../bots/commands.ts";
import { type RuleOptions, rulesFrom } from "../options/rules.ts";
import { openRunner } from "./contest.ts";
import { printFitted, printWrapped } from "./show.ts";

const ROWS_SHOWN = 10;

interface TuneOptions extends RuleOptions {
  readonly vary: Variations;
  readonly games?: number;
  readonly moveTime: number;
  readonly threads: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const paramWords = (params: Params): string =>
  Object.entries(params)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");

function noteRound([leader, ...others]: readonly Tried[]): void {
  note(
    `After ${plural(leader.games, "game")}, ${others.length + 1} left. Leading: ${paramWords(leader.params)}`,
  );
}

async function show({ seed, best, tried }: TuneResult): Promise<void> {
  print(`Seed: ${printable(seed)}`);
  const rows = tried
    .slice(0, ROWS_SHOWN)
    .map(({ params, games, mean, faults, withdrawn }) => [
      paramWords(params),
      count(games),
      mean?.toFixed(1) ?? "-",
      withdrawn ? "withdrawn" : count(faults),
    ]);
  printFitted({ head: ["Values", "Games", "Mean shots", "Forfeits"], rows });
  const { params, games, mean, interval } = best;
  const measured =
    interval &&
    `On ${count(games)} fresh layouts it takes ${mean?.toFixed(2)} shots (95% interval ${interval.low.toFixed(2)} to ${interval.high.toFixed(2)}).`;
  const faulty = tried.find(({ faults }) => faults > 0);
  await printWrapped([
    ...faultLines(faulty ? [{ ...faulty, name: paramWords(faulty.params) }] : []),
    ...(tried.length > ROWS_SHOWN
      ? [`${tried.length - ROWS_SHOWN} more were dropped sooner. --json has them all.`]
      : []),
    `Best: ${paramWords(params)}. ${measured ?? "The race was interrupted, so that is only the leader so far."}`,
  ]);
}

export function tuneBot(bot: string, options: TuneOptions): Promise<void> {
  const { vary, games = DEFAULT_TUNE_GAMES, moveTime, threads } = options;
  const command = commandOf(bot);
  const plan = {
    rules: rulesFrom(options),
    seed: seedOrFresh(options.seed),
    entrants: [{ name: bot }],
    scripts: { [bot]: hashOfScripts(command) },
    moveTime,
    vary,
    games,
  };
  return interruptible(async (signal) => {
    const progress = showProgress();
    const result = await runTune(
      plan,
      () => ({
        threads,
        signal,
        openRunner: ({ isSmall }) => openRunner(new Map([[bot, command]]), options, isSmall),
        onProgress: progress.update,
      }),
      (leaders) => {
        progress.stop();
        noteRound(leaders);
      },
    ).finally(progress.stop);
    if (result.tried[0].games === 0 && !options.json) return note("Interrupted after 0 games.");
    for (const name of idleParameters(result.tried))
      note(printable(`${name} made no difference. Does the bot read it from \`params\`?`));
    if (options.json) printJson(result);
    else await show(result);
  });
}
