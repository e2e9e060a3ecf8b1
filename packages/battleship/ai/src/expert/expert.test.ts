import { CLASSIC, drawLayout, Ocean, playSolo, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { density } from "../simple/density.ts";
import { expert } from "./expert.ts";
import { SHOT_FEATURES } from "./features.ts";
import { OpeningBook } from "./opening-book.ts";
import { Policy } from "./policy.ts";

const rules = CLASSIC;
const GAMES = 2500;

const untrained = {
  tactics: {
    network: { evaluate: ({ rows }) => Array(rows.length / SHOT_FEATURES.length).fill(0) },
    playouts: 0,
    book: new OpeningBook(),
  },
  start({ seed }) {
    const policy = new Policy(rules, seed, () => UNIFORM_PRIOR, this.tactics);
    return { shoot: (view) => squareOf(rules, policy.aim(view)) };
  },
};

function shotsBy(strategy) {
  return Array.from({ length: GAMES }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random("paired", game)));
    playSolo(ocean, strategy.start({ rules, seed: `${game}` }));
    return ocean.shots.length;
  });
}

test("on the same layouts the expert beats density, and itself without its network, beyond noise", () => {
  const own = shotsBy(expert);
  for (const rival of [density, untrained]) {
    const gains = shotsBy(rival).map((shots, game) => shots - own[game]);
    const mean = gains.reduce((sum, gain) => sum + gain) / GAMES;
    const error = Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0)) / GAMES;
    expect(mean).toBeGreaterThan(2 * error);
  }
});
