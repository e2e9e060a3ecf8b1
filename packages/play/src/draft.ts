import {
  drawLayout,
  type Layout,
  type Placement,
  placementProblem,
  RuleError,
  type Rules,
  shipName,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";

/** A fleet being placed, ship by ship. Each step gives a new draft, so a screen can keep it as state. */
export class Draft {
  constructor(
    readonly rules: Rules,
    readonly placed: Layout = [],
    /** The draft before the last step. */
    readonly undone?: Draft,
  ) {}

  /** The ship to place now, if any is left. */
  get next(): { readonly name: string; readonly length: number } | undefined {
    const ship = this.placed.length;
    return ship < this.rules.fleet.length
      ? { name: shipName(this.rules, ship), length: this.rules.fleet[ship] }
      : undefined;
  }

  problemWith(placement: Placement): string | undefined {
    return this.next ? placementProblem(this.rules, this.placed, placement) : "Every ship is placed.";
  }

  place(placement: Placement): Draft {
    const problem = this.problemWith(placement);
    if (problem) throw new RuleError(problem);
    return new Draft(this.rules, [...this.placed, placement], this);
  }

  /** Places the remaining ships at random. On a full draft it draws again those that the last step placed. */
  finish(random: Random): Draft {
    const start = this.next ? this : (this.undone ?? new Draft(this.rules));
    return new Draft(this.rules, drawLayout(this.rules, random, start.placed).layout, start);
  }

  rotated(placement: Placement): Placement {
    return this.fitted({ ...placement, direction: placement.direction === "across" ? "down" : "across" });
  }

  /** The nearest placement to this one that keeps the next ship on the board. */
  fitted({ row, col, direction }: Placement): Placement {
    const reach = (this.next?.length ?? 1) - 1;
    const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
    return {
      row: clamp(row, this.rules.rows - 1 - (direction === "down" ? reach : 0)),
      col: clamp(col, this.rules.cols - 1 - (direction === "across" ? reach : 0)),
      direction,
    };
  }
}
