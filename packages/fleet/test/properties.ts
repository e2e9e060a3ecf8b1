import fc from "fast-check";
import { expect } from "vitest";
import { enemyOf, orderedOdds, SIDES } from "../src/index.ts";

export const ship = (attack, defense) => ({
  name: `${attack}/${defense}`,
  type: attack > 3 ? "Heavy" : "Light",
  attack,
  defense,
});
export const ships = (attacks, maxLength, minLength = 1) =>
  fc.array(
    fc.tuple(fc.constantFrom(...attacks), fc.integer({ min: 1, max: 7 })).map((pair) => ship(...pair)),
    { minLength, maxLength },
  );
export const rostersOf = (attacks, maxLength, minLength) =>
  fc.record({ rebel: ships(attacks, maxLength, minLength), imperial: ships(attacks, maxLength, minLength) });
export const counted = (attacks, maxLength) =>
  fc
    .tuple(ships(attacks, maxLength), fc.infiniteStream(fc.nat(2)))
    .map(([roster, counts]) =>
      roster.map((line, index) => ({ ...line, count: counts.next().value || Number(index === 0) })),
    );
export const drawsUpTo = (max) => {
  const draw = fc.oneof(fc.integer({ min: 1, max }), fc.constant("in-order"));
  return fc.record({ rebel: draw, imperial: draw });
};
export const spelledOut = (roster) =>
  roster.flatMap(({ count = 1, ...line }) => Array.from({ length: count }, () => ({ ...line })));
export const ARMED = [2, 3, 4, 7];
export const ANY = [0, ...ARMED];
export const holds = (property, numRuns = 60) => fc.assert(property, { seed: 2, numRuns });
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function outcomesOf({ survivors }, stalemate, scale = 1) {
  const wins = SIDES.flatMap((side) =>
    Object.entries(survivors[side]).map(([left, n]) => [`${side} ${left}`, n / scale]),
  );
  return new Map([...wins, ["stalemate", stalemate / scale]]);
}

export function expectAlike(got, want, tolerance = () => 1e-12) {
  for (const result of new Set([...got.keys(), ...want.keys()])) {
    const chance = want.get(result) ?? 0;
    expect(Math.abs((got.get(result) ?? 0) - chance), result).toBeLessThanOrEqual(tolerance(chance));
  }
}

export const chanceOf = (side, team, enemies) =>
  mean(enemies.map((enemy) => orderedOdds({ [side]: team, [enemyOf(side)]: enemy })[side]));
