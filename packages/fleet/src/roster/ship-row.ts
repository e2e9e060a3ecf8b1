import { unguardFormulas } from "@flotilla/report/text";
import { FleetError } from "../fleet-error.ts";
import { rulesThat } from "../rules/index.ts";
import type { CombatRule } from "../rules/rule.ts";
import type { Ship } from "../ship.ts";
import { describeForms, parseStat, type Stat, type StatValue, withStat } from "../stats.ts";
import { accuracyReader } from "./accuracy.ts";
import { type Columns, columnOf, statsOf } from "./header.ts";
import { quote, type Row } from "./rows.ts";

const NO_COST = /^(|#?n\/?a|none|tbd|[-–—?])$/i;
const DASH = /^[-–—]$/;
/** In a dice game, a dash in these columns means that the ship doesn't fire. In others it means empty. */
const FIRING_STATS: readonly Stat[] = ["attack", "accuracy", "shots"];
const ALWAYS_FILLED: readonly Stat[] = ["attack", "defense", "count"];

/** Removes the apostrophe that escapes text that would otherwise be read as a comment or a formula. */
function textOf(cell = ""): string {
  return unguardFormulas(cell.replace(/^'(?='*(#|\/\/))/, ""));
}

/** Returns `undefined` for an optional stat that the cell leaves out. */
function readStat({ line }: Row, stat: Stat, text: string, { rollsDice }: CombatRule): StatValue | undefined {
  if (rollsDice && DASH.test(text) && FIRING_STATS.includes(stat)) return { value: 0 };
  if (
    stat === "cost" ? NO_COST.test(text) : !ALWAYS_FILLED.includes(stat) && (text === "" || DASH.test(text))
  )
    return undefined;
  const parsed = parseStat(stat, text);
  if (parsed?.notation && stat !== "accuracy" && !rollsDice) {
    const others = rulesThat((rule) => rule.rollsDice);
    throw new FleetError(
      `Line ${line}: the ${stat} is ${quote(text)}, and only the ${others} rule rolls dice. Use --rule ${others}.`,
    );
  }
  if (parsed) return parsed;
  const found = text === "" ? "is missing" : `is ${quote(text)}`;
  const example =
    !rollsDice && (stat === "attack" || stat === "defense") ? ", as in: Star Courier,Shuttle,31,88" : ".";
  throw new FleetError(
    `Line ${line}: the ${stat} ${found}. It must be ${describeForms(stat, rollsDice)}${example}`,
  );
}

function checkWidth({ line, cells }: Row, { width }: Columns): void {
  if (cells.length === 1)
    throw new FleetError(
      `Line ${line} is not a ship: ${quote(cells[0])}. Write name,type,attack,defense, or start a comment with #.`,
    );
  if (cells.length > width) {
    throw new FleetError(
      `Line ${line} has ${cells.length} fields where ${width} are expected. ` +
        "Put a name that holds the separator in quotes, or add a header that names every column.",
    );
  }
}

export function readShips(body: readonly Row[], columns: Columns, rule: CombatRule, toHit?: string): Ship[] {
  const readAccuracy = accuracyReader(columns.accuracy >= 0 ? body : [], columns.accuracy, toHit);
  const stats = statsOf(columns).map((stat) => ({ stat, column: columnOf(columns, stat) }));
  return body.map((row) => {
    const { line, cells } = row;
    checkWidth(row, columns);
    let ship: Ship = {
      name: textOf(cells[columns.name]),
      type: textOf(cells[columns.type]),
      attack: 0,
      defense: 0,
    };
    for (const { stat, column } of stats) {
      const text = stat === "accuracy" ? readAccuracy(row) : (cells[column] ?? "");
      const value = readStat(row, stat, text, rule);
      if (value) ship = withStat(ship, stat, value);
    }
    if (!ship.name) throw new FleetError(`Line ${line}: the ship has no name.`);
    // An empty accuracy becomes 100%, so that `ruleOf` can still tell that the file had this column.
    const accuracy = columns.accuracy >= 0 ? { accuracy: ship.accuracy ?? 1 } : {};
    return {
      ...ship,
      ...accuracy,
      ...(cells[columns.faction] && { faction: textOf(cells[columns.faction]) }),
    };
  });
}
