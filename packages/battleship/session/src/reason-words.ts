import type { Reason } from "@flotilla/ai";
import { type Rules, shipName } from "@flotilla/engine";

const waysWords = (ways: number): string => (ways === 1 ? "one way" : `${ways} ways`);

/** Puts a reason into words. Without `square` it says "there", so the caller must name the square first. */
export function reasonWords(rules: Rules, reason: Reason, square?: string): string {
  const there = square ? `on ${square}` : "there";
  switch (reason.kind) {
    case "certain":
      return `Every possible layout has a ship ${there}.`;
    case "impossible":
      return `No ship fits ${there}.`;
    case "last-ship": {
      const { ship, size, ways, of } = reason;
      const name = ship === undefined ? `a ship of ${size}` : `the ${shipName(rules, ship)}`;
      return ways === of
        ? `Only ${name} is left, and it must lie ${there}.`
        : `Only ${name} is left, and it fits ${there} in ${ways} of its ${of} ways.`;
    }
    case "wounded":
      return `A wounded ship can reach ${square ?? "it"} in ${waysWords(reason.ways)}.`;
    case "room":
      return `The ships afloat can cover ${square ?? "it"} in ${waysWords(reason.ways)}.`;
  }
}
