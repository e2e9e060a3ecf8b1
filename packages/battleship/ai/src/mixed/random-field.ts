import { type IndexedPlacement, placementsOf, type Rules, squareOf } from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import type { PlacementWeights } from "../inference/prior.ts";

const WAVES = 6;
/** A wave repeats at most this often across the board, so that neighbouring squares get similar values. */
const MOST_CYCLES = 1.5;

/** A random value for each cell, smooth over the board, with mean 0 and standard deviation `spread`. */
function randomField(rules: Rules, spread: number, random: Random): Float64Array {
  const field = new Float64Array(rules.rows * rules.cols);
  const height = spread * Math.sqrt(2 / WAVES);
  for (let wave = 0; wave < WAVES; wave++) {
    const [down, across] = [rules.rows, rules.cols].map(
      (lines) => (MOST_CYCLES * (2 * random.fraction() - 1)) / lines,
    );
    const phase = random.fraction();
    for (let cell = 0; cell < field.length; cell++) {
      const { row, col } = squareOf(rules, cell);
      field[cell] += height * Math.cos(2 * Math.PI * (phase + down * row + across * col));
    }
  }
  return field;
}

/**
 * Makes some regions of the board a little likelier than others, for one game. This changes the order of the
 * whole search. Noise on single shots doesn't: the same placements would still be searched last.
 */
export function perturb(
  rules: Rules,
  usual: PlacementWeights,
  spread: number,
  random: Random,
): PlacementWeights {
  const field = randomField(rules, spread, random);
  const leanOf = ({ cells }: IndexedPlacement): number =>
    cells.reduce((sum, cell) => sum + field[cell], 0) / cells.length;
  return new Map(
    [...usual].map(([shape, weights]) => [
      shape,
      placementsOf(rules, shape).map((placement) => weights[placement.index] * Math.exp(leanOf(placement))),
    ]),
  );
}
