import type { Random } from "@flotilla/random";
import type { Rules } from "../rules.ts";
import { hullsOf } from "./hull.ts";
import type { Layout } from "./layout.ts";
import type { Options, Rejection } from "./rejection.ts";
import { layoutOf, zoneOf } from "./slots.ts";

// Rejection sampling for a crowded fleet. The ships are split into groups, and every legal arrangement
// of each group is listed once. A try then draws whole groups, so only a clash between groups can spoil it.

/** Bounds the time and memory of listing one group: arrangements looked at, times words in a bit set. */
const MOST_WORDS_A_GROUP = 2_500_000;

interface Group {
  readonly ships: readonly number[];
  /** For each arrangement, in a row: each ship's index among its options. */
  readonly choices: readonly number[];
  /** For each arrangement, in a row: bit sets of the cells that it covers, and of those that it blocks. */
  readonly covered: readonly number[];
  readonly blocked: readonly number[];
}

function bitSet(cells: readonly number[], words: number): number[] {
  const bits = new Array<number>(words).fill(0);
  for (const cell of cells) bits[cell >> 5] |= 1 << (cell & 31);
  return bits;
}

/** Ships of one shape are listed in one order only, and shuffled once they are drawn. */
function withShip(rules: Rules, group: Group, ship: number, options: Options, words: number): Group {
  const hulls = hullsOf(rules);
  const size = group.ships.length;
  const followsTwin = size > 0 && hulls[group.ships[size - 1]] === hulls[ship];
  const covers = options[ship].map((slot) => bitSet(slot.cells, words));
  const blocks = options[ship].map((slot) => bitSet(zoneOf(rules, slot), words));
  const [choices, covered, blocked]: number[][] = [[], [], []];
  for (let row = 0; row < group.covered.length / words; row++) {
    const first = followsTwin ? group.choices[row * size + size - 1] + 1 : 0;
    for (let option = first; option < covers.length; option++) {
      let clash = 0;
      for (let word = 0; word < words; word++)
        clash |= covers[option][word] & group.blocked[row * words + word];
      if (clash) continue;
      for (let member = 0; member < size; member++) choices.push(group.choices[row * size + member]);
      choices.push(option);
      for (let word = 0; word < words; word++) {
        covered.push(covers[option][word] | group.covered[row * words + word]);
        blocked.push(blocks[option][word] | group.blocked[row * words + word]);
      }
    }
  }
  return { ships: [...group.ships, ship], choices, covered, blocked };
}

function groupsOf(rules: Rules, options: Options, words: number): Group[] {
  const hulls = hullsOf(rules);
  const empty: Group = { ships: [], choices: [], covered: bitSet([], words), blocked: bitSet([], words) };
  const groups = [empty];
  const largestFirst = [...hulls.keys()].sort(
    (a, b) => hulls[b].size - hulls[a].size || hulls.indexOf(hulls[a]) - hulls.indexOf(hulls[b]),
  );
  for (const ship of largestFirst) {
    const last = groups.length - 1;
    const hasRoom = groups[last].covered.length * options[ship].length <= MOST_WORDS_A_GROUP;
    groups[hasRoom ? last : last + 1] = withShip(rules, hasRoom ? groups[last] : empty, ship, options, words);
  }
  return groups;
}

function layoutFrom(
  rules: Rules,
  options: Options,
  groups: readonly Group[],
  rows: readonly number[],
  random: Random,
): Layout {
  const drawn = groups.flatMap(({ ships, choices }, group) =>
    ships.map((ship, member) => options[ship][choices[rows[group] * ships.length + member]]),
  );
  const left = random.shuffled(drawn);
  return layoutOf(
    hullsOf(rules).flatMap((hull) =>
      left.splice(
        left.findIndex((slot) => slot.hull === hull),
        1,
      ),
    ),
  );
}

/** Uniform, like `shipByShip`. Ships of one shape must have the same options. */
export function groupByGroup(rules: Rules, options: Options): Rejection {
  const words = Math.ceil((rules.rows * rules.cols) / 32);
  const groups = groupsOf(rules, options, words);
  if (groups.some(({ choices }) => choices.length === 0)) return () => undefined;
  return (random, tries) => {
    const taken = new Int32Array(words);
    const rows = groups.map(() => 0);
    for (let attempt = 0; attempt < tries; attempt++) {
      let clash = 0;
      for (let group = 0; group < groups.length && !clash; group++) {
        const { covered, blocked } = groups[group];
        rows[group] = random.below(covered.length / words);
        for (let word = 0, at = rows[group] * words; word < words; word++, at++) {
          const earlier = group === 0 ? 0 : taken[word];
          clash |= covered[at] & earlier;
          taken[word] = earlier | blocked[at];
        }
      }
      if (!clash) return layoutFrom(rules, options, groups, rows, random);
    }
    return undefined;
  };
}
