import type { Chances } from "./chances.ts";
import { settleCertainty } from "./chances.ts";
import { type BySide, bySide } from "./ship.ts";

export interface Odds extends Chances {
  /** A loss or a stalemate counts as 0. */
  readonly meanSurvivors: BySide<number>;
  /** For each side, the chance that it wins with each number of ships left. Impossible numbers are left out. */
  readonly survivors: BySide<Readonly<Record<number, number>>>;
}

export function noSurvivors(): BySide<Record<number, number>> {
  return bySide(() => ({}));
}

export function summarise(survivors: Odds["survivors"], stalemate: number): Odds {
  const sum = (worth: (shipsLeft: number) => number): BySide<number> =>
    bySide((side) =>
      Object.entries(survivors[side]).reduce(
        (total, [left, chance]) => total + worth(Number(left)) * chance,
        0,
      ),
    );
  const { rebel, imperial } = sum(() => 1);
  return {
    rebel: settleCertainty(rebel, imperial + stalemate),
    imperial: settleCertainty(imperial, rebel + stalemate),
    stalemate: settleCertainty(stalemate, rebel + imperial),
    meanSurvivors: sum((shipsLeft) => shipsLeft),
    survivors,
  };
}
