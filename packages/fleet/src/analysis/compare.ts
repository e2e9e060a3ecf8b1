import { group } from "d3-array";
import { type Chances, chancesIn } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { ruleOf } from "../rules/index.ts";
import type { CombatRule } from "../rules/rule.ts";
import { bySide, inService, type Rosters, type Ship, SIDES, type Side, totalCount } from "../ship.ts";
import { fightKey } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { type OddsOptions, OddsSearch } from "./estimate.ts";

const MAX_EDITS = 1000;

export interface Edit {
  readonly side: Side;
  /** Null for a ship that was added. */
  readonly before: Ship | null;
  /** Null for a ship that was dropped. */
  readonly after: Ship | null;
  /** The change in the Rebels' chance from this edit alone. Null if that would leave its side no ships. */
  readonly shift: number | null;
}

export interface Comparison {
  readonly before: Chances;
  readonly after: Chances;
  /** Largest shift first. */
  readonly edits: readonly Edit[];
}

function isSame(a: Ship, b: Ship, { stats }: CombatRule): boolean {
  const keyOf = (ship: Ship): string => fightKey(ship, [...stats, "count", "cost"]);
  return keyOf(a) === keyOf(b);
}

/** Matches old lines with new ones by name. If several share a name, identical lines are matched first. */
function differences(
  old: readonly Ship[],
  now: readonly Ship[],
  rule: CombatRule,
): Pick<Edit, "before" | "after">[] {
  const unpaired = group(old, ({ name }) => name);
  const take = (name: string, fits: (ship: Ship) => boolean): Ship | null => {
    const alike = unpaired.get(name) ?? [];
    const index = alike.findIndex(fits);
    return index < 0 ? null : alike.splice(index, 1)[0];
  };
  const changed = now
    .filter((ship) => !take(ship.name, (other) => isSame(ship, other, rule)))
    .map((after) => ({ before: take(after.name, () => true), after }));
  return [...changed, ...[...unpaired.values()].flat().map((before) => ({ before, after: null }))];
}

/** Compares the odds before and after the rosters were edited, and measures the effect of each edit alone. */
export function compareRosters(
  matchup: Matchup,
  newRosters: Rosters,
  { seed, onProgress }: OddsOptions = {},
): Comparison {
  // The old and new rosters must use the same rule, even if only one version has dice.
  const bothVersions = bySide((side) => [...matchup.rosters[side], ...newRosters[side]]);
  const rule = ruleOf({ rule: matchup.rule, rosters: bothVersions });
  const found = SIDES.toReversed().flatMap((side) =>
    differences(inService(matchup.rosters[side]), inService(newRosters[side]), rule).map((edit) => ({
      side,
      ...edit,
    })),
  );
  if (found.length > MAX_EDITS)
    throw new FleetError(`${found.length} ships differ. A comparison takes at most ${MAX_EDITS}.`);
  const search = new OddsSearch(found.length + 2, seed);
  const chancesWith = (rosters: Rosters): Chances =>
    chancesIn(search.compare({ ...matchup, rule: rule.name, rosters }));
  const [before, after] = [matchup.rosters, newRosters].map(chancesWith);
  const edits = found.map((edit, index) => {
    onProgress?.(index / found.length);
    const old = matchup.rosters[edit.side];
    const place = edit.before
      ? old.indexOf(edit.before)
      : Math.min(old.length, newRosters[edit.side].indexOf(edit.after as Ship));
    const roster = old.toSpliced(place, edit.before ? 1 : 0, ...(edit.after ? [edit.after] : []));
    const shift =
      totalCount(roster) > 0
        ? chancesWith({ ...matchup.rosters, [edit.side]: roster }).rebel - before.rebel
        : null;
    return { ...edit, shift };
  });
  return { before, after, edits: edits.sort((a, b) => Math.abs(b.shift ?? 0) - Math.abs(a.shift ?? 0)) };
}
