import type { StrategyName } from "@flotilla/ai";
import { Failure, note, seedOrFresh } from "@flotilla/command";
import { eraseMemory, gameFile, lastGame } from "@flotilla/storage/files";
import { isFullScreen, loadScreens, type ModeOptions, runSession } from "../modes/mode.ts";
import { type RuleOptions, rulesFrom } from "../options/rules.ts";
import type { MenuAction } from "../screen/start.ts";
import { type LocalOptions, type NewGame, resumeGame, startGame } from "./local.ts";

const DEFAULT_STRATEGY: StrategyName = "parity";

interface PlayOptions
  extends RuleOptions,
    LocalOptions,
    ModeOptions,
    Partial<Pick<NewGame, "ai" | "effort" | "prior" | "hotseat" | "board" | "save" | "seed">> {
  readonly resume?: string | true;
  readonly forget?: boolean;
}

/** Resolves with the user's choice from the title menu, if that is anything other than a local game. */
export async function runPlay(options: PlayOptions): Promise<MenuAction | undefined> {
  if (options.forget) {
    eraseMemory();
    note("The expert has forgotten your habits.");
  }
  if (options.resume) {
    const path = options.resume === true ? await lastGame("unfinished") : await gameFile(options.resume);
    if (path === undefined) throw new Failure("There is no unfinished game to go on with.");
    return void (await runSession((notify) => resumeGame(path, options, notify), options));
  }

  const game: NewGame = {
    ...options,
    rules: rulesFrom(options),
    ai: options.ai ?? DEFAULT_STRATEGY,
    isSeeded: options.seed !== undefined,
    seed: seedOrFresh(options.seed),
  };
  const isDecided = options.ai ?? options.hotseat ?? options.bot ?? options.board;
  if (isDecided || !isFullScreen(options))
    return void (await runSession((notify) => startGame(game, notify), options));
  const unfinished = await lastGame("unfinished");
  return (await loadScreens()).showStart(game, (notify) => ({
    play: (choice) => startGame({ ...game, ...choice }, notify),
    resume: unfinished === undefined ? undefined : () => resumeGame(unfinished, game, notify),
  }));
}
