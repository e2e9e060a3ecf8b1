import { drawLayout, type Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import type { Notify } from "./sitting.ts";

/** Refuses a fleet with no layout before anyone starts placing it. */
export function checkFleetFits(rules: Rules, notify: Notify): void {
  if (!drawLayout(rules, new Random("trial")).uniform) {
    notify("This fleet is crowded, so random layouts come from a search and are not uniform.");
  }
}
