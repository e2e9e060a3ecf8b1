import { squareOf } from "@flotilla/engine";
import type { Strategy } from "../strategy.ts";
import { Deck } from "./deck.ts";

/** Fires at any untried square, and learns nothing from the answers. */
export const random: Strategy = {
  start({ rules, seed }) {
    const untried = new Deck(rules, seed);
    return {
      shoot(view) {
        untried.update(view);
        return squareOf(rules, untried.any());
      },
    };
  },
};
