import type { Layout } from "@flotilla/engine";
import { Random, streamSeed } from "@flotilla/random";
import { sha256 } from "#sha256";
import type { BenchTask } from "./contest.ts";
import { samplerFor } from "./layouts.ts";

/** 11 base64 characters hold 66 bits. A longer seed would slow the setup of each game's generator. */
const SEED_LENGTH = 11;

/** What every entrant is given in one game. */
export interface Deal {
  /** The game's number, from 1. */
  readonly game: number;
  /** Missing if a hider places the fleet. */
  readonly layout: Layout | undefined;
  readonly layoutSeed: string;
  readonly shooterSeed: string;
}

/**
 * Returns a function that gives each game's layout and seeds. The two seeds are separate parts of a one-way
 * hash, so a bot can't work out the layout's seed from its own.
 */
export function dealerFor({
  bench: { rules, seed, layouts, hider },
  block,
}: BenchTask): (game: number) => Deal {
  const source = hider ? undefined : typeof layouts === "string" ? samplerFor(rules, layouts) : layouts;
  return (game) => {
    const digest = sha256(streamSeed(seed, game), "base64url");
    const layoutSeed = digest.slice(0, SEED_LENGTH);
    const layout =
      typeof source === "function"
        ? source(new Random(layoutSeed))
        : source?.[(game - 1 - block.start) % source.length];
    return { game, layout, layoutSeed, shooterSeed: digest.slice(SEED_LENGTH, 2 * SEED_LENGTH) };
  };
}
