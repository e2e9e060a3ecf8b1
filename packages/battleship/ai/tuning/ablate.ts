// Measures what each part of the expert is worth, by playing the same classic layouts without it.
//
// usage: npm run tune ablate GAMES [SEED]
import { CLASSIC, squareOf } from "@flotilla/engine";
import { SHOT_FEATURES } from "../src/expert/features.ts";
import { type Batch, Network } from "../src/expert/network.ts";
import { OpeningBook } from "../src/expert/opening-book.ts";
import { Policy, type Tactics } from "../src/expert/policy.ts";
import trained from "../src/expert/weights/network.json" with { type: "json" };
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { density } from "../src/simple/density.ts";
import { meanWithError } from "./mean.ts";
import { type Shooter, shotsTaken } from "./solo-games.ts";

const [games, seed = "ablation"] = process.argv.slice(2);
const network = new Network(trained.layers);

function policy(tactics: Partial<Tactics>): Shooter {
  return (ownSeed) => {
    const aimer = new Policy(CLASSIC, ownSeed, () => UNIFORM_PRIOR, { network, playouts: 0, ...tactics });
    return (view) => squareOf(CLASSIC, aimer.aim(view));
  };
}

/** The trained network, with the features that match `names` fixed at a typical value on every square. */
function blindTo(names: RegExp): Shooter {
  const isHidden = SHOT_FEATURES.map((name) => names.test(name));
  const evaluate = ({ shared, rows }: Batch): number[] =>
    network.evaluate({
      shared,
      rows: rows.map((value, at) => (isHidden[at % isHidden.length] ? 0.5 : value)),
    });
  return policy({ network: { evaluate } });
}

const noCorrection = ({ rows }: Batch): number[] => Array(rows.length / SHOT_FEATURES.length).fill(0);

const SHOOTERS: Readonly<Record<string, Shooter>> = {
  "the network": policy({}),
  "the network with an opening book": policy({ book: new OpeningBook() }),
  "placement counts": (ownSeed) => density.start({ rules: CLASSIC, seed: ownSeed }).shoot,
  "the belief's likeliest square": policy({ network: { evaluate: noCorrection } }),
  "the network blind to what squares keep in the contest": blindTo(/kept/i),
  "the network blind to the lattices": blindTo(/Lattice/),
};

let reference: number[] | undefined;
for (const [name, shooter] of Object.entries(SHOOTERS)) {
  const start = process.cpuUsage();
  const shots = shotsTaken(CLASSIC, shooter, Number(games), seed);
  const { user, system } = process.cpuUsage(start);
  const msPerGame = (user + system) / 1000 / shots.length;
  reference ??= shots;
  const first = reference;
  console.log(
    `${name}: ${meanWithError(shots)} shots, ${meanWithError(shots.map((each, game) => each - first[game]))} more than the network, ${msPerGame.toFixed(1)} ms of CPU a game`,
  );
}
