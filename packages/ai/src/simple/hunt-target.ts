import { cellOf, neighboursOf, squareOf } from "@flotilla/engine";
import { Tqueue } from "@flotilla/tqueue";
import type { Strategy } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** Fires at random until a hit, then at every neighbour of every hit, first in, first out. */
export const huntTarget: Strategy = {
  start({ rules, seed }) {
    const open = new OpenCells(rules, seed);
    const targets = new Tqueue<number>();
    let shotsSeen = 0;
    return {
      shoot(view) {
        open.update(view);
        for (; shotsSeen < view.shots.length; shotsSeen++) {
          const shot = view.shots[shotsSeen];
          if (shot.outcome === "miss") continue;
          for (const neighbour of neighboursOf(rules, shot)) targets.enqueue(cellOf(rules, neighbour));
        }
        // A target leaves the queue once it has been fired at, so asking twice gives the same answer.
        while (targets.front !== undefined && !open.has(targets.front)) targets.dequeue();
        return squareOf(rules, targets.front ?? open.any());
      },
    };
  },
};
