import type { StrategyName } from "@flotilla/ai";
import { note, print, seedOrFresh, UsageError } from "@flotilla/command";
import { describeRules } from "@flotilla/engine";
import { MAX_NAME_LENGTH, nameSchema, RemoteSeat, type SeatRequest } from "@flotilla/net/client";
import { nodeDialler } from "@flotilla/net/server";
import { nextView, resultWords, volleys, volleyWords } from "@flotilla/play";
import * as v from "valibot";
import type { ColumnOptions, RuleOptions } from "../commands/options.ts";
import { type ModeOptions, runSitting } from "../game/mode.ts";
import { seatStrategy } from "../game/opponent.ts";
import { watchLink } from "../lines/link.ts";
import { readBoard } from "../text/board-file.ts";

export interface SeatOptions extends RuleOptions, ColumnOptions, ModeOptions {
  readonly ai?: StrategyName;
  readonly effort?: number;
  readonly name?: string;
  readonly board?: string;
  readonly seed?: string;
}

export function takeSeat(
  request: Omit<SeatRequest, "dialler">,
  { name, ai }: SeatOptions,
): Promise<RemoteSeat> {
  if (name !== undefined && !v.is(nameSchema, name))
    throw new UsageError(`--name takes 1 to ${MAX_NAME_LENGTH} ordinary characters.`);

  return RemoteSeat.take({ ...request, name: name ?? (ai && `Computer (${ai})`), dialler: nodeDialler() });
}

/** Plays one game and reports it. On a terminal it stays for rematches, until the opponent leaves. */
async function playByComputer(
  seat: RemoteSeat,
  strategy: StrategyName,
  options: SeatOptions,
  staysOn: boolean,
): Promise<void> {
  const { effort, columnsFrom: base } = options;
  const name = `This seat (${strategy})`;
  if (options.board && !seat.view.layout)
    await seat.act({ type: "place", layout: await readBoard(options.board, seat.view.rules, note) });
  print(`${name} plays ${describeRules(seat.view.rules)}.`);
  watchLink(seat);
  const playing = seatStrategy(seat, seedOrFresh(options.seed), () => ({ name, strategy, effort }));
  playing.catch(() => {});
  for (let isWanted = true; isWanted; ) {
    const view = await Promise.race([nextView(seat, ({ end }) => end !== undefined), playing]);
    for (const volley of volleys(view)) print(volleyWords(view, volley, base, name));
    print(resultWords(view, name));
    isWanted =
      staysOn && (await nextView(seat, ({ end, link }) => !end || link !== "connected")).end === undefined;
  }
}

/** Plays a remote seat to the end, with the same screens as a local game. */
export async function playSeatHere(
  seat: RemoteSeat,
  greeting: readonly string[],
  options: SeatOptions,
  isHost: boolean,
): Promise<void> {
  try {
    if (options.ai) {
      for (const line of greeting) print(line);
      return await playByComputer(seat, options.ai, options, isHost && process.stdout.isTTY);
    }
    const seed = seedOrFresh(options.seed);
    await runSitting(async (notify) => {
      const board =
        options.board === undefined ? undefined : await readBoard(options.board, seat.view.rules, notify);
      return {
        seats: [seat],
        base: options.columnsFrom ?? 0,
        seed,
        board,
        allowsHints: false,
        greeting,
        close: async () => {},
      };
    }, options);
  } finally {
    seat.leave();
  }
}
