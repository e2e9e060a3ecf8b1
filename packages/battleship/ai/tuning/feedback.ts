// Measures how many shots each fuller kind of feedback saves the expert, on the same classic layouts.
//
// usage: npm run tune feedback GAMES [SEED]
import { CLASSIC, type Feedback } from "@flotilla/engine";
import { expert } from "../src/expert/expert.ts";
import { meanWithError } from "./mean.ts";
import { shotsTaken } from "./solo-games.ts";

const [games, seed = "report"] = process.argv.slice(2);

function shotsWith(feedback: Feedback): number[] {
  const rules = { ...CLASSIC, feedback };
  return shotsTaken(rules, (ownSeed) => expert.start({ rules, seed: ownSeed }).shoot, Number(games), seed);
}

const named = shotsWith("named");
for (const feedback of ["outline", "every-hit"] as const) {
  const saved = shotsWith(feedback).map((shots, game) => named[game] - shots);
  console.log(`${feedback}: ${meanWithError(saved)} shots saved`);
}
