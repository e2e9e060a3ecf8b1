import { BUILT_INS } from "@flotilla/ai";
import { expect, test } from "vitest";
import { serveStrategy } from "./serve.ts";

function bot() {
  const respond = serveStrategy(BUILT_INS.density);
  return (message) => respond(JSON.stringify(message));
}

test("only place and shoot get a reply, and a salvo's shots all differ", async () => {
  const tell = bot();
  const quiet = [
    { type: "match" },
    { type: "constructor" },
    { type: "game", rules: { rows: 1, cols: 3, fleet: [3], fog: true }, seed: "s" },
  ];
  for (const message of quiet) expect(await tell(message)).toBeUndefined();
  const ask = async (type) => JSON.parse(await tell({ type }));
  expect(await ask("place")).toEqual({ ships: [{ row: 0, col: 0, direction: "across" }] });
  const shots = [await ask("shoot"), await ask("shoot"), await ask("shoot")];
  expect(shots.map(({ col }) => col).sort()).toEqual([0, 1, 2]);
  await expect(ask("shoot")).rejects.toThrow("no square left");
});

test("a shaped ship is placed by its squares", async () => {
  const tell = bot();
  await tell({ type: "game", rules: { rows: 2, cols: 2, fleet: [4], shapes: ["xx/xx"] } });
  expect(JSON.parse(await tell({ type: "place" })).ships).toEqual([
    { squares: [0, 1, 2, 3].map((cell) => ({ row: cell >> 1, col: cell & 1 })) },
  ]);
});

test("a message out of turn is refused with the cause", async () => {
  await expect(bot()({ type: "shoot" })).rejects.toThrow('"game" message must come first');
});
