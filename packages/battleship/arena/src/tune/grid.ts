import type { Params } from "@flotilla/ai";
import { RuleError } from "@flotilla/engine";

const MAX_COMBINATIONS = 500;

/** The values to try, by parameter name. */
export type Variations = Readonly<Record<string, readonly Params[string][]>>;

/** Every way to give each parameter one of its values. */
export function combinationsOf(vary: Variations): Params[] {
  const lists = Object.entries(vary).map(([name, values]) => [name, [...new Set(values)]] as const);
  const count = lists.reduce((product, [, values]) => product * values.length, 1);
  if (count < 2) throw new RuleError("Give at least two values to choose between, as in 2..4 or 2,3,4.");
  if (count > MAX_COMBINATIONS)
    throw new RuleError(
      `These values make ${count} combinations, and the limit is ${MAX_COMBINATIONS}. Take larger steps first.`,
    );
  return lists.reduce<Params[]>(
    (all, [name, values]) => all.flatMap((params) => values.map((value) => ({ ...params, [name]: value }))),
    [{}],
  );
}
