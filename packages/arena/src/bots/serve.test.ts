import { BUILT_INS } from "@flotilla/ai";
import { expect, test } from "vitest";
import { serveStrategy } from "./serve.ts";

function bot() {
  const respond = serveStrategy(BUILT_INS.density);
  return (message) => respond(JSON.stringify(message));
}

test("only place and shoot get a reply, and a salvo's shots all differ", () => {
  const tell = bot();
  const quiet = [
    { type: "match" },
    { type: "constructor" },
    { type: "game", rules: { rows: 1, cols: 3, fleet: [3], fog: true }, seed: "s" },
  ];
  expect(quiet.map(tell)).toEqual([undefined, undefined, undefined]);
  expect(JSON.parse(tell({ type: "place" }))).toEqual({ ships: [{ row: 0, col: 0, direction: "across" }] });
  expect([1, 2, 3].map(() => JSON.parse(tell({ type: "shoot" })).col).sort()).toEqual([0, 1, 2]);
  expect(() => tell({ type: "shoot" })).toThrow("no square left");
});

test("a message out of turn is refused with the cause", () => {
  expect(() => bot()({ type: "shoot" })).toThrow('"game" message must come first');
});
