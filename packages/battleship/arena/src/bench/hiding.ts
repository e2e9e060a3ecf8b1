import { BatchError } from "@flotilla/batch";
import type { Layout, Ocean, Rules } from "@flotilla/engine";
import type { Entrant } from "../entrants/entrant.ts";
import { isFault } from "../entrants/fault.ts";
import type { Deal } from "./deal.ts";

export interface HiddenFleet {
  readonly layout: Layout;
  /** Shows the hider the shots that were fired at its fleet, so that it may learn. */
  reveal(ocean: Ocean): unknown;
}

/** A hider's fault ends the run, since no shooter can be measured without a layout. */
export async function hideFleet(
  hider: Entrant,
  rules: Rules,
  { game, layoutSeed }: Deal,
): Promise<HiddenFleet> {
  const player = hider.startGame(rules, layoutSeed, `${game}`);
  try {
    return {
      layout: await player.place(),
      reveal: ({ shots }) => player.end?.({ rules, shots: [], pending: [], incoming: shots }, false),
    };
  } catch (error) {
    if (!isFault(error)) throw error;
    throw new BatchError(
      [`The hider placed no fleet in game ${game}. ${error.message}`, ...error.stderr].join("\n"),
    );
  }
}
