import { cellOf, type Square, squareOf } from "@flotilla/engine";
import { Tqueue } from "@flotilla/tqueue";
import type { BuiltIn } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";
import { ShuffledCells } from "./shuffled-cells.ts";

/** Fires at random until a hit, then at every untried neighbour of every hit, first in, first out. */
export const huntTarget: BuiltIn = {
  cost: 1,
  start({ rules, seed }) {
    // Only the no-touch rule shows untried squares to be water, so other games skip the costly tracking grid.
    const open = rules.touching ? new ShuffledCells(rules, seed) : new OpenCells(rules, seed);
    const targets = new Tqueue<number>();
    const aimAt = (cell: number): void => {
      if (open.has(cell)) targets.enqueue(cell);
    };
    const surround = (hit: Square): void => {
      const cell = cellOf(rules, hit);
      if (hit.row > 0) aimAt(cell - rules.cols);
      if (hit.col + 1 < rules.cols) aimAt(cell + 1);
      if (hit.row + 1 < rules.rows) aimAt(cell + rules.cols);
      if (hit.col > 0) aimAt(cell - 1);
    };
    // A target stays queued until it has been fired at, so asking twice gives the same answer.
    const nextTarget = (): number | undefined => {
      for (; !targets.isEmpty; targets.dequeue()) {
        const cell = targets.front as number;
        if (open.has(cell)) return cell;
      }
      return undefined;
    };
    let shotsSeen = 0;
    return {
      shoot(view) {
        open.update(view);
        while (shotsSeen < view.shots.length) {
          const shot = view.shots[shotsSeen++];
          if (shot.outcome !== "miss") surround(shot);
        }
        return squareOf(rules, nextTarget() ?? open.any());
      },
    };
  },
};
