import { expect, test } from "vitest";
import { Transcript } from "./transcript.ts";

test("a line of stderr that arrives in pieces is logged whole, and so is one that never ends", () => {
  const transcript = new Transcript();
  for (const piece of ["aiming", " at ", "B3\r", "\nhit\nno line end"]) transcript.addStderr(piece);
  expect(transcript.take()).toBe("! aiming at B3\n! hit\n! no line end\n");
  expect(transcript.take()).toBe("");
});

test("a flood of stderr with no line ends is cut short", () => {
  const transcript = new Transcript();
  for (let piece = 0; piece < 100; piece++) transcript.addStderr("x".repeat(10_000));
  expect(transcript.take()).toMatch(/^! x{65536}\n= The rest of this game's stderr is left out.\n$/);
});
