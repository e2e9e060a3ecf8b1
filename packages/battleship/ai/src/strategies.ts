import { expert } from "./expert/expert.ts";
import { beginner } from "./simple/beginner.ts";
import { density } from "./simple/density.ts";
import { huntTarget } from "./simple/hunt-target.ts";
import { parity } from "./simple/parity.ts";
import { random } from "./simple/random.ts";
import type { BuiltIn } from "./strategy.ts";
import type { StrategyName } from "./traits.ts";

export const BUILT_INS: Readonly<Record<StrategyName, BuiltIn>> = {
  random,
  beginner,
  "hunt-target": huntTarget,
  parity,
  density,
  expert,
};
