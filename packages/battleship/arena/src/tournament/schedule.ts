import { Tqueue } from "@flotilla/tqueue";

export type Pairing = readonly [number, number];

/** Lists every pair once, by the circle method. The pairs come in rounds, where nobody plays twice. */
export function roundRobin(players: number): Pairing[] {
  const seats = players + (players % 2);
  const circle = new Tqueue(Array.from({ length: seats - 1 }, (_, index) => index + 1));
  const pairings: Pairing[] = [];
  for (let round = 1; round < seats; round++) {
    const order = [0, ...circle];
    for (let table = 0; table < seats / 2; table++) {
      const [low, high] = [order[table], order[seats - 1 - table]].sort((a, b) => a - b);
      if (high < players) pairings.push([low, high]);
    }
    circle.enqueue(circle.dequeue() as number);
  }
  return pairings;
}

export interface Fixture {
  /** An index into the tournament's `pairings`. */
  readonly pair: number;
  readonly firstMatch: number;
  readonly matches: number;
}

/**
 * The pairs take turns, a few matches at a time, so that all have played about equally whenever the run
 * stops.
 */
export function* fixtures(pairs: number, matches: number, atATime: number): Generator<Fixture> {
  const waiting = new Tqueue(Array.from({ length: pairs }, (_, pair) => ({ pair, firstMatch: 0 })));
  for (let next = waiting.dequeue(); next; next = waiting.dequeue()) {
    const { pair, firstMatch } = next;
    yield { pair, firstMatch, matches: Math.min(atATime, matches - firstMatch) };
    if (firstMatch + atATime < matches) waiting.enqueue({ pair, firstMatch: firstMatch + atATime });
  }
}
