// Measures how many shots each fuller kind of feedback saves the expert, on the same classic layouts.
//
// usage: pnpm tune feedback GAMES [SEED]
import { CLASSIC, drawLayout, type Feedback, Ocean, playSolo } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expert } from "../src/expert/expert.ts";
import { meanWithError } from "./mean.ts";

const [games, seed = "report"] = process.argv.slice(2);

function shotsTaken(feedback: Feedback): number[] {
  const rules = { ...CLASSIC, feedback };
  return Array.from({ length: Number(games) }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random(seed, "layout", game)));
    playSolo(ocean, expert.start({ rules, seed: `${seed} ${game}` }));
    return ocean.shots.length;
  });
}

const named = shotsTaken("named");
for (const feedback of ["outline", "every-hit"] as const) {
  const saved = shotsTaken(feedback).map((shots, game) => named[game] - shots);
  console.log(`${feedback}: ${meanWithError(saved)} shots saved`);
}
