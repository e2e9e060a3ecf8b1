import { drawLayout, makeRules, Ocean, playSolo, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test, vi } from "vitest";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { Network } from "./network.ts";
import { OpeningBook } from "./opening-book.ts";
import { Policy } from "./policy.ts";
import trained from "./weights/network.json" with { type: "json" };

function play(rules, tactics) {
  return Array.from({ length: 150 }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random("layout", game)));
    const policy = new Policy(rules, `seed ${game}`, () => UNIFORM_PRIOR, tactics);
    playSolo(ocean, { shoot: (view) => squareOf(rules, policy.aim(view)) });
    return ocean.shots;
  });
}

test.each([
  { rows: 7, cols: 7, fleet: [3, 2, 2] },
  { rows: 5, cols: 6, fleet: [2, 1, 1], touching: false },
  { rows: 6, cols: 6, fleet: [3, 2], feedback: "silent" },
  { rows: 5, cols: 5, fleet: [3, 2], salvoSize: 2 },
])("a book saves work and changes no move: %o", (changes) => {
  const rules = makeRules(changes);
  const network = new Network(trained.layers);
  const evaluations = vi.spyOn(network, "evaluate");
  const plain = play(rules, { network, playouts: 30 });
  const plainWork = evaluations.mock.calls.length;
  evaluations.mockClear();
  expect(play(rules, { network, playouts: 30, book: new OpeningBook() })).toEqual(plain);
  expect(evaluations.mock.calls.length).toBeLessThan(0.9 * plainWork);
});
