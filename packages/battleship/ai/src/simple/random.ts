import { squareOf } from "@flotilla/engine";
import type { BuiltIn } from "../strategy.ts";
import { ShuffledCells } from "./shuffled-cells.ts";

/** Fires at any untried square, and learns nothing from the answers. */
export const random: BuiltIn = {
  cost: 1,
  start({ rules, seed }) {
    const untried = new ShuffledCells(rules, seed);
    return {
      shoot(view) {
        untried.update(view);
        return squareOf(rules, untried.any());
      },
    };
  },
};
