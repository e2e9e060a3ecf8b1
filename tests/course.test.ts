import { expect, test } from "vitest";
import { BOARD, lines, SQUARES, sandbox } from "./helpers.ts";

test("practice asks for a file until it has one, and wastes a turn on a repeat", () => {
  const stdout = sandbox().ok(
    "battleship practice",
    lines(["missing.txt", BOARD, "K1", "b 0 and more", ...SQUARES]),
  );
  expect(stdout).toMatch(/no such file.*K1 is off the board.*ignored\.\nHit!.*turn is wasted.*You have won/s);
  const [firstShips, firstTracking, , secondTracking] = stdout.match(/^B( \w){10}$/gm);
  expect([firstShips, firstTracking, secondTracking]).toEqual([
    "B S S S S o o S o o o",
    "B o o o o o o o o o o",
    "B H o o o o o o o o o",
  ]);
});

test("split names each mistake, counts a repeat as a miss, and ends with the winner", () => {
  const placing = ["0 0 1 1", "0 2 0 3", "0 1 0 0", "0 0 2 0", "1 0", "3 0 0 3 0 4", "5 3 5 5"];
  const firing = ["0 0", "0 3 0 0", "0 4 0 0", "5 3 5 2", "5 4 5 2", "5 5"];
  const stdout = sandbox().ok("battleship split", lines([...placing, ...firing]));
  expect(stdout.match(/wrong shape|outside your( opponent's)? half|overlap|Hit|Miss/g)).toEqual([
    ...["wrong shape", "outside your half", "overlap", "outside your opponent's half"],
    ...["Hit", "Hit", "Hit", "Miss", "Hit", "Miss", "Hit", "Miss", "Hit"],
  ]);
  expect(stdout.split("\n").slice(-9, -6)).toEqual([
    "       P1      |       P2",
    "  -1   1   0   |  -1  -1   0",
    "   1   0   0   |   0   0   0",
  ]);
  expect(stdout).toMatch(/Player 1 wins!\n$/);
});

test("input that ends early is one line and exit 1", () => {
  expect(sandbox().run("battleship split", "0 0")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*ended.*\n$/),
  });
});
