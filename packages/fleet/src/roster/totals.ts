import { FleetError } from "../fleet-error.ts";
import { fightKey } from "../stats.ts";

/** This comment in a file turns off the check for totals, in case a real ship looks like a row of totals. */
export const NO_TOTALS = "# no totals";

const CALLED_TOTAL = /^((grand|sub) ?)?totals?:?$|^sum$/i;
const STATS = ["attack", "defense", "count", "cost"] as const;
const strengthOf = (row: Figures): string => fightKey(row, ["attack", "defense"]);

type Figures = Record<(typeof STATS)[number], number>;

/** A row that hasn't been validated. A figure may have a fraction, and is NaN if it is missing. */
export interface LooseRow extends Readonly<Figures> {
  readonly line: number;
  readonly name: string;
  readonly type: string;
}

export class TotalsRow extends FleetError {
  constructor({ line }: LooseRow, evidence: string) {
    super(
      `Line ${line} looks like a row of totals: ${evidence}. Remove it, or start it with #. ` +
        `If it is a ship, add the line "${NO_TOTALS}".`,
    );
  }
}

const noFigures = (): Figures => ({ attack: 0, defense: 0, count: 0, cost: 0 });

/** Sums rows in both ways that a spreadsheet might: unweighted, and weighted by each row's count. */
class Sums {
  readonly #ways = [0, 1].map(() => ({ sums: noFigures(), weight: 0 }));
  readonly #types = new Set<string>();
  readonly #strengths = new Set<string>();

  add(row: LooseRow): void {
    for (const [index, way] of this.#ways.entries()) {
      const weight = index === 1 && row.count >= 0 ? row.count : 1;
      for (const stat of STATS) way.sums[stat] += weight * (row[stat] || 0);
      way.weight += weight;
    }
    if (row.type) this.#types.add(row.type);
    this.#strengths.add(strengthOf(row));
  }

  /**
   * Whether the row's figures equal the sums, or the means, of the rows added so far. A row that repeats the
   * type, or the attack and defense, of one of those rows is surely a ship, so it never matches.
   */
  match(row: LooseRow, kind: "sums" | "means"): boolean {
    if (this.#ways[0].weight < 2 || this.#types.has(row.type)) return false;
    if (this.#strengths.has(strengthOf(row))) return false;
    const fits = (stat: keyof Figures, as: typeof kind): boolean =>
      this.#ways.some(
        ({ sums, weight }) => Math.abs(row[stat] - sums[stat] / (as === "sums" ? 1 : weight)) <= 0.5,
      );
    const isBlankOrFits = (stat: keyof Figures): boolean =>
      Number.isNaN(row[stat]) || fits(stat, "sums") || fits(stat, "means");
    return fits("attack", kind) && fits("defense", kind) && isBlankOrFits("count") && isBlankOrFits("cost");
  }
}

/** Throws at the first row that looks like a total or a mean of others, since it would be read as a ship. */
export function refuseTotals(rows: readonly LooseRow[]): void {
  const above = new Sums();
  /** The rows since the last blank line or comment, for a subtotal. */
  let group = new Sums();
  for (const [index, row] of rows.entries()) {
    const [previous, next] = [rows[index - 1], rows[index + 1]];
    if ([above, group].some((sums) => sums.match(row, "sums")))
      throw new TotalsRow(row, "its figures are the sums of the rows above");
    // A long roster is bound to have an average ship, so a row is suspected of being a mean only if it is
    // last, lacks a type when the row above has one, or comes just before a row of sums.
    const standsApart = !next || (!row.type && previous?.type) || above.match(next, "sums");
    if (standsApart && above.match(row, "means"))
      throw new TotalsRow(row, "its figures are the means of the rows above");
    if (CALLED_TOTAL.test(row.name) && !row.type)
      throw new TotalsRow(row, "it is called so, and has no type");
    if (previous && row.line > previous.line + 1) group = new Sums();
    for (const sums of [above, group]) sums.add(row);
  }
  const below = new Sums();
  for (const row of rows.slice(1)) below.add(row);
  if (below.match(rows[0], "sums"))
    throw new TotalsRow(rows[0], "its figures are the sums of the rows below");
}
