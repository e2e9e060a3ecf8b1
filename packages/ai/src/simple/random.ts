import { squareOf } from "@flotilla/engine";
import type { Strategy } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** Fires at any untried square, and learns nothing from the answers. */
export const random: Strategy = {
  start({ rules, seed }) {
    const open = new OpenCells({ ...rules, touching: true }, seed);
    return {
      shoot(view) {
        open.update(view);
        return squareOf(rules, open.any());
      },
    };
  },
};
