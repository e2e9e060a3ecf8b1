import type { Random } from "@flotilla/random";

export const MOST_DICE = 100;
export const MOST_SIDES = 1000;

/** `count` dice with `sides` sides, plus `bonus`. A plain number has no dice. A roll is never below 0. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

export function fixedDice(value: number): Dice {
  return { count: 0, sides: 0, bonus: value };
}

/** Reads `d6`, `2D6` or `2d3 + 1`. Returns `undefined` for anything else. */
export function parseDice(text: string): Dice | undefined {
  const [, count, sides, bonus = "0"] = /^(\d*)d(\d+)([+-]\d{1,9})?$/i.exec(text.replace(/\s/g, "")) ?? [];
  const dice = { count: Number(count || 1), sides: Number(sides), bonus: Number(bonus) };
  const isValid = dice.count >= 1 && dice.count <= MOST_DICE && dice.sides >= 1 && dice.sides <= MOST_SIDES;
  return isValid ? dice : undefined;
}

export function formatDice({ count, sides, bonus }: Dice): string {
  return `${count > 1 ? count : ""}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export function roll({ count, sides, bonus }: Dice, random: Pick<Random, "below">): number {
  let total = bonus;
  for (let die = 0; die < count; die++) total += 1 + random.below(sides);
  return Math.max(0, total);
}

export function highestRoll({ count, sides, bonus }: Dice): number {
  return Math.max(0, count * sides + bonus);
}

/** The mean total of the dice and the bonus, ignoring that a negative total counts as 0. */
export function meanRoll({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus;
}

/** The chance of each total. */
export function rollChances({ count, sides, bonus }: Dice): Map<number, number> {
  // `chances[n]` is the chance that the dice so far show n more than their lowest total.
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    for (const [sum, chance] of chances.entries())
      for (let face = 0; face < sides; face++) next[sum + face] += chance / sides;
    chances = next;
  }
  const totals = new Map<number, number>();
  for (const [sum, chance] of chances.entries()) {
    const total = Math.max(0, count + sum + bonus);
    totals.set(total, (totals.get(total) ?? 0) + chance);
  }
  return totals;
}

/** The roll on one die that a shot needs to hit. `form` is how it was written: `7+ d10`, `3- d6` or `3/6`. */
export interface ToHit {
  readonly form: "+" | "-" | "/";
  readonly sides: number;
  /** How many of the die's faces hit. */
  readonly faces: number;
}

/** Reads `7+ d10`, `3- d6` or `3/6`. Returns `undefined` for other text, or a face that the die lacks. */
export function parseToHit(text: string): ToHit | undefined {
  const [, face, form, sides] =
    /^(\d{1,4})(\/|[+-](?=(?:on)?d))(?:(?:on)?d)?(\d{1,4})$/i.exec(text.replace(/\s/g, "")) ?? [];
  const faces = form === "+" ? Number(sides) + 1 - Number(face) : Number(face);
  const isValid = Number(sides) >= 1 && faces >= Number(form !== "/") && faces <= Number(sides);
  return isValid ? { form: form as ToHit["form"], sides: Number(sides), faces } : undefined;
}

export function formatToHit({ form, sides, faces }: ToHit): string {
  if (form === "/") return `${faces}/${sides}`;
  return `${form === "+" ? sides + 1 - faces : faces}${form} d${sides}`;
}
