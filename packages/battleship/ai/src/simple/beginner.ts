import { cellOf, neighboursOf, squareOf } from "@flotilla/engine";
import type { BuiltIn } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** The beginner forgets a hit after this many more shots. */
const ATTENTION = 4;

/** Plays carelessly: it fires beside its latest hits, ignores the ship's line, and soon gives up. */
export const beginner: BuiltIn = {
  cost: 1,
  start({ rules, seed }) {
    const open = new OpenCells(rules, seed);
    return {
      shoot(view) {
        open.update(view);
        const beside = view.shots
          .slice(-ATTENTION)
          .filter(({ outcome }) => outcome === "hit")
          .flatMap((hit) => neighboursOf(rules, hit).map((square) => cellOf(rules, square)));
        return squareOf(rules, open.find((cell) => beside.includes(cell)) ?? open.any());
      },
    };
  },
};
