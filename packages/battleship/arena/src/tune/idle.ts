import type { Tried } from "./run-tune.ts";

/** The parameters whose value never changed the mean, as when a name is misspelt. */
export function idleParameters(tried: readonly Tried[]): string[] {
  const played = tried.filter(({ games }) => games > 0);
  return Object.keys(tried[0].params).filter((name) => {
    const meansOfAlike = new Map<string, (number | null)[]>();
    for (const { params, games, mean } of played) {
      const others = JSON.stringify([games, { ...params, [name]: null }]);
      meansOfAlike.set(others, [...(meansOfAlike.get(others) ?? []), mean]);
    }
    const compared = [...meansOfAlike.values()].filter(({ length }) => length > 1);
    return compared.length > 0 && compared.every((means) => new Set(means).size === 1);
  });
}
