import type { StrategyName, StrategyOptions } from "@flotilla/ai";
import { note, print, seedOrFresh, UsageError } from "@flotilla/command";
import { describeRules, type Labels } from "@flotilla/engine";
import { MAX_NAME_LENGTH, nameSchema, RemoteSeat, type SeatRequest } from "@flotilla/net/client";
import { nodeSocketFactory } from "@flotilla/net/server";
import {
  asPlayedBy,
  INLINE_AI,
  type Notify,
  nextView,
  playersOf,
  playSeat,
  resultWords,
  type SeatView,
  Session,
  shotRuns,
  shotRunWords,
} from "@flotilla/session";
import { adoptGame } from "@flotilla/storage/files";
import * as v from "valibot";
import { isRematchBegun, watchLink } from "../lines/link.ts";
import { type ModeOptions, runSession } from "../modes/mode.ts";
import { labelsFrom } from "../options/common.ts";
import type { RuleOptions } from "../options/rules.ts";
import { readBoard } from "../text/board-file.ts";
import { printQrCode } from "../text/qr-code.ts";

export interface SeatOptions extends RuleOptions, Labels, ModeOptions, StrategyOptions {
  readonly ai?: StrategyName;

  readonly name?: string;
  readonly board?: string;
  readonly seed?: string;
}

export function takeSeat(
  request: Omit<SeatRequest, "socketFactory">,
  { name, ai }: SeatOptions,
): Promise<RemoteSeat> {
  if (name !== undefined && !v.is(nameSchema, name))
    throw new UsageError(`--name takes 1 to ${MAX_NAME_LENGTH} ordinary characters.`);

  return RemoteSeat.take({
    ...request,
    name: name ?? (ai && `Computer (${ai})`),
    socketFactory: nodeSocketFactory(),
  });
}

async function placeBoard(seat: RemoteSeat, { board }: SeatOptions, notify: Notify): Promise<void> {
  if (board === undefined) return;
  const layout = await readBoard(board, seat.view.rules, notify);
  if (!seat.view.layout) await seat.act({ type: "place", layout });
}

/** Plays one game and reports it. With `staysOn`, it also plays rematches until the opponent leaves. */
async function playByComputer(
  seat: RemoteSeat,
  strategy: StrategyName,
  options: SeatOptions,
  staysOn: boolean,
): Promise<void> {
  const { effort, prior = "people" } = options;
  const name = `This seat (${strategy})`;
  await placeBoard(seat, options, note);
  print(`${name} plays ${describeRules(seat.view.rules)}.`);
  watchLink(seat);
  const playing = playSeat(seat, {
    start: playersOf(INLINE_AI, seedOrFresh(options.seed), () => ({ name, strategy, effort, prior })),
  });
  playing.catch(() => {});
  for (let isWanted = true; isWanted; ) {
    const view = await Promise.race([nextView(seat, ({ end }) => end !== undefined), playing]);
    for (const run of shotRuns(view)) print(shotRunWords(view, run, options, name));
    print(resultWords(view, name));
    isWanted = staysOn && (await isRematchBegun(seat));
  }
}

/** Plays a remote seat to the end, with the same screens as a local game. */
export async function playSeatHere(
  seat: RemoteSeat,
  { link, greeting }: { readonly link?: string; readonly greeting: readonly string[] },
  options: SeatOptions,
  isHost: boolean,
): Promise<void> {
  try {
    if (options.ai) {
      for (const line of greeting) print(line);
      printQrCode(link);
      return await playByComputer(seat, options.ai, options, isHost && process.stdout.isTTY);
    }
    const seed = seedOrFresh(options.seed);
    await runSession(async (notify) => {
      await placeBoard(seat, options, notify);
      const onEnd = ({ end, side }: SeatView): void => {
        try {
          if (end)
            notify(`This game is saved in ${adoptGame(asPlayedBy(end.record, side))}`, { quietly: true });
        } catch (error) {
          notify(`This game is NOT saved. ${(error as Error).message}`);
        }
      };
      return new Session({
        seats: [seat],
        labels: labelsFrom(options),
        seed,
        aiWorker: INLINE_AI,
        greeting,
        invitation: link,
        onEnd,
      });
    }, options);
  } finally {
    seat.leave();
  }
}
