import { group } from "d3-array";
import type { Tried } from "./run-tune.ts";

/** The parameters whose value never changed the mean, as when a name is misspelt. */
export function idleParameters(tried: readonly Tried[]): string[] {
  const played = tried.filter(({ games }) => games > 0);
  return Object.keys(tried[0].params).filter((name) => {
    const alike = group(played, ({ params, games }) => JSON.stringify([games, { ...params, [name]: null }]));
    const compared = [...alike.values()].filter(({ length }) => length > 1);
    return compared.length > 0 && compared.every((some) => some.every(({ mean }) => mean === some[0].mean));
  });
}
